"""A game at the table: the turn, undo, hints and computer players, the same for every game."""

from collections.abc import Callable
from typing import Any

from .._rules.dice import listed
from .._rules.dice_game import DiceGame
from .._rules.errors import Refusal
from .._rules.log import Try
from .._rules.players import Level
from . import messages
from .boards import BOARDS
from .boards.board import Board, Touch
from .boards.everest import EverestBoard
from .hints import at_level, equation, shows_answer
from .messages import HintLevel, Hints, Main, Note, Tap, note


class Table:
    def __init__(self, game: DiceGame[Any], coach_is_ready: Callable[[], bool]) -> None:
        self.game = game
        self._coach_is_ready = coach_is_ready
        self._roll: object = None
        self.follow()

    def follow(self) -> None:
        """The game has changed. With other dice, forget what belonged to the last ones."""
        self._planned: Touch | None = None
        roll = (self.game._now.turn, self.game.dice)
        if roll != self._roll:
            self._roll = roll
            self.board: Board[Any] = BOARDS[self.game._kind](self.game)
            self._revealed = 0

    @property
    def computer(self) -> Level | None:
        """The level of the computer whose turn it is."""
        return None if self.game.is_over else self.game._players[self.game._seat].level

    def waits_for_coach(self, hints: HintLevel) -> bool:
        wanted = isinstance(self.board, EverestBoard) and "best" in (hints, self.computer)
        return wanted and not self._coach_is_ready()

    # What people do.

    def roll(self, *, real_dice: bool) -> None:
        """Roll, after ending a turn in which nothing is left to do."""
        self._expect("roll", "next")
        if self.game.dice:
            self.game.end_turn()
        if not self.game.is_over and not self.game.dice and (self.computer or not real_dice):
            self.game.roll()

    def throw(self, dice: list[int]) -> None:
        self._expect("roll")
        try:
            self.game.roll(dice)
        except ValueError as error:
            raise Refusal(str(error)) from None

    def end_turn(self) -> None:
        self._expect("done", "next")
        self.game.end_turn()

    def tap(self, tap: Tap, hints: HintLevel) -> None:
        game, touch = self.game, Touch(tap["places"], tap["target"], tap["row"])
        if self.computer:
            raise Refusal("It is the computer's turn.", "watch", name=game.current_player or "")
        dice = game._rolled()
        free = set(range(len(dice))) - set(self.board.used())
        are_free = len(free.intersection(touch.places)) == len(touch.places)
        was_seen = (tap["turn"], tap["dice"]) == (game._now.turn, list(dice))
        if not was_seen or not are_free or not 0 <= touch.target <= 12:
            raise Refusal("That tap doesn't fit this turn.")
        tried = self.board.sum_tried(touch)
        if len(tried) > 1 and touch.target:
            shown = shows_answer(self._hints(hints), tried)
            game._log.add_try(Try(game.players[game._seat], tried, touch.target, shown))
        self.board.tap(touch)

    def reveal(self) -> None:
        self._revealed += 1

    def undo(self) -> None:
        if not (count := self._undo_count()):
            raise Refusal("There is nothing to undo.", "no_undo")
        if self.computer or not self.board.take_back():
            self.game._log.take_back(count)

    def _undo_count(self) -> int:
        """How many actions lie between now and the last choice that a person made."""
        players, positions = self.game._players, self.game._log.positions
        for count in range(1, len(positions)):
            if not players[positions[-1 - count].turn % len(players)].level:
                return count
        return 0

    def _expect(self, *allowed: Main) -> None:
        if self._main() not in allowed:
            raise Refusal("That is not possible now.")

    # What computers do, one small step for each beat of a timer in the browser.

    def step(self) -> None:
        self._expect("watch")
        assert self.computer
        if not self.game.dice:
            self.game.roll()
        elif planned := self._planned:
            self._planned = None
            self.board.tap(planned)
        elif not self.waits_for_coach("all"):
            self._planned = self.board.computer_touch(self.computer)
            if not self._planned:
                self.game.end_turn()

    # What is shown.

    def view(self, hints: HintLevel, *, real_dice: bool) -> messages.Table:
        game, board, now = self.game, self.board, self.game._now
        dice = now.dice or (now.ended.dice if now.ended else (0,) * game._dice_count)
        last_news, last_equation = board.last_move() or (None, "")
        picked = self._planned.places if self._planned else []
        if picked and board.picking != "dice":
            last_equation = equation(board.faces(picked))
        elif now.dice and board.picking == "none":
            last_equation = f"{listed(dice, ' + ')} = ?"
        news = [last_news] if last_news else []
        if now.dice and not news:
            news = [note("news_rolled", name=game.players[game._seat], dice=listed(dice))]
        winners = [game.players.index(name) for name in game.winners]
        return {
            "players": [{"name": p.name, "computer": p.level} for p in game._players],
            "seat": winners[0] if winners else game._seat,
            "turn": now.turn,
            "winners": winners,
            "rolled": bool(now.dice),
            "dice": list(dice),
            "used": board.used() if now.dice else list(range(len(dice))),
            "picked": picked,
            "picking": "none" if self.computer else board.picking,
            "equation": last_equation,
            "main": self._main(),
            "can_undo": self._undo_count() > 0,
            "news": news,
            "prompt": self._prompt(hints, last_news, real_dice=real_dice),
            "hints": self._hints(hints),
            "board": board.view(),
        }

    def _main(self) -> Main:
        if self.game.is_over:
            return "again"
        if self.computer:
            return "watch"
        if not self.game.dice:
            return "roll"
        return self.board.unfinished if self.board.can_go_on() else "next"

    def _prompt(self, hints: HintLevel, last_news: Note | None, *, real_dice: bool) -> Note:
        main, board = self._main(), self.board
        if self.waits_for_coach(hints):
            return note("coach_loading")
        if main == "again":
            return note("well_played")
        if main == "watch":
            if self.game.dice and not last_news and not board.can_go_on():
                return note(board.stuck, **board.prompt_values())
            return last_news or note("watch", name=self.game.current_player or "")
        if main == "roll":
            # Where a tap ends the turn, this is the only chance to say what came of it.
            recap = last_news if board.picking == "none" else None
            return recap or note("throw" if real_dice else "tap_roll")
        if main == "next":
            return note("all_done") if last_news else note(board.stuck, **board.prompt_values())
        return note(board.asks + ("_more" if last_news else ""), **board.prompt_values())

    def _hints(self, level: HintLevel) -> Hints | None:
        footer = None if self.game.is_over else note("ways_empty")
        hints: Hints = {"title": note("ways_idle"), "lines": [], "hidden": 0, "footer": footer}
        if self.game.dice and level != "off":
            coached = level == "best" and not self.waits_for_coach(level)
            hints = self.board.hints(coached=coached, asking=level == "ask")
        if self.computer and hints["footer"] in (note("ways_footer"), note("ways_empty")):
            hints["footer"] = None  # Those tell a person what to do.
        return at_level(hints, level, self._revealed)
