"""Everest's board."""

from ..._coach.computer import Computer
from ..._rules.dice import Dice, without
from ..._rules.errors import Refusal
from ..._rules.everest import Game
from ..._rules.move import HIGHEST
from ..._rules.players import LEVELS, Level
from ..._rules.sheet import ROWS, Sheet, open_lists, open_row
from ..hints import equation, places_of, ways_to_use
from ..messages import EverestView, Hints, Note, PlayerReview, note
from .board import Board, Touch


class EverestBoard(Board[Game]):
    levels = LEVELS
    asks = "ask_everest"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.review: list[PlayerReview] | None = None
        self._tapped: list[int] = []  # Of two equal dice, the one that was tapped should dim.

    def view(self) -> EverestView:
        sheets = [open_lists(sheet) for sheet in self.game.sheets.values()]
        return {"game": "everest", "sheets": sheets, "review": self.review}

    def used(self) -> list[int]:
        faces = sum(self.game._now.pieces.used, ())
        return places_of(faces, self.dice, [*self._tapped, *range(len(self.dice))])

    def _free(self) -> list[int]:
        used = self.used()
        return [place for place in range(len(self.dice)) if place not in used]

    def hints(self, *, coached: bool, asking: bool) -> Hints:
        return ways_to_use(self.game._sheet, self.dice, self._free(), coached=coached)

    def can_go_on(self) -> bool:
        return bool(self.game.legal_moves())

    def tap(self, touch: Touch) -> None:
        number, row, dice = touch.target, ROWS[touch.row], self.faces(touch.places)
        if not dice:
            open_row(self.game._sheet, number, row)  # A crossed box is the first thing wrong.
            if number not in self.game.unused_dice:
                raise Refusal("No dice are picked.", "pick_first")
        if sum(dice) > HIGHEST:
            raise Refusal("The sum is above 12.", "over")
        self._tapped = self.used() + touch.places
        self.game.cross(number, dice=dice or [number], row=row)

    def computer_touch(self, level: Level) -> Touch | None:
        sheet, dice = self.game._sheet, self.game.unused_dice
        choose = Computer("Computer", level=level).choose
        # It keeps to the move that it chose for the whole roll, unless a cell has crossed for it.
        done = [sum(group) for group in self.game._now.pieces.used]
        move = choose(Sheet.with_open([*sheet.open, *done]), self.dice)
        left = without(move.numbers, done) if move else None
        move = next((m for m in self.game.legal_moves() if m.numbers == left), None)
        if move is None and left != () and dice:
            move = choose(sheet, dice)
        if move is None:
            return None
        number, group = move.numbers[0], move.groups[0]
        places = places_of(group, self.dice, self._free())
        return Touch(places, number, ROWS.index(open_row(sheet, number)))

    def last_move(self) -> tuple[Note, str] | None:
        position = self.game._now.ended or self.game._now
        if not position.pieces.used:
            return None
        name = self.game.players[position.turn % len(self.game.players)]
        group: Dice = position.pieces.used[-1]
        return note("news_crossed", name=name, number=sum(group)), equation(group)
