"""The widget that plays the games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import traitlets

from .._rules.dice import Dice
from .._rules.dice_game import DiceGame, ReadOnly
from .._rules.errors import Refusal
from .._rules.everest import Game
from .._rules.files import PathLike
from .._rules.games import GAMES
from .._rules.move import Move
from .._rules.players import Player
from .._rules.sheet import Sheet
from .boards.everest import EverestBoard
from .hints import ways_to_use
from .messages import Command, GameScreen, HintLevel, note
from .record_widget import RecordWidget
from .set_up import SetUp
from .settings import Setting, check_hints, switch
from .table import Table

_MIRRORED = ("game", "dice", "current_player", "sheets", "moves", "winners")
_EXAMPLE = ways_to_use(Sheet(), (2, 3, 5), range(3), coached=False)["lines"]


class EverestWidget(RecordWidget[DiceGame[Any]]):
    """A board for names in turn order, for a game, or with nothing given, the set-up screen.

    `seed` and `sheet` are as for `Game`. `hints` is "all", "ask", "reveal", "off" or "best". With
    `real_dice` the players tap in their own throws, and `locked` hides the settings. `save_to`
    saves to that file after every action, and resumes from it.
    """

    hints: Setting[HintLevel] = Setting[HintLevel]("all", check_hints).tag(sync=True)
    real_dice = switch("real_dice").tag(sync=True)
    locked = switch("locked").tag(sync=True)

    # The game's values, for `observe` and `dlink`. They stay in Python.
    game = traitlets.TraitType[Any, Any](None, allow_none=True, read_only=True)
    dice = traitlets.TraitType[Dice | None, Any](None, allow_none=True, read_only=True)
    current_player = traitlets.TraitType[str | None, Any](None, allow_none=True, read_only=True)
    sheets = traitlets.TraitType[Mapping[str, Sheet], Any](ReadOnly(), read_only=True)
    moves = traitlets.TraitType[tuple[Move, ...], Any]((), read_only=True)
    winners = traitlets.TraitType[tuple[str, ...], Any]((), read_only=True)

    _kinds = GAMES
    _example = traitlets.Any(_EXAMPLE, read_only=True).tag(sync=True)  # For "How to play".

    def __init__(
        self,
        players: Iterable[str | Player] | DiceGame[Any] | None = None,
        /,
        *,
        seed: int | None = None,
        sheet: Sheet | None = None,
        language: str = "en",
        hints: HintLevel = "all",
        real_dice: bool = False,
        locked: bool = False,
        save_to: PathLike | None = None,
    ) -> None:
        game: DiceGame[Any] | None = None
        if isinstance(players, DiceGame):
            if seed is not None or sheet is not None:
                raise TypeError("A game has its own seed and sheet: give them to the game instead.")
            game = players
            sheet = game._start_sheet if isinstance(game, Game) else None
        elif players is not None:
            game = Game(players, seed=seed, sheet=sheet)
        self._set_up = SetUp(seed, sheet)
        self._table: Table | None = None
        self._wants_review = False
        self._mirroring = False
        self._observer_errors: list[Exception] = []
        super().__init__(
            game, save_to, language=language, hints=hints, real_dice=real_dice, locked=locked
        )

    def __repr__(self) -> str:
        return f"EverestWidget({self._record or ''})"

    @traitlets.observe("hints", "real_dice", "language")
    def _setting_changed(self, _: object) -> None:
        self._redraw()

    def _browser_may_set(self) -> set[str]:
        return set() if self.locked else {"language", "hints", "real_dice", "locked"}

    def _is_under_way(self, record: DiceGame[Any]) -> bool:
        return self._was_played(record) and not record.is_over

    def _screen(self) -> GameScreen:
        view = None
        if table := self._table:
            board = table.board
            if self._wants_review and isinstance(board, EverestBoard) and self._coach_is_ready():
                from .review_view import review_view  # Most games end without one.

                board.review = board.review or review_view(board.game)
            view = table.view(self.hints, real_dice=self.real_dice)
            if self._resumed:
                view["prompt"] = note("resumed")
        set_up = None if self._fixed else self._set_up.view()
        return {"widget": "game", "set_up": set_up, "table": view}

    def _obey(self, command: Command, buffers: Sequence[memoryview]) -> None:
        table = self._table
        if command["do"] == "start" and not self._fixed:
            self._show(self._set_up.start(command, locked=self.locked))
        elif table is None or command["do"] in ("download", "open"):
            super()._obey(command, buffers)
        else:
            self._play(table, command)
            self._resumed = False
            self._changed()

    def _play(self, table: Table, command: Command) -> None:
        match command["do"]:
            case "roll":
                table.roll(real_dice=self.real_dice)
            case "throw" if self.real_dice:
                table.throw(command["dice"])
            case "tap":
                self._unsaved = True  # Even a wrong sum goes in the record.
                table.tap(command, self.hints)
            case "end_turn":
                table.end_turn()
            case "undo":
                table.undo()
            case "reveal" if self.hints == "reveal":
                table.reveal()
            case "step":
                table.step()
            case "review" if table.game.is_over:
                self._wants_review = True
            case "again" if table.game.is_over:
                self._show(table.game._rematch())
            case other:
                raise Refusal(f"{other!r} is not possible now.")

    def _follow(self, resumed: bool = False) -> None:
        assert self._record
        if self._table and self._table.game is self._record:
            self._table.follow()
        else:
            self._table = Table(self._record, self._coach_is_ready)
        self._wants_review = False
        super()._follow(resumed)
        self._mirror()

    def _mirror(self) -> None:
        """Copy the game's values to the traits, all before any observer hears of one."""
        if self._mirroring:
            return  # An observer has made a move. The loop below catches up, in the right order.
        self._mirroring = True
        try:
            mirrored = None
            while mirrored != self._revision and (game := self._record):
                mirrored = self._revision
                sheets = game.sheets if isinstance(game, Game) else ReadOnly()
                moves = game.legal_moves() if isinstance(game, Game) else ()
                values = (game, game.dice, game.current_player, sheets, moves, game.winners)
                with self.hold_trait_notifications():
                    for name, value in zip(_MIRRORED, values, strict=True):
                        self.set_trait(name, value)
        finally:
            self._mirroring = False
        errors, self._observer_errors = self._observer_errors, []
        for error in errors:
            if not self._is_serving:
                raise error
            self._fail(error)  # The click goes on: it may have a roll still to make.

    def notify_change(self, change: Any) -> None:
        """One observer's error must not keep the other traits' observers from hearing."""
        try:
            super().notify_change(change)
        except Exception as error:
            if not (change["name"] in _MIRRORED and self._mirroring):
                raise
            self._observer_errors.append(error)
