"""A table for the four games: turns, tries, undo and computer players."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from .._rules.errors import Refusal
from .._rules.games import MATCHES
from .._rules.log import Change
from .._rules.match import Match
from .._rules.sheet import Starts
from .._storage.files import PathLike
from .boards.board import Touch
from .browser_copy import checksum
from .current import Current
from .messages.commands import AUTOMATIC, Command
from .messages.game import GameScreen, Main
from .messages.parts import Note
from .own_computers import OwnComputers
from .perspective import Perspective
from .prompts import Latest, prompts
from .set_up import SetUp
from .table import Table
from .taps import take_tap
from .viewer import Viewer

if TYPE_CHECKING:
    from .._pupil.knowledge import Knowledge


class GameTable(Table):
    """Without a `match` it starts on the set-up screen, where `seed` and `sheet` hold."""

    current: Current[Match[Any]]
    perspective: ClassVar[type[Perspective]] = Perspective

    def __init__(
        self,
        match: Match[Any] | None = None,
        *,
        seed: int | None = None,
        sheet: Starts = None,
        save_to: PathLike | None = None,
    ) -> None:
        super().__init__()
        self.set_up = SetUp(seed, sheet)
        self.routes_by_name = self.set_up.routes_by_name
        self._planned: Touch | None = None  # A computer shows its sum before it taps.
        self.known_in_class: Callable[[int], Knowledge] | None = None  # By seat.
        self._roll: object = None
        self._opened = 0  # The number of the last record that came from a file.
        self._latest: Latest = None
        self._log_length = (0, 0)  # The record's number and its actions, to tell a move from undo.
        self._own = OwnComputers(match)
        self.current = Current(MATCHES, self._match_changed)
        self.current.begin(match, save_to, self.update)

    def screen(self, viewer: Viewer) -> GameScreen:
        match, may_start = self.current.record, self._may_start(viewer)
        is_wanted = may_start and (viewer.wants_set_up or not match)
        last = None if self._yields_to_link else match
        set_up = self.set_up.view(last, locked=viewer.locked) if is_wanted else None
        view = None
        if match:
            turn = self.perspective(match, viewer)
            latest: Latest = self._latest or ("resume" if self.current.is_resumed else None)
            said = prompts(turn, self._planned, latest)
            for miss in (each for each in said["tried"] if each["is_miss"]):
                miss["notes"] = self._for_pattern(match, miss["notes"])
            view = turn.view(self._planned, said)
        return {
            "kind": "game",
            "may_start": may_start,
            "set_up": set_up,
            "match": view,
            "settings": list(map(checksum, self.set_up.allowed_settings(locked=viewer.locked))),
        }

    def warnings(self, viewer: Viewer) -> list[Note]:
        return super().warnings(viewer) + self._own.warnings(self.current.record)

    def needs_coach(self, viewer: Viewer) -> bool:
        match = self.current.record
        return match is not None and self.perspective(match, viewer).needs_coach()

    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        if command["do"] == "start" and self._may_start(viewer):
            started = self.set_up.start(command, self.current.record, viewer)
            self._own.check(started)
            self.current.replace(started)
        elif command["do"] == "open" and viewer.runs_table:
            self.current.open(
                command["name"], file, self.set_up.allowed_settings(locked=viewer.locked)
            )
            self._opened = self.current.number
        elif match := self.current.record:
            if viewer.plays and command["do"] not in (*AUTOMATIC, "how_to_play", "set_up"):
                self.current.touch()
            self._play(self.perspective(match, viewer), command)
            self.current.is_resumed = False
        else:
            raise Refusal("No game has started.")

    def _for_pattern(self, match: Match[Any], notes: list[Note]) -> list[Note]:
        from .._pupil.fact_map import knowledge_of  # Most games never need the model.
        from .pattern_help import for_pattern

        own = (each for each in match.log.tries if each.player == match.names[match.seat])
        known = (
            partial(self.known_in_class, match.seat)
            if self.known_in_class
            else partial(knowledge_of, own)
        )
        return for_pattern(notes, match.log.entries[-1:], known)

    def _play(self, turn: Perspective, command: Command) -> None:
        match, viewer = turn.match, turn.viewer
        match command["do"]:
            case "roll" | "tap" if match.is_over:
                pass  # A child who taps on past the win has done nothing wrong.
            case "step" if turn.main() != "watch":
                pass  # The browser's timer sent it before an undo or a win had arrived.
            case "roll" if turn.main() == "watch":
                if self._hurry(turn) and not match.is_over:
                    _roll_if_ours(self.perspective(match, viewer))
            case "roll":
                _expect(turn, "roll", "next")
                if match.dice:
                    match.end_turn()
                _roll_if_ours(self.perspective(match, viewer))
            case "throw" if viewer.real_dice:
                _throw(turn, command["dice"])
            case "tap":
                self._latest = None if turn.is_viewers_turn else self._latest
                take_tap(turn, command)
                if turn.tries.near:
                    self.changed()  # The tap made no move, but the screen changes.
            case "end_turn":
                _expect(turn, "done", "next", "pass")
                match.end_turn()
            case "undo":
                if not (count := turn.undo_count()):
                    raise Refusal("There is nothing to undo.", "no_undo")
                match.log.undo(count)
            case "step":
                self._step(turn)
            case "hurry":
                self._hurry(turn)
            case "reveal" if viewer.hints == "reveal":
                viewer.reveal()
            case "review" if match.is_over:
                viewer.wants_review = True
                viewer.own_changes += 1
            case "how_to_play":
                viewer.wants_how_to_play = True
            case "set_up":
                viewer.wants_set_up = True
            case "again":
                _expect(turn, "again")
                self.current.replace(
                    self.set_up.with_linked_sheet(match)
                    if self._yields_to_link
                    else match.rematch()
                )
            case other:
                raise Refusal(f"{other!r} is not possible now.")

    def _step(self, turn: Perspective) -> bool:
        """A computer takes one small step each time that a timer asks. False if it can't."""
        assert turn.computer
        if not turn.match.dice:
            turn.match.roll()
        elif self._planned:
            turn.board.tap(self._planned)
        elif turn.computer_waits:
            self.changed()  # A new revision restarts the timer.
        elif turn.computer == "own" and not self._own.choose(turn.match):
            return False
        elif touch := turn.board.computer_touch(turn.computer):
            self._planned = touch
            self.changed()
        else:
            turn.match.end_turn()
        return True

    def _hurry(self, turn: Perspective) -> bool:
        """Finish a computer's turn, and return whether it did. The turn may just have ended."""
        match, number = turn.match, turn.match.now.turn
        while match.now.turn == number:
            turn = self.perspective(match, turn.viewer)
            if turn.main() != "watch" or turn.computer_waits or not self._step(turn):
                return False
        return True

    @property
    def _yields_to_link(self) -> bool:
        """After an older game has been opened, the next one has the link's sheet again."""
        return self.set_up.is_linked and self.current.number == self._opened

    def _may_start(self, viewer: Viewer) -> bool:
        return viewer.runs_table and not self.current.required

    def _match_changed(self, change: Change) -> None:
        match = self.current.record
        assert match
        self._own.follow(match)
        if change == "tries":
            self._latest = None if match.log.entries[-1].right else "miss"
        else:
            number, before = self._log_length
            self._log_length = (self.current.number, len(match.log.action_lines))
            is_move = self.current.number == number and self._log_length[1] > before
            self._latest = "move" if is_move else None
            roll = (self.current.number, match.now.turn, match.dice)
            for viewer in self.viewers:
                viewer.revealed = viewer.revealed if roll == self._roll else 0
                viewer.wants_review = viewer.wants_how_to_play = viewer.wants_set_up = False
            self._roll, self._planned = roll, None
        self.changed(on_screen=change == "actions")


def _expect(turn: Perspective, *allowed: Main) -> None:
    if turn.main() not in allowed:
        raise Refusal("That is not possible now.")


def _roll_if_ours(turn: Perspective) -> None:
    match = turn.match
    may_roll = turn.computer or (turn.is_viewers_turn and not turn.viewer.real_dice)
    if may_roll and not match.is_over and not match.dice:  # An observer may have played on.
        match.roll()


def _throw(turn: Perspective, dice: list[int]) -> None:
    _expect(turn, "roll")
    try:
        turn.match.roll(dice)
    except ValueError as error:
        raise Refusal(str(error)) from None
