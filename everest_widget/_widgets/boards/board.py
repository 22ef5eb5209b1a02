"""What a game must tell the table about itself."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, Literal, NamedTuple

from ..._rules.dice import Dice
from ..._rules.dice_game import G
from ..._rules.players import Level
from ..messages import BoardView, Hints, Main, Note


class Touch(NamedTuple):
    """The dice picked, as places in the roll, and what was tapped."""

    places: list[int]
    target: int
    row: int = 0


class Board(ABC, Generic[G]):
    """A board lasts for one roll, so it may remember things that no saved game needs."""

    levels: ClassVar[tuple[Level, ...]] = ("best",)  # Of its computer players.
    picking: ClassVar[Literal["sum", "dice", "none"]] = "sum"
    unfinished: ClassVar[Main] = "done"  # "answer" if a turn can't be ended early.
    asks: ClassVar[str]  # The key of what it asks of the child.
    stuck: ClassVar[str] = "no_fit"  # The key of what it says when the roll is of no use.

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    def dice(self) -> Dice:
        return self.game.dice or ()

    def faces(self, places: list[int]) -> Dice:
        return tuple(self.dice[place] for place in places)

    @abstractmethod
    def view(self) -> BoardView: ...

    @abstractmethod
    def hints(self, *, coached: bool, asking: bool) -> Hints:
        """Every line, with its answers. Called only once the dice are rolled."""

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
    def last_move(self) -> tuple[Note, str] | None:
        """This turn's last move in words and as an equation; between turns, the last turn's."""

    def prompt_values(self) -> dict[str, str | int]:
        return {}

    def take_back(self) -> bool:
        """Undo a tap that the game itself hasn't heard of, if there is one."""
        return False

    def used(self) -> list[int]:
        """The places of the dice that are spent."""
        return []

    def sum_tried(self, touch: Touch) -> Dice:
        """The dice that this tap says make its target, for the teacher's record."""
        return self.faces(touch.places) if self.picking == "sum" else ()
