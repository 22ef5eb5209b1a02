"""A table for one pupil's practice."""

from .._coach.loader import COACH
from .._practice.practice import ROUND, Practice
from .._practice.questions import KINDS, Kind
from .._rules.checks import one_of
from .._rules.dice import HIGHEST_SUM, check_seed
from .._rules.errors import Refusal
from .._storage.files import PathLike
from .._storage.records import room_left
from .current import Current
from .exercise import exercise
from .messages.commands import Answer, Command
from .messages.parts import Note, note
from .messages.practice import PracticeScreen
from .table import Table
from .viewer import Viewer

# A full practice goes on in a new file: after a round if it can wait, and else at once. In bytes.
_ROOM_FOR_A_ROUND = 50_000
_ROOM_FOR_AN_ANSWER = 5_000


class PracticeTable(Table):
    """Without a `name` it first asks for one. The pupil has seat 0."""

    current: Current[Practice]

    def __init__(
        self,
        name: str | None = None,
        *,
        kind: Kind = "sums",
        seed: int | None = None,
        save_to: PathLike | None = None,
    ) -> None:
        super().__init__()
        self._kind: Kind = one_of(kind, "kind", KINDS)
        self._seed = check_seed(seed)
        self._asks_name = name is None
        self._sequel: Practice | None = None
        self.current = Current([Practice], lambda change: self.changed(on_screen=change != "tries"))
        practice = None if name is None else Practice(name, kind, seed)
        self.current.begin(practice, save_to, self.update)
        self._ask_first()

    def screen(self, viewer: Viewer) -> PracticeScreen:
        practice, shown = self.current.record, None
        if practice and practice.now.question and not self.waits_for_coach(viewer):
            shown = exercise(practice, practice.now.question)
            if self.current.is_resumed and not shown["feedback"]:
                shown["feedback"] = note("resumed")
        return {
            "kind": "practice",
            "kinds": list(KINDS) if self._asks_name and viewer.runs_table else [],
            "suggested": self._kind,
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
            self.current.replace(Practice(command["name"].strip(), command["kind"], self._seed))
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

    def _ask_first(self) -> None:
        practice = self.current.record
        if practice and not practice.now.question and (practice.kind != "best" or COACH.is_ready):
            practice.ask()

    def _next(self, practice: Practice) -> None:
        needed = _ROOM_FOR_AN_ANSWER if practice.now.number % ROUND else _ROOM_FOR_A_ROUND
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
            if not is_sound or len(numbers) != 1 or not 0 <= numbers[0] <= HIGHEST_SUM:
                raise Refusal("That answer doesn't fit the question.")
            if numbers[0] and len(places) < {"ways": 2, "make": 1}.get(practice.kind, 0):
                raise Refusal("Too few dice are picked.", "pick_first")
        if not practice.now.solved and room_left(practice) < _ROOM_FOR_AN_ANSWER:
            practice = self._roll_over(practice)
        if practice.kind == "best":
            practice.answer_move(numbers)
        else:
            practice.answer_sum([question.dice[place] for place in places], numbers[0])

    def _roll_over(self, practice: Practice) -> Practice:
        self._sequel = practice.sequel()
        self.current.replace(self._sequel)
        return self._sequel
