"""The widget that plays the games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from traitlets import Bool, Instance, Tuple, Unicode

from .._games.base import DiceGame, game_of, match_of
from .._games.read_only import ReadOnly
from .._lock import atomic
from .._rules.dice import next_seed
from .._rules.match import Match, starts_of
from .._rules.players import Player
from .._rules.sheet import Sheet
from .._storage.files import PathLike
from .._tables.messages.parts import HintLevel, Sound
from .base import static
from .table_widget import TableWidget
from .traits import hint_level

if TYPE_CHECKING:
    from .._tables.game_table import GameTable


class EverestWidget(TableWidget):
    """The game's board. As the last line of a cell, this shows the set-up screen:

        EverestWidget(hints="ask")

    `players` skips the set-up: names in turn order, such as `["Ada", Computer("Robot")]`, or a
    game. `seed` and `sheet` are as for `Game`. `save_to` is a file that is saved after every
    action, and resumed from. The other arguments are two-way traits, described below.
    """

    _esm, _css = static("widget.js"), static("widget.css")

    hints = hint_level().tag(sync=True)
    real_dice = Bool(help="Whether players tap in their own throws.").tag(sync=True)
    locked = Bool(help="Whether the board hides its settings.").tag(sync=True)

    dice = Tuple(
        None, allow_none=True, read_only=True, help="This turn's roll, or None before it."
    ).tag(sync=True)
    # These traits hold names, so they are not synced to the browser.
    game: Instance[Any] = Instance(
        DiceGame,
        allow_none=True,
        read_only=True,
        help="The game, or None in set-up. The board follows it.",
    )
    current_player = Unicode(
        None, allow_none=True, read_only=True, help="Whose turn it is, or None if nobody's."
    )
    sheets: Instance[Any] = Instance(
        ReadOnly, (), read_only=True, help="Each player's sheet in Everest, by name."
    )
    moves = Tuple(read_only=True, help="The legal moves in Everest, with the unused dice.")
    winners = Tuple(read_only=True, help="The names of those who have won.")
    tries = Tuple(read_only=True, help="Every answer that was tapped, right or wrong.")

    _table: GameTable
    _is_behind = False
    _errors: list[Exception] | None = None  # Errors that observers raise while `_follow_game` runs.

    @atomic
    def __init__(
        self,
        players: Iterable[str | Player] | DiceGame[Any] | None = None,
        *,
        seed: int | None = None,
        sheet: Sheet | Mapping[str, Sheet] | None = None,
        language: str | None = None,
        hints: HintLevel = "all",
        real_dice: bool = False,
        locked: bool = False,
        save_to: PathLike | None = None,
        sound: Sound = "off",
        **kwargs: Any,
    ) -> None:
        # The rules, the boards and the coach load with the first board, to keep the import quick.
        from .._games.everest import Game
        from .._tables.game_table import GameTable

        self._take_settings(
            kwargs, language, hints=hints, real_dice=real_dice, locked=locked, sound=sound
        )
        game: DiceGame[Any] | None = None
        if isinstance(players, DiceGame):
            if seed is not None or sheet is not None:
                raise TypeError("A game has its own seed and sheet: give them to the game instead.")
            game, sheet = players, starts_of(match_of(players))
        elif players is not None:
            game = Game(players, seed=seed, sheet=sheet)
        table = GameTable(match_of(game) if game else None, seed=seed, sheet=sheet, save_to=save_to)
        super().__init__(table, **kwargs)
        self._game = game
        self._follow_game()
        table.listeners.append(self._follow_game)

    def __repr__(self) -> str:
        return f"EverestWidget({self.game or ''})"

    def _follow_game(self) -> None:
        """An observer may make a move. The other observers then hear of the earlier move first."""
        self._is_behind = True
        if self._errors is not None:
            return
        self._errors = errors = list[Exception]()
        try:
            while self._is_behind and (match := self._table.current.record):
                self._is_behind = False
                self._set_traits(match)
        finally:
            self._errors = None
        if errors:
            raise errors[0]

    def notify_change(self, change: Any) -> None:
        """When a move changes several traits, an error in one's observer doesn't stop the rest."""
        try:
            super().notify_change(change)
        except Exception as error:
            if self._errors is None:
                raise
            self._errors.append(error)

    def _set_traits(self, match: Match[Any]) -> None:
        if self._game is None or match_of(self._game) is not match:
            from .._games.all_games import GAMES

            last = self._game  # A rematch keeps its class, which may be the user's own.
            own = [type(last)] if last and match.seed == next_seed(last.seed) else []
            self._game = game_of(match, [*own, *GAMES])
        values = {
            "game": self._game,
            "current_player": match.current_player,
            "sheets": ReadOnly(zip(match.names, match.sheets, strict=False)),
            "dice": match.dice or None,  # After the sheets, so a linked panel knows their route.
            "moves": match.legal_moves(),
            "winners": match.winners,
            "tries": tuple(match.log.tries),
        }
        with self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)

    def _picture(self) -> str:
        return str(self.game._repr_html_()) if self.game else ""
