"""A table for one pupil's practice."""

from collections.abc import Iterable

from .._coach.loader import COACH
from .._practice.kinds import KINDS, Kind
from .._practice.posed import read_questions
from .._practice.practice import Practice, check_kind
from .._practice.questions import Question
from .._rules.calculation import Calculation, check_signs
from .._rules.dice import check_seed
from .._rules.errors import Refusal
from .._rules.players import CLIMBERS, Climber
from .._rules.route import Route, RouteLike, check_route
from .._rules.tries import HIGHEST_ANSWER
from .._storage.files import PathLike
from .._storage.records import room_left
from .current import Current
from .exercise import exercise, how_to_find_a_way
from .messages.commands import Answer, Command
from .messages.parts import Note, note
from .messages.practice import BeginView, PracticeScreen
from .route_choices import RouteChoices
from .set_up import climber_name
from .table import Table
from .viewer import Viewer

# Bytes left in the file. A practice that is nearly full continues in a new file: after the round if
# there is room, and otherwise at once.
_ROOM_FOR_A_ROUND = 50_000
_ROOM_FOR_AN_ANSWER = 5_000


class PracticeTable(Table):
    """Without a `name` it first asks for one. The pupil has seat 0."""

    current: Current[Practice]
    climber: Climber = CLIMBERS[0]

    def __init__(
        self,
        name: str | None = None,
        *,
        kind: Kind = "sums",
        seed: int | None = None,
        save_to: PathLike | None = None,
        route: RouteLike = "classic",
        questions: Iterable[str] | None = None,
    ) -> None:
        super().__init__()
        self._posed = () if questions is None else read_questions(questions)
        self._kind, self._route = check_kind(kind, self._posed), check_route(route)
        self._routes = RouteChoices([self._route])
        self._seed = check_seed(seed)
        self._asks_name = name is None
        self._sequel: Practice | None = None
        self.current = Current([Practice], lambda change: self.changed(on_screen=change != "tries"))
        practice = None if name is None else self._new(name, self._kind, self._route)
        self.current.begin(practice, save_to, self.update)
        self._ask_first()

    def screen(self, viewer: Viewer) -> PracticeScreen:
        practice, shown = self.current.record, None
        if practice and practice.now.question and not self.waits_for_coach(viewer):
            shown = exercise(practice, practice.now.question)
            if self.current.is_resumed and not shown["feedback"]:
                shown["feedback"] = [note("resumed")]
        return {
            "kind": "practice",
            "climber": self.climber,
            "begin": self._begin_view() if self._asks_name and viewer.runs_table else None,
            "waiting": note("coach_loading") if practice and not shown else None,
            "exercise": shown,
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
            kind = self._kind if self._posed else command["kind"]
            route = self._route if self._posed else self._routes.chosen(command["route"])
            name = command["name"].strip() or climber_name(self.climber, viewer.language)
            self.current.replace(self._new(name, kind, route))
        elif command["do"] == "open" and viewer.runs_table:
            self.current.open(command["name"], file)
        elif not practice or not viewer.holds(0) or self.waits_for_coach(viewer):
            raise Refusal("There is no question for this viewer.")
        elif command["do"] == "next":
            self._next(practice)
        elif command["do"] == "answer":
            self._answer_question(practice, command)
        else:
            raise Refusal(f"{command['do']!r} is not possible now.")
        self.current.touch()
        self._ask_first()

    def coach_fetched(self) -> None:
        self._ask_first()
        super().coach_fetched()

    def _new(self, name: str, kind: Kind, route: Route) -> Practice:
        practice = Practice(name, kind, self._seed, route, self._posed)
        if kind != "best" or COACH.is_ready:
            practice.check_has_questions()
        return practice

    def _begin_view(self) -> BeginView:
        return {
            "kinds": [] if self._posed else list(KINDS),
            "kind": self._kind,
            "routes": [] if self._posed else self._routes.view(),
            "route": self._routes.id_of(self._route),
        }

    def _ask_first(self) -> None:
        practice = self.current.record
        if practice and not practice.now.question and (practice.kind != "best" or COACH.is_ready):
            practice.ask()

    def _next(self, practice: Practice) -> None:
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
        if not practice.now.solved and room_left(practice) < _ROOM_FOR_AN_ANSWER:
            practice = self._roll_over(practice)
        if practice.kind == "best":
            practice.answer_move(numbers)
        else:
            practice.answer_sum(_calculation(practice, question, answer), numbers[0])

    def _roll_over(self, practice: Practice) -> Practice:
        self._sequel = practice.sequel()
        self.current.replace(self._sequel)
        return self._sequel


def _calculation(practice: Practice, question: Question, answer: Answer) -> Calculation:
    if practice.kind == "sums":
        return question.calculation
    try:
        return check_signs(tuple(question.dice[p] for p in answer["places"]), answer["signs"])
    except ValueError as error:
        raise Refusal(str(error)) from None
