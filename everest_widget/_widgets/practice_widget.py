"""The widget for practising alone."""

from collections.abc import Sequence

from .._classroom.practice import ROUND, Practice
from .._classroom.questions import KINDS, Kind
from .._rules.checks import one_of
from .._rules.dice import check_seed
from .._rules.errors import Refusal
from .._rules.files import PathLike
from .._rules.picture import player_html
from .exercise import exercise
from .messages import Answer, Command, PracticeScreen, note
from .record_widget import RecordWidget


class PracticeWidget(RecordWidget[Practice]):
    """Rounds of ten questions, with no clock. Without a `name` it first asks for one.

    `kind` is "sums", "make", "ways" or "best". `save_to` saves after every answer, and resumes.
    """

    _kinds = (Practice,)

    def __init__(
        self,
        name: str | None = None,
        *,
        kind: Kind = "sums",
        seed: int | None = None,
        language: str = "en",
        save_to: PathLike | None = None,
    ) -> None:
        self._kind: Kind = one_of(kind, "kind", KINDS)
        self._seed = None if seed is None else check_seed(seed)
        self._asks_name = name is None
        practice = None if name is None else Practice(name, kind, seed)
        super().__init__(practice, save_to, language=language)

    def __repr__(self) -> str:
        practice = self._record
        inside = f"{practice.players[0]!r}, kind={practice.kind!r}" if practice else ""
        return f"PracticeWidget({inside})"

    def _show(self, record: Practice, *, resumed: bool = False) -> None:
        super()._show(record, resumed=resumed)
        self._ask_first()

    def _is_ready(self, practice: Practice) -> bool:
        return practice.kind != "best" or self._coach_is_ready()

    def _ask_first(self) -> None:
        if (practice := self._record) and not practice.now.question and self._is_ready(practice):
            practice.ask()

    def _heard_from_coach(self) -> None:
        self._ask_first()
        self._redraw()

    def _was_played(self, record: Practice) -> bool:
        return len(record._log.action_lines) > 1  # The first question asks itself.

    def _screen(self) -> PracticeScreen:
        practice, shown = self._record, None
        if practice and self._is_ready(practice) and practice.now.question:
            shown = exercise(practice, practice.now.question)
            if self._resumed and not shown["feedback"]:
                shown["feedback"] = note("resumed")
        return {
            "widget": "practice",
            "kinds": list(KINDS) if self._asks_name else [],
            "kind": self._kind,
            "waiting": note("coach_loading") if practice and not shown else None,
            "exercise": shown,
        }

    def _obey(self, command: Command, buffers: Sequence[memoryview]) -> None:
        practice = self._record
        if command["do"] == "begin" and self._asks_name:
            self._show(Practice(command["name"].strip(), command["kind"], self._seed))
        elif command["do"] == "next" and practice:
            practice.ask()
        elif command["do"] == "answer" and practice:
            _answer(practice, command)
        else:
            super()._obey(command, buffers)

    def _picture(self) -> str:
        if not (practice := self._record):
            return ""
        marks = "".join("★" if right else "✓" for _, right in practice.results()[-ROUND:])
        return player_html(practice.players[0], marks, "")


def _answer(practice: Practice, answer: Answer) -> None:
    question, places, numbers = practice.now.question, answer["places"], answer["numbers"]
    if question is None or answer["question"] != practice.now.number:
        raise Refusal("That answer is for another question.")
    if practice.kind == "best":
        practice.answer_move(numbers)
        return
    is_sound = len(set(places) & set(range(len(question.dice)))) == len(places)
    if not is_sound or len(numbers) != 1 or not 0 <= numbers[0] <= 18:
        raise Refusal("That answer doesn't fit the question.")
    if (
        practice.kind != "sums"
        and numbers[0]
        and len(places) < (2 if practice.kind == "ways" else 1)
    ):
        raise Refusal("Too few dice are picked.", "pick_first")
    practice.answer_sum([question.dice[place] for place in places], numbers[0])
