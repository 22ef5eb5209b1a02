"""A table for one pupil's practice."""

from collections.abc import Iterable

from .._coach.loader import COACH
from .._practice.kinds import KINDS, Kind
from .._practice.posed import read_questions
from .._practice.practice import Practice, check_kind, setting_of
from .._practice.questions import Question
from .._practice.task import Task, check_task, task_id
from .._practice.task_practice import TaskPractice
from .._pupil.fact_map import knowledge_of
from .._pupil.fact_table import FactTable
from .._pupil.together import table
from .._rules.calculation import Calculation, check_signs
from .._rules.dice import check_seed
from .._rules.errors import Refusal
from .._rules.players import CLIMBERS, Climber
from .._rules.route import CLASSIC, Route, RouteLike, check_route
from .._rules.sheet import ROWS
from .._rules.tries import HIGHEST_ANSWER
from .._storage.files import PathLike
from .._storage.records import room_left
from .browser_copy import checksum
from .current import Current
from .exercise import exercise, how_to_find_a_way
from .messages.commands import Answer, Command
from .messages.parts import Note, note
from .messages.practice import BeginView, PracticeScreen
from .route_choices import RouteChoices
from .set_up import climber_name
from .table import Table
from .task_exercise import task_exercise
from .viewer import Viewer

# Bytes left in the file. A practice that is nearly full continues in a new file: after the round if
# there is room, and otherwise at once.
_ROOM_FOR_A_ROUND = 50_000
_ROOM_FOR_AN_ANSWER = 5_000


class PracticeTable(Table):
    """Without a `name` it first asks for one. The pupil has seat 0."""

    current: Current[Practice]
    climber: Climber = CLIMBERS[0]
    holds_answers = False
    goes_on = False  # Whether Next leads anywhere after a task.

    def __init__(
        self,
        name: str | None = None,
        *,
        kind: Kind = "sums",
        seed: int | None = None,
        save_to: PathLike | None = None,
        route: RouteLike = "classic",
        questions: Iterable[str] | None = None,
        task: Task | None = None,
    ) -> None:
        super().__init__()
        self._posed = () if questions is None else read_questions(questions)
        self._kind, self._route = check_kind(kind, self._posed), check_route(route)
        self._task = _check_task(
            task, is_alone=(questions, kind, self._route) == (None, "sums", CLASSIC)
        )
        self.has_fixed_kind = False  # For a viewer that is locked.
        self._routes = RouteChoices([self._route])
        self._seed = check_seed(seed)
        self._asks_name = name is None
        self._begun_for: tuple[str, object] = ("", None)
        self._sequel: Practice | None = None
        self.current = Current([Practice], lambda change: self.changed(on_screen=change != "tries"))
        practice = None if name is None else self._new(name, self._kind, self._route)
        self.current.begin(practice, save_to, self.update)
        self._ask_first()

    def screen(self, viewer: Viewer) -> PracticeScreen:
        practice, shown = self.current.record, None
        if practice and practice.now.question and not self.waits_for_coach(viewer):
            question = practice.now.question
            shown = (
                task_exercise(practice, question, holds_answers=self.holds_answers)
                if isinstance(practice, TaskPractice)
                else exercise(practice, question)
            )
            if practice.is_over and not self.goes_on:
                shown["main"] = "answer"
            if practice.rounds.is_done and practice.kind == "sums" and not practice.is_over:
                shown["tables"] = _own_table(practice)
            if self.current.is_resumed and not shown["feedback"]:
                shown["feedback"] = [note("resumed")]
        return {
            "kind": "practice",
            "climber": self.climber,
            "begin": self._begin_view(viewer) if self._asks_name and viewer.runs_table else None,
            "waiting": note("coach_loading") if practice and not shown else None,
            "exercise": shown,
            "settings": list(map(checksum, self._offered))
            if self._is_posed or viewer.locked
            else [],
        }

    def warnings(self, viewer: Viewer) -> list[Note]:
        practice = self.current.record
        is_new = practice is not None and practice is self._sequel and practice.now.number == 1
        return super().warnings(viewer) + ([note("new_file")] if is_new else [])

    def needs_coach(self, viewer: Viewer) -> bool:
        return self.current.record is not None and self.current.record.kind == "best"

    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        practice = self.current.record
        if command["do"] == "begin" and self._asks_name and viewer.runs_table:
            begin = self._begin_view(viewer)
            kind = command["kind"] if begin["kinds"] else self._kind
            route = self._routes.chosen(command["route"]) if begin["routes"] else self._route
            name = command["name"].strip() or climber_name(self.climber, viewer.language)
            self.current.replace(self._new(name, kind, route))
        elif command["do"] == "open" and viewer.runs_table:
            self.current.open(command["name"], file, self._settings if viewer.locked else [])
        elif not practice or not viewer.holds(0) or self.waits_for_coach(viewer):
            raise Refusal("There is no question for this viewer.")
        elif command["do"] == "next":
            self._next(practice)
        elif isinstance(practice, TaskPractice) and practice.puzzle:
            _work_puzzle(practice, command)
        elif command["do"] == "help":
            self._with_room(practice).ask_for_help()
        elif command["do"] == "answer":
            self._answer_question(practice, command)
        else:
            raise Refusal(f"{command['do']!r} is not possible now.")
        self.current.touch()
        self._ask_first()

    def begin_for(self, name: str, pupil: object) -> None:
        """If it is still asking for a name, or was begun in this way for another pupil."""
        practice, (old_name, old_pupil) = self.current.record, self._begun_for
        if not practice or (practice.players[0].name == old_name != name and pupil != old_pupil):
            self._begun_for = (name, pupil)
            self.current.replace(self._new(name, self._kind, self._route))
            self._ask_first()

    def coach_fetched(self) -> None:
        self._ask_first()
        super().coach_fetched()

    @property
    def _is_posed(self) -> bool:
        return bool(self._posed or self._task)

    @property
    def _settings(self) -> list[str]:
        """Those that a locked link allows."""
        if self._task:
            return [task_id(self._task)]
        kinds = [self._kind] if self.has_fixed_kind else KINDS
        return [setting_of(self._route, kind, self._posed) for kind in kinds]

    @property
    def _offered(self) -> list[str]:
        """Browsers also hold copies that were stored with a route and no kind."""
        return self._settings if self._is_posed else [*self._settings, repr(self._route)]

    def _new(self, name: str, kind: Kind, route: Route) -> Practice:
        if self._task:
            return TaskPractice(name, self._task, self._seed)
        practice = Practice(name, kind, self._seed, route, self._posed)
        if kind != "best" or COACH.is_ready:
            practice.check_has_questions()
        return practice

    def _begin_view(self, viewer: Viewer) -> BeginView:
        return {
            "kinds": []
            if self._is_posed or (viewer.locked and self.has_fixed_kind)
            else list(KINDS),
            "kind": self._kind,
            "routes": [] if self._is_posed or viewer.locked else self._routes.view(),
            "route": self._routes.id_of(self._route),
        }

    def _ask_first(self) -> None:
        practice = self.current.record
        if practice and not practice.now.question and (practice.kind != "best" or COACH.is_ready):
            practice.ask()

    def _next(self, practice: Practice) -> None:
        if practice.is_over:
            return  # A device that two share is passed on.
        needed = _ROOM_FOR_A_ROUND if practice.rounds.is_done else _ROOM_FOR_AN_ANSWER
        if practice.now.solved and room_left(practice) < needed:
            self._roll_over(practice)
        else:
            practice.ask()

    def _answer_question(self, practice: Practice, answer: Answer) -> None:
        question, places, numbers = practice.now.question, answer["places"], answer["numbers"]
        if question is None or answer["question"] != practice.now.number:
            raise Refusal("That answer is for another question.")
        if practice.kind != "best":
            is_sound = len(set(places) & set(range(len(question.dice)))) == len(places)
            if not is_sound or len(numbers) != 1 or not 0 <= numbers[0] <= HIGHEST_ANSWER:
                raise Refusal("That answer doesn't fit the question.")
            if (numbers[0] or places) and len(places) < {"ways": 2, "make": 1}.get(
                practice.kind, 0
            ):
                if practice.kind == "ways":
                    raise Refusal("Too few dice are picked.", how_to_find_a_way(practice, question))
                is_plus = practice.route.operations == "+"
                raise Refusal("Too few dice are picked.", "pick_first" if is_plus else "pick_any")
        practice = self._with_room(practice)
        if practice.kind == "best":
            practice.answer_move(numbers)
        else:
            practice.answer_sum(
                _calculation(practice, question, answer), numbers[0], seconds=answer.get("seconds")
            )

    def _with_room(self, practice: Practice) -> Practice:
        is_full = not practice.now.solved and room_left(practice) < _ROOM_FOR_AN_ANSWER
        return self._roll_over(practice) if is_full else practice

    def _roll_over(self, practice: Practice) -> Practice:
        self._sequel = practice.sequel()
        self.current.replace(self._sequel)
        return self._sequel


def _own_table(practice: Practice) -> list[FactTable]:
    """That of the operation that this round had most of, since a phone has room for one."""
    signs = [
        question.calculation.operation
        for question, _ in practice.results[-practice.rounds.length :]
    ]
    known = (
        practice.known_in_class() if practice.known_in_class else knowledge_of(practice.log.tries)
    )
    return [table([known], max(signs, key=signs.count))]


def _check_task(task: Task | None, *, is_alone: bool) -> Task | None:
    task = None if task is None else check_task(task)
    if task and not is_alone:
        raise ValueError("A task has its own questions: leave out questions, kind and route.")
    return task


def _work_puzzle(practice: TaskPractice, command: Command) -> None:
    puzzle, go = practice.puzzle, practice.now.go
    assert puzzle
    assert go
    if command["do"] == "end_turn":
        practice.end_go()
    elif command["do"] == "again":
        practice.go_again()
    elif command["do"] == "answer" and command["question"] == practice.now.number:
        if len(command["numbers"]) != 2 or command["numbers"][1] not in (0, 1):
            raise Refusal("A puzzle's answer is a number and its row.")
        (number, row), places, signs = command["numbers"], command["places"], command["signs"]
        # With no dice picked, a tap on what one die shows uses that die.
        alone = [at for at, face in enumerate(puzzle.dice) if face == number and at not in go.used]
        if not (places or alone or practice.now.solved or go.has_failed):
            raise Refusal("No dice are picked.", "pick_any")
        try:
            practice.cross(number, places or alone[:1], ["".join(signs)], ROWS[row])
        except Refusal:
            raise
        except ValueError as error:
            raise Refusal(str(error)) from None
    else:
        raise Refusal(f"{command['do']!r} is not possible now.")


def _calculation(practice: Practice, question: Question, answer: Answer) -> Calculation:
    if practice.kind == "sums":
        return question.calculation
    try:
        return check_signs(tuple(question.dice[p] for p in answer["places"]), answer["signs"])
    except ValueError as error:
        raise Refusal(str(error)) from None
