"""The widget that plays the games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from traitlets import All

from .._games.base import DiceGame, match_of
from .._games.everest import Game
from .._games.read_only import ReadOnly
from .._lock import atomic
from .._rules.dice import Dice
from .._rules.match import starts_of
from .._rules.move import Move
from .._rules.players import Player
from .._rules.sheet import Sheet
from .._rules.tries import Try
from .._storage.files import PathLike
from .._tables.game_table import GameTable
from .._tables.messages.parts import HintLevel, Sound
from .._tables.viewer import Viewer
from .base import TableWidget
from .game_traits import NAMES, GameTraits
from .settings import Result, checked, hint_level, switch


class EverestWidget(TableWidget):
    """The game's board. As the last line of a cell, this shows the set-up screen:

        EverestWidget(hints="ask")

    `players` skips the set-up: names in turn order, such as `["Ada", Computer("Robot")]`, or a
    game. `seed` and `sheet` are as for `Game`. `save_to` is a file that is saved after every
    action, and resumed from. The other arguments are two-way traits, described below.
    """

    hints = hint_level().tag(sync=True)
    real_dice = switch("real_dice", "Whether players tap in their own throws.").tag(sync=True)
    locked = switch("locked", "Whether the board hides its settings.").tag(sync=True)

    game = Result[Any](None, "The game on the board, or None in set-up. The board follows it.")
    dice = Result[Dice | None](None, "This turn's roll, or None before it.")
    current_player = Result[str | None](None, "Whose turn it is, or None if nobody's.")
    sheets = Result[Mapping[str, Sheet]](ReadOnly(), "Each player's sheet in Everest, by name.")
    moves = Result[tuple[Move, ...]]((), "The legal moves in Everest, with the unused dice.")
    winners = Result[tuple[str, ...]]((), "The names of those who have won.")
    tries = Result[tuple[Try, ...]]((), "Every answer that was tapped, right or wrong.")

    @atomic
    def __init__(
        self,
        players: Iterable[str | Player] | DiceGame[Any] | None = None,
        *,
        seed: int | None = None,
        sheet: Sheet | Mapping[str, Sheet] | None = None,
        language: str = "en",
        hints: HintLevel = "all",
        real_dice: bool = False,
        locked: bool = False,
        save_to: PathLike | None = None,
        sound: Sound = "off",
    ) -> None:
        settings = checked(type(self), hints=hints, real_dice=real_dice, locked=locked)
        viewer = Viewer(**settings, **checked(type(self), language=language, sound=sound))
        game: DiceGame[Any] | None = None
        if isinstance(players, DiceGame):
            if seed is not None or sheet is not None:
                raise TypeError("A game has its own seed and sheet: give them to the game instead.")
            game, sheet = players, starts_of(match_of(players))
        elif players is not None:
            game = Game(players, seed=seed, sheet=sheet)
        table = GameTable(match_of(game) if game else None, seed=seed, sheet=sheet, save_to=save_to)
        super().__init__(table, viewer, **settings)
        self._is_tapped = False
        self._game_traits = GameTraits(self, table, game)
        self._game_traits.update()
        table.listeners.append(self._follow_game)

    def __repr__(self) -> str:
        return f"EverestWidget({self.game or ''})"

    def _follow_game(self) -> None:
        # With nobody to hear of them, the traits can wait until the tap has been answered.
        is_observed = any(self._trait_notifiers.get(name) for name in (*NAMES, All))
        if is_observed or not self._is_tapped:
            self._game_traits.update()

    @atomic
    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        self._is_tapped = True
        try:
            super()._receive(_, message, buffers)
        finally:
            self._is_tapped = False
        self._game_traits.update()

    def _picture(self) -> str:
        return str(self.game._repr_html_()) if self.game else ""
