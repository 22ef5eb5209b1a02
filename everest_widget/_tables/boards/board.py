"""What a game must tell the table about itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from ..._keys import BoardKey
from ..._rules.calculation import Calculation, Sign, joined_by
from ..._rules.dice import Dice
from ..._rules.match import M, Match
from ..._rules.players import Level
from ..hints import Known
from ..messages.game import BoardView, HowToPlay, Main, Picking, PlayerReview
from ..messages.parts import Equation, Hints, Note, note


class Touch(NamedTuple):
    """The dice picked, as places in the roll, and what was tapped."""

    places: list[int]
    target: int
    row: int = 0
    signs: tuple[Sign, ...] = ()  # Between the dice. Without them the dice are added.


class LastMove(NamedTuple):
    news: Note
    equation: Equation | None


class Board(ABC, Generic[M]):
    """A board remembers nothing. All that it shows is in the match, so all viewers agree."""

    rules: ClassVar[type[Match[Any]]]
    rules_key: ClassVar[BoardKey]
    levels: ClassVar[tuple[Level, ...]] = ("best",)  # Of its computer players.
    has_coach: ClassVar[bool] = False  # For best moves, and the review.
    picking: ClassVar[Picking] = "sum"
    unfinished: ClassVar[Main] = "done"  # "answer" if a turn can't be ended early.
    look_again: ClassVar[BoardKey] = "look_again"
    ask_near: ClassVar[BoardKey] = "near"

    def __init__(self, match: M) -> None:
        self.match = match

    def faces(self, places: Sequence[int]) -> Dice:
        return tuple(self.match.dice[place] for place in places)

    def calculation(self, touch: Touch) -> Calculation:
        faces = self.faces(touch.places)
        return Calculation(faces, touch.signs) if touch.signs else joined_by("+", faces)

    @abstractmethod
    def view(self) -> BoardView: ...

    @abstractmethod
    def climbs(self) -> list[tuple[int, int]]:
        """For each seat, the steps that its climber has taken, and the steps to the top."""

    @abstractmethod
    def hints(self, *, coached: bool, known: Known, can_pick: bool) -> Hints:
        """Every line, with its answers. Called only once the dice are rolled."""

    @abstractmethod
    def task(self, *, has_moved: bool) -> Note:
        """What the child is asked to do with the roll."""

    @abstractmethod
    def can_go_on(self) -> bool:
        """Whether there is more to do with this roll."""

    @abstractmethod
    def tap(self, touch: Touch) -> None:
        """Make the move, or raise a `Refusal` that tells a child what is wrong."""

    @abstractmethod
    def computer_touch(self, level: Level) -> Touch | None:
        """What a computer does next, or `None` to end its turn."""

    @abstractmethod
    def computer_taps(self, level: Level) -> int:
        """How many taps a computer has left with this roll."""

    @abstractmethod
    def last_move(self) -> LastMove | None:
        """This turn's last move; between turns, the last turn's."""

    def stuck(self) -> Note:
        """What to say when the roll is of no use."""
        return note("no_fit")

    def wanted(self) -> Sequence[int]:
        """The numbers that the player needs, in a game where a roll may fit none of them."""
        return ()

    def helps_with(self, missed: Calculation) -> bool:
        """Help leads to the answer, so there is none unless the answer can be tapped."""
        return missed.value in self.match.route.numbers

    def used(self) -> list[int]:
        """The places of the dice that are spent."""
        return []

    def tried(self, touch: Touch) -> Calculation | None:
        """The calculation that this tap offers for its target, for the teacher's record."""
        return self.calculation(touch) if self.picking == "sum" else None

    def how_to_play(self, *, with_answers: bool) -> HowToPlay:
        return {"rules": note(self.rules_key), "sides": None, "dice": [], "lines": []}

    def review(self, *, with_chances: bool) -> list[PlayerReview] | None:
        return None
