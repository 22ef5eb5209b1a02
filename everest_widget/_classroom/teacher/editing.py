"""The teacher's commands that change her class or its lesson."""

from collections.abc import Sequence

from ..._practice.posed import read_position, read_question
from ..._practice.puzzle import Puzzle
from ..._rules.dice import DICE_COUNT, Dice, listed
from ..._rules.route import ROUTES, RouteName
from ..._rules.sheet import Sheet
from ..._rules.typed import BadItem
from ..._teacher_error import TeacherError
from ..classroom import Classroom
from ..lesson.lesson import Lesson
from ..pupils import Pupils
from ..tries import DROPPED
from .commands import MoveAnswers, TeacherCommand
from .task_card import item_error


def change_class(classroom: Classroom, command: TeacherCommand, language: str) -> None:
    """`language` is for new pupils."""
    with classroom.changing():
        pupils = classroom.pupils
        if classroom.lesson and classroom.lesson.is_on_hub:
            _check_on_hub(pupils, command)
        if command["do"] == "add":
            pupils.add(command["names"], language)
        elif command["do"] == "rename":
            pupils.rename(command["pupil"], command["name"])
        elif command["do"] == "set":
            pupils.set(command["pupils"], command["setting"], command["value"])
        elif command["do"] == "routes":
            pupils.set_routes(command["routes"])
        elif command["do"] == "merge":
            _merge(classroom, command["pupil"], command["to"])
        elif command["do"] == "remove":
            pupils.remove(command["pupil"])
        elif command["do"] == "bring_back":
            pupils.bring_back(command["pupil"])
        elif command["do"] == "undo":
            _undo(classroom, command["change"])
        elif command["do"] == "move_answers":
            _move_answers(pupils, command)
        elif command["do"] == "new_routes":
            for activity in classroom.activities:
                activity.follow_routes(confirmed=activity.off_route())
        elif command["do"] == "homework" and classroom.lesson and classroom.lesson.is_on_hub:
            classroom.activities.homework.give(command["task"], command["rounds"], command["due"])
            if classroom.lesson.is_at_home:
                classroom.lesson.follow_homework()
        elif command["do"] == "remove_task":
            pupils.tasks.remove(command["task"])
        elif classroom.lesson and not classroom.lesson.is_at_home:
            try:
                _change_lesson(classroom.lesson, command)
            except BadItem as error:
                raise item_error(error) from None
            classroom.lesson.room.must_arrange = True
        else:
            raise TeacherError("not_possible")


def _check_on_hub(pupils: Pupils, command: TeacherCommand) -> None:
    """Work under a name with no login, as from a laptop, may be merged or removed."""
    who = (
        pupils.all.get(command["pupil"])
        if command["do"] in ("merge", "remove", "bring_back")
        else None
    )
    if who and who.login:
        raise TeacherError("hub_decides")


def _merge(classroom: Classroom, pupil: int, into: int) -> None:
    pupils, lesson = classroom.pupils, classroom.lesson
    # Answers follow a merge, but a sheet stays with its entry.
    if lesson and lesson.room.is_here(pupil) and not lesson.room.is_here(into):
        raise TeacherError("merge_other_way", name=pupils[pupil].name, other=pupils[into].name)
    pupils.merge(pupil, into)


def _undo(classroom: Classroom, change: int) -> None:
    pupils, lesson = classroom.pupils, classroom.lesson
    # One tap must not empty a class that is at work.
    added = pupils.changes.before(change) if pupils.changes.kinds.get(change) == "undo_add" else {}
    if lesson and (here := next(filter(lesson.room.is_here, added), None)):
        raise TeacherError("in_the_lesson", name=pupils[here].name)
    pupils.undo(change)
    for activity in classroom.activities:
        activity.undo_hand_over(change)


def _move_answers(pupils: Pupils, command: MoveAnswers) -> None:
    numbers = [row.number for row in pupils.tries.in_lesson(command["lesson"], command["pupil"])]
    ends = sorted(
        at for at, each in enumerate(numbers) if each in (command["first"], command["last"])
    )
    if len(ends) != len({command["first"], command["last"]}) or command["to"] == command["pupil"]:
        raise TeacherError("not_possible")
    to = pupils[command["to"]].id if command["to"] else DROPPED
    change = pupils.changes.add("undo_move" if to else "undo_drop")
    pupils.tries.move(change, numbers[ends[0] : ends[-1] + 1], to)


def _change_lesson(lesson: Lesson, command: TeacherCommand) -> None:
    together, groups = lesson.activities.together, lesson.activities.groups
    if command["do"] == "free" and not lesson.is_on_hub:
        lesson.lobby.free(command["pupil"])
    elif command["do"] == "short":
        lesson.room.is_short = command["on"]
    elif command["do"] == "roll" and lesson.activity is together:
        together.roll_again()
    elif command["do"] == "own_roll":
        typed = f"[{command['dice']}] {command['boxes']} {command['route']}"
        try:
            dice, sheet, _ = read_position(typed)
        except BadItem:
            raise _not_on_route(command["route"]) from None
        _pose(lesson, dice, sheet)
    elif command["do"] == "demonstrate":
        question = command["question"].strip() and read_question(command["question"]).text
        lesson.demonstration = (question, max(command["step"], 0))
    elif command["do"] == "show_item":
        _show_item(lesson, lesson.room.pupils.tasks[command["task"]].items[command["item"] :][:1])
    elif command["do"] == "give_task":
        lesson.activities.working.give(command["task"])
        lesson.choose_activity("task")
    elif command["do"] == "show_ways" and together.roll["dice"]:
        together.roll["is_shown"] = not together.roll["is_shown"]
    elif command["do"] == "new_groups":
        groups.start_over()
    elif command["do"] == "move":
        groups.move(lesson.room.pupils[command["pupil"]].id, command["to"])
    elif command["do"] == "computer":
        groups.set_computer(command["pupil"], on=command["on"])
    elif command["do"] == "skip":
        groups.skip(command["pupil"])
    else:
        raise TeacherError("not_possible")


def _show_item(lesson: Lesson, items: Sequence[str | Puzzle]) -> None:
    """A question is demonstrated, and a puzzle becomes one roll for all."""
    for item in items:
        if isinstance(item, str):
            lesson.demonstration = (item, 0)
        else:
            _pose(lesson, item.dice, item.sheet, item.goal)


def _pose(lesson: Lesson, dice: Dice, sheet: Sheet, goal: str | Sequence[int] = "") -> None:
    if len(dice) != DICE_COUNT:
        raise TeacherError("three_dice")
    lesson.choose_activity("together")
    lesson.activities.together.pose(dice, sheet, goal)
    lesson.demonstration = ("", 0)


def _not_on_route(name: RouteName) -> TeacherError:
    route = ROUTES[name]
    return TeacherError(
        "not_on_route", faces=listed(sorted(set(route.faces))), boxes=listed(route.numbers)
    )
