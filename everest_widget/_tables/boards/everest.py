"""Everest's board."""

from ..._coach.computer import Computer
from ..._rules.dice import places_of, without
from ..._rules.errors import Refusal
from ..._rules.everest import EverestMatch
from ..._rules.move import HIGHEST
from ..._rules.players import LEVELS, Level
from ..._rules.sheet import ROWS, Sheet, open_row
from ..hints import ways_to_use
from ..messages.game import EverestView, PlayerReview
from ..messages.parts import Hints, Line, Note, addition, note, sheet_view
from .board import Board, LastMove, Touch

_EXAMPLE = (2, 3, 5)


class EverestBoard(Board[EverestMatch]):
    rules = EverestMatch
    levels = LEVELS
    has_coach = True

    def view(self) -> EverestView:
        return {"game": "everest", "sheets": list(map(sheet_view, self.match.sheets))}

    def used(self) -> list[int]:
        return list(self.match.now.pieces.used)

    def hints(self, *, coached: bool, asking: bool, can_pick: bool) -> Hints:
        match = self.match
        free = tuple(match.free_places)
        return ways_to_use(match.sheet, match.dice, free, coached=coached, can_pick=can_pick)

    def task(self, *, has_moved: bool) -> Note:
        return note("ask_everest_more" if has_moved else "ask_everest")

    def can_go_on(self) -> bool:
        return bool(self.match.legal_moves())

    def tap(self, touch: Touch) -> None:
        number, row, dice = touch.target, ROWS[touch.row], self.faces(touch.places)
        if not dice:
            open_row(self.match.sheet, number, row)  # A crossed box is the first thing wrong.
            if number not in self.match.unused_dice:
                raise Refusal("No dice are picked.", "pick_first")
        if sum(dice) > HIGHEST:
            raise Refusal(f"The sum is above {HIGHEST}.", "over", highest=HIGHEST)
        self.match.cross(number, dice or [number], row, touch.places)

    def computer_touch(self, level: Level) -> Touch | None:
        match = self.match
        sheet, dice = match.sheet, match.unused_dice
        choose = Computer("Computer", level=level).choose
        # It keeps to the move that it chose for the whole roll, unless a cell has crossed for it.
        done = [sum(group) for group in match.now.pieces.crosses]
        move = choose(Sheet.with_open([*sheet.open, *done]), match.dice)
        left = without(move.numbers, done) if move else None
        move = next((m for m in match.legal_moves() if m.numbers == left), None)
        if move is None and left != () and dice:
            move = choose(sheet, dice)
        if move is None:
            return None
        number, group = move.numbers[0], move.groups[0]
        places = places_of(group, match.dice, match.free_places)
        return Touch(places, number, ROWS.index(open_row(sheet, number)))

    def last_move(self) -> LastMove | None:
        position = self.match.now.ended or self.match.now
        if not position.pieces.crosses:
            return None
        name, group = self.match.names[self.match.seat_of(position)], position.pieces.crosses[-1]
        news = note("news_crossed", name=name, number=sum(group))
        return LastMove(news, addition(group) if len(group) > 1 else None)

    def example(self) -> list[Line]:
        return ways_to_use(Sheet(), _EXAMPLE, range(len(_EXAMPLE)), coached=False)["lines"]

    def review(self) -> list[PlayerReview]:
        from .everest_review import review_view  # Most games end without one.

        return review_view(self.match)
