"""The widget that plays the games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from traitlets import All, TraitType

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
from .._tables.viewer import Viewer, check_hints
from .base import TableWidget
from .game_traits import NAMES, GameTraits
from .settings import Setting, checked, switch


class EverestWidget(TableWidget):
    """A board for names in turn order, for a game, or with nothing given, the set-up screen.

    `seed` and `sheet` are as for `Game`. `hints` is "all", "ask", "reveal", "off" or "best". With
    `real_dice` the players tap in their own throws, and `locked` hides the settings. `save_to`
    saves to that file after every action, and resumes from it. `sound` is "off", "effects" or
    "speech".
    """

    hints: Setting[HintLevel] = Setting[HintLevel]("all", check_hints).tag(sync=True)
    real_dice = switch("real_dice").tag(sync=True)
    locked = switch("locked").tag(sync=True)

    # The game's values, for `observe` and `dlink`. They stay in Python.
    game = TraitType[Any, Any](None, allow_none=True, read_only=True)
    dice = TraitType[Dice | None, Any](None, allow_none=True, read_only=True)
    current_player = TraitType[str | None, Any](None, allow_none=True, read_only=True)
    sheets = TraitType[Mapping[str, Sheet], Any](ReadOnly(), read_only=True)
    moves = TraitType[tuple[Move, ...], Any]((), read_only=True)
    winners = TraitType[tuple[str, ...], Any]((), read_only=True)
    tries = TraitType[tuple[Try, ...], Any]((), read_only=True)

    @atomic
    def __init__(
        self,
        players: Iterable[str | Player] | DiceGame[Any] | None = None,
        /,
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
