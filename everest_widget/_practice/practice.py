"""One pupil's practice: the questions asked, and the answers given."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from reprlib import repr as brief
from typing import Any

from .._pupil.knowledge import MISSES_TO_COME_NEXT, Knowledge
from .._rules.calculation import Calculation, calculations, from_saved, from_text, signs_to_save
from .._rules.checks import one_of, whole_number
from .._rules.dice import ANY_TERM, HIGHEST_SUM, check_dice, listed, next_seed
from .._rules.errors import IllegalMoveError
from .._rules.move import numbers_of
from .._rules.players import Player, check_players
from .._rules.record import Head, Record, players_of
from .._rules.route import CLASSIC, Route, loaded_route, route_repr, saved_route
from .._rules.splits import check_calculation, splits
from .._rules.tries import HIGHEST_ANSWER, LONGEST_SECONDS, new_try
from .attempt import Attempt, FirstAnswer, Go
from .kinds import KINDS, Kind
from .posed import read_questions
from .questions import Question, check_question, pool, question_of, with_missing
from .rounds import Rounds
from .schedule import Schedule

_MOST_ASKED_FIRST = 5  # Half a round, so that it isn't all misses.


class Practice(Record[Attempt]):
    """A file stores the questions themselves, so changing how they are chosen breaks no file."""

    game = "practice"
    progress_key = "copy_question"

    def __init__(
        self,
        name: str | Player,
        kind: str = "sums",
        seed: int | None = None,
        route: Route = CLASSIC,
        posed: Sequence[Question] = (),
    ) -> None:
        super().__init__(check_players([name], 1), seed, Attempt())
        if self.players[0].level:
            raise ValueError("A practice belongs to a pupil, not to a computer.")
        self.kind: Kind = check_kind(kind, posed)
        self.route, self.posed = route, tuple(posed)
        self.rounds = Rounds(len(posed))
        self.first_answers: list[FirstAnswer] = []  # One for each question that is no repeat.
        self._schedule = Schedule(self.kind, route, self.seed)
        self._first: list[Question] = []
        self._knowledge = Knowledge()
        self.known_in_class: Callable[[], Knowledge] | None = None
        self.clock: Callable[[], int | None] = lambda: None  # In a class, where facts fade.
        self.is_placing = False  # Whether its questions are to find the pupil's route.

    @property
    def name(self) -> str:
        return self.players[0].name

    @cached_property
    def title(self) -> str:
        route = "" if self.route == CLASSIC else f" on the route {route_repr(self.route)}"
        posed = ", ".join(question.text for question in self.posed)
        return f"{self.kind} practice{route}{f' ({posed})' if posed else ''}"

    @property
    def setting(self) -> str:
        return setting_of(self.route, self.kind, self.posed)

    @property
    def score(self) -> tuple[int, int]:
        """How many questions were right at the first try, and how many have had one."""
        return sum(each.is_right for each in self.first_answers), len(self.first_answers)

    @property
    def was_played(self) -> bool:
        return len(self.log.action_lines) > 1  # The first question is asked without a tap.

    @property
    def progress(self) -> int:
        return max(self.now.number, 1)

    @property
    def results(self) -> Sequence[tuple[Question, bool]]:
        """Each solved question, and whether it went without a miss."""
        return self._schedule.results

    @property
    def answers(self) -> range:
        """The answers to offer. They are the same for every question, so they give nothing away.

        Only a question from another route, which was missed in a game, can add to them.
        """
        lowest, highest = (0, HIGHEST_SUM) if self.is_placing else self._usual_answers
        answer = (
            self.now.question.right_answer if self.now.question and self.kind == "sums" else lowest
        )
        return range(min(lowest, answer), (highest if answer <= highest else _next_ten(answer)) + 1)

    @cached_property
    def _usual_answers(self) -> tuple[int, int]:
        asked = [q.calculation for q in pool("sums", 0, self.route)]
        if self.kind == "ways":
            rolls = pool("ways", 0, self.route)
            asked += [calculations(roll.dice, self.route.operations)[0] for roll in rolls]
        has_minus = any(
            each.operation == "-" for each in (*asked, *(q.calculation for q in self.posed))
        )
        posed = [question.right_answer for question in self.posed]
        highest = max(each.value or 0 for each in asked)
        beyond = [_next_ten(answer) for answer in posed if answer > highest]
        return (0 if has_minus or 0 in posed else 1), max([highest, *beyond])

    def knowledge(self) -> Knowledge:
        """In a class it is of all the pupil's work. Else no clock has a part, so a seed holds."""
        if self.known_in_class:
            return self.known_in_class()
        for entry in self.log.entries[self._knowledge.answers :]:
            self._knowledge.add(entry.question, entry.answer, bool(entry.first))
        return self._knowledge

    def route_of(self, seat: int) -> Route:
        return self.route

    def check_has_questions(self) -> None:
        """A teacher's own route may have none of this kind."""
        self._schedule.questions()

    def ask_missed_first(self) -> None:
        """Start with a few facts to practise. One that was missed again and again always comes."""
        seen = [state.question.calculation.fact for state in self.log.states if state.question]
        still_open = [] if self.now.solved else seen[-1:]
        on_route, self._first = {q.calculation for q in pool("sums", 0, self.route)}, []
        for each in self.knowledge().to_practise():
            missed = from_text(each.question)
            is_new = missed.fact in on_route and missed.fact not in seen and not self.is_placing
            if is_new or (each.misses >= MISSES_TO_COME_NEXT and missed.fact not in still_open):
                self._first.append(question_of(missed))
        del self._first[_MOST_ASKED_FIRST:]

    def sequel(self) -> Practice:
        """A new practice that goes on from this one, with the question that is open, if any."""
        practice = Practice(self.name, self.kind, next_seed(self.seed), self.route, self.posed)
        practice.ask(None if self.now.solved else self.now.question)
        return practice

    def ask(self, question: Question | None = None) -> None:
        if self.now.question and not self.now.solved:
            raise IllegalMoveError("The last question has no right answer yet.")
        question = question or self._next_question()
        rest: list[object] = [*signs_to_save(question.calculation)]
        if question.missing is not None:
            rest = ["".join(question.calculation.signs), question.missing]
        self._begin(["ask", question.dice, question.answer, question.open, *rest], question)

    def answer_sum(
        self,
        calculation: Calculation,
        number: int,
        *,
        seconds: float | None = None,
        record: bool = True,
    ) -> bool:
        """Say that this makes `number`, and learn whether it does.

        In "ways" the dice not named stand alone, and no dice at all is the split with no sum.
        """
        question = self._open_question()
        number = whole_number(number, "An answer", 0, HIGHEST_ANSWER)
        self._check_sum(question, calculation, number)
        right = number == (question.right_answer if self.kind == "sums" else calculation.value)
        if record and (right or self.kind != "make"):
            self._add_try(calculation, number, seconds)
        elif record and calculation.value is not None:
            # What was missed is the calculation to find, and no answer was given to that.
            self._add_try(question.calculation, None)
        wanted = len(splits(question.dice)) if self.kind == "ways" else 1
        action = ["sum", calculation.terms, number, *signs_to_save(calculation)]
        self._judge(action, right, calculation, str(number), wanted)
        return right

    def ask_for_help(self, *, record: bool = True) -> None:
        """The pupil doesn't know. That brings the help, as a miss does."""
        question = self._open_question()
        if self.kind != "sums" or self.now.answer_shown:
            raise IllegalMoveError("There is no more help.")
        if record:
            self._add_try(question.calculation, None)
        self._judge(["help"], False, question.calculation, "?")

    def answer_move(self, numbers: Iterable[int]) -> bool:
        """Choose a move, and learn whether it is the best."""
        question, chosen = self._open_question(), numbers_of(numbers, self.route)
        if chosen not in [move.numbers for move in question.choices(self.route)]:
            raise IllegalMoveError(f"{brief(list(chosen))} is not one of the moves to choose from.")
        self._judge(["move", chosen], chosen == question.answer, Calculation(()), listed(chosen))
        return chosen == question.answer

    def to_help_with(self) -> Calculation | None:
        """After a miss: the question's own calculation, or in "ways" the one that was missed."""
        if not self.now.misses or not self.now.question:
            return None
        return self.now.last if self._has_several_sums else self.now.question.calculation

    @property
    def _has_several_sums(self) -> bool:
        return self.kind == "ways" or self.now.go is not None

    def _begin(self, action: list[object], question: Question, go: Go | None = None) -> None:
        self.rounds.begin(question)
        if is_repeat := self.rounds.is_going_over:
            self.log.repeated_turns.add(self.now.number)
        self.log.add(action, Attempt(self.now.number + 1, question, is_repeat=is_repeat, go=go))

    def _add_try(
        self, calculation: Calculation, answer: int | None, seconds: float | None = None
    ) -> None:
        if calculation.signs:
            helped = self.to_help_with() if self.now.answer_shown else None
            shown = self.now.solution_shown or (
                helped is not None and helped.fact == calculation.fact
            )
            entry = new_try(self.name, calculation, answer, shown, self.now.number - 1)
            if (question := self.now.question) and question.missing is not None:
                entry = entry._replace(calculation=question.calculation, missing=question.missing)
            if (
                self.kind == "sums"
                and not self.now.missed
                and seconds
                and 0 < seconds <= LONGEST_SECONDS
            ):
                entry = entry._replace(seconds=round(seconds, 1))
            self.log.add_try(entry._replace(first=False) if self.now.failed_goes else entry)

    def _next_question(self) -> Question:
        if self.rounds.is_going_over:
            return self.rounds.to_go_over[0]
        if self._first:
            return self._first.pop(0)
        if self.posed:
            return self.posed[self.rounds.asked % len(self.posed)]
        if self.is_placing:
            return self._schedule.to_place(self.knowledge())
        return self._schedule.next_question(self.knowledge(), self.clock())

    def _open_question(self) -> Question:
        if self.now.solved or not self.now.question:
            raise IllegalMoveError("There is no question to answer.")
        return self.now.question

    def _check_sum(self, question: Question, calculation: Calculation, number: int) -> None:
        terms, asked = calculation.terms, question.calculation
        fits = {
            "sums": calculation.fact == asked.fact,
            "make": len(terms) > 0 and number == asked.value,
            "ways": len(terms) != 1 and (bool(terms) == bool(number) or "-" in calculation.signs),
            "best": False,
        }
        if not fits[self.kind]:
            raise IllegalMoveError(f"{list(terms)} and {number} don't answer this question.")
        if self.kind != "sums":
            check_calculation(calculation, question.dice, self.route)
        if calculation.fact in [each.fact for each in self.now.found]:
            raise IllegalMoveError("That way is already found.", "found_already")
        if sorted(terms) in [sorted(each.terms) for each in self.now.found]:
            raise IllegalMoveError("Those dice are already used together.", "found_dice")

    def _judge(
        self, action: list[Any], right: bool, calculation: Calculation, answer: str, wanted: int = 1
    ) -> None:
        now = self.now
        if right:
            found = (*now.found, calculation)
            attempt = replace(now, misses=0, found=found, solved=len(found) == wanted)
        else:
            # Where a question has several sums, each gets its own help.
            is_other = self._has_several_sums and (
                not now.last or calculation.fact != now.last.fact
            )
            misses = 1 if is_other else now.misses + 1
            attempt = replace(
                now,
                missed=True,
                misses=misses,
                last=calculation,
                solved=self.is_check,
                has_asked=action == ["help"],
            )
        self._log(action, attempt, answer)

    def _log(self, action: list[Any], attempt: Attempt, answer: str = "") -> None:
        if (attempt.solved or attempt.missed) and not (self.now.missed or attempt.is_repeat):
            self.first_answers.append(FirstAnswer(not attempt.missed, answer))
        if attempt.solved and attempt.question:
            for counter in (self._schedule, self.rounds):
                counter.add(attempt.question, right=not attempt.missed)
        self.log.add(action, attempt)

    def head(self) -> Head:
        head: Head = super().head() | {"start": self.kind}
        if self.route != CLASSIC:
            head["players"][0]["route"] = saved_route(self.route)
        posed = [question.text for question in self.posed]
        return head | ({"questions": posed} if posed else {})

    @classmethod
    def from_head(cls, head: Head) -> Practice:
        if len(head["players"]) != 1:
            raise ValueError("a practice belongs to one pupil")
        if "task" in head:
            from .task import loaded_task  # They import this module.
            from .task_practice import TaskPractice

            check_kind(head["start"], [Question(())])
            return TaskPractice(players_of(head)[0], loaded_task(head["task"]), head["seed"])
        posed = read_questions(head["questions"]) if "questions" in head else ()
        route = loaded_route(head["players"][0])
        return cls(players_of(head)[0], head["start"], head["seed"], route, posed)

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["ask", list(dice), list(answer), list(boxes), *rest]:
                question = check_question(self.kind, self.route, dice, answer, boxes, *rest[:1])
                if rest[1:]:
                    question = with_missing(question, self.kind, *rest[1:])
                self.ask(question)
            case ["sum", list(dice), number, *signs]:
                calculation = from_saved(check_dice(dice, 0, faces=ANY_TERM), signs)
                self.answer_sum(calculation, number, record=False)  # The file lists the tries.
            case ["help"]:
                self.ask_for_help(record=False)
            case ["move", list(numbers)]:
                self.answer_move(numbers)
            case _:
                raise ValueError(f"{brief(action)} is no action of a practice.")

    def whereabouts(self) -> str:
        between = self.now.solved or not self.now.question
        return f"question {self.now.number + between}"


def _next_ten(answer: int) -> int:
    """Or the last button would be the answer."""
    return (answer // 10 + 1) * 10


def setting_of(route: Route, kind: Kind, posed: Sequence[Question]) -> str:
    return ", ".join(question.text for question in posed) or f"{route!r} {kind}"


def check_kind(kind: object, posed: Sequence[Question]) -> Kind:
    checked = one_of(kind, "kind", KINDS)
    if posed and checked != "sums":
        raise ValueError(f"Your own questions are of the kind 'sums', not {checked!r}.")
    return checked
