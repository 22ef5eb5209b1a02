"""An item of a task as the pupil sees it: what differs from an ordinary question."""

from collections.abc import Sequence

from .._practice.attempt import FirstAnswer, Go
from .._practice.posed import read_question
from .._practice.puzzle import Puzzle, solution_text
from .._practice.questions import Question
from .._practice.task_practice import TaskPractice
from .._rules.calculation import with_answer
from .._rules.route import signs_of
from .exercise import exercise
from .messages.parts import Note, equation, note, sheet_view
from .messages.practice import Exercise, ItemResult


def task_exercise(practice: TaskPractice, question: Question, *, holds_answers: bool) -> Exercise:
    """With `holds_answers`, another pupil at the device is yet to do this check."""
    shown, now = exercise(practice, question), practice.now
    if (puzzle := practice.puzzle) and now.go:
        _show_puzzle(shown, practice, puzzle, now.go)
    if practice.is_check:
        _hide_verdicts(shown, practice, question)
    if practice.is_over and holds_answers:
        shown["task"], shown["summary"] = note("task_done"), []
    elif practice.is_over:
        right, asked = practice.score
        shown["task"], shown["help"] = note("task_done"), None
        shown["feedback"] = [note("task_score", right=right, round=asked)]
        shown["results"] = list(practice.rounds.marks)
        shown["summary"] = list(map(_result, practice.task.items, practice.first_answers))
    return shown


def goal_of(goal: str | Sequence[int]) -> Note:
    if isinstance(goal, str):
        return note("task_win" if goal == "win" else "task_best_move")
    return note("task_cross", numbers=list(goal))


def _show_puzzle(shown: Exercise, practice: TaskPractice, puzzle: Puzzle, go: Go) -> None:
    now, signs = practice.now, signs_of(puzzle.sheet.route)
    how = [note("ask_everest"), *([note("flip_how")] if len(signs) > 1 else [])]
    if now.solution_shown:
        how = [note("puzzle_solution", way=solution_text(puzzle))]
    if now.solved:
        shown["feedback"] = [note("puzzle_solved")]
    elif go.has_failed:
        shown["feedback"] = [note("puzzle_not_yet")]
    elif not now.misses:
        shown["feedback"] = shown["while_picking"] = how
    elif len(signs) > 1:
        shown["while_picking"] = [*shown["feedback"], note("flip_how")]
    last_cross = go.crosses[-1] if go.crosses else None
    last = now.last if now.misses else last_cross
    shown["equation"] = equation(last, solved=not now.misses) if last and last.signs else None
    shown["main"] = "next" if now.solved else "again" if go.has_failed else "done"
    shown["kind"], shown["task"], shown["signs"] = "puzzle", goal_of(puzzle.goal), signs
    shown["sheet"], shown["used"] = sheet_view(go.sheet), list(go.used)
    shown["can_ask"] = None
    shown["missed"] |= go.has_failed


def _hide_verdicts(shown: Exercise, practice: TaskPractice, question: Question) -> None:
    shown["is_check"], shown["missed"], shown["help"] = True, False, None
    shown["results"] = [None] * len(shown["results"])
    if practice.now.solved:
        shown["feedback"] = shown["while_picking"] = [note("check_noted")]
    elif not practice.puzzle:
        shown["feedback"] = [note("check_one_try")]
    if not practice.puzzle:
        shown["equation"] = equation(question.calculation, solved=False, missing=question.missing)
        shown["given"] = (
            int(practice.first_answers[-1].text)
            if practice.now.solved and not practice.now.has_asked
            else None
        )


def _result(item: str | Puzzle, first: FirstAnswer) -> ItemResult:
    if isinstance(item, Puzzle):
        answer = solution_text(item)
    else:
        answer = with_answer(item, read_question(item).right_answer)
    return {
        "is_right": first.is_right,
        "answer": answer,
        "given": "" if first.is_right or first.text == "?" else first.text,
    }
