"""Everest's board."""

from ..._coach.computer import Computer
from ..._keys import BoardKey
from ..._rules.calculation import Calculation
from ..._rules.dice import places_of, without
from ..._rules.errors import Refusal
from ..._rules.everest import EverestMatch
from ..._rules.move import Move, example_roll
from ..._rules.players import LEVELS, Level
from ..._rules.route import CLASSIC
from ..._rules.sheet import ROWS, Sheet, open_row, open_rows
from ..._rules.splits import calculation_for
from ..hints import Known, asked, ways_to_use
from ..messages.game import EverestView, HowToPlay, PlayerReview
from ..messages.parts import Hints, Note, equation, note, sheet_view, who
from ..off_the_sheet import off_the_sheet
from .board import Board, LastMove, Touch

_RULES: dict[str, BoardKey] = {"+-": "rules_minus", "*": "rules_times"}


class EverestBoard(Board[EverestMatch]):
    rules = EverestMatch
    rules_key = "rules_everest"
    levels = LEVELS
    has_coach = True

    def view(self) -> EverestView:
        return {"game": "everest", "sheets": list(map(sheet_view, self.match.sheets))}

    def climbs(self) -> list[tuple[int, int]]:
        sheets = self.match.sheets
        boxes = [len(open_rows(sheet)) * len(sheet.route.numbers) for sheet in sheets]
        return [(all_ - len(sheet.open), all_) for sheet, all_ in zip(sheets, boxes, strict=True)]

    def wanted(self) -> tuple[int, ...]:
        return self.match.sheet.open

    def used(self) -> list[int]:
        return list(self.match.now.pieces.used)

    def hints(self, *, coached: bool, known: Known, can_pick: bool) -> Hints:
        match = self.match
        free = tuple(match.free_places)
        return ways_to_use(
            match.sheet, match.dice, free, coached=coached, can_pick=can_pick, known=known
        )

    def task(self, *, has_moved: bool) -> Note:
        return note("ask_everest_more" if has_moved else "ask_everest")

    def can_go_on(self) -> bool:
        return bool(self.match.legal_moves())

    def tap(self, touch: Touch) -> None:
        match, calculation = self.match, self.calculation(touch)
        number, row, route = touch.target, ROWS[touch.row], self.match.route
        if not touch.places:
            open_row(match.sheet, number, row)  # If the box is crossed, report that first.
            unused = match.unused_dice
            if number not in unused and len(unused) > 1:
                key: BoardKey = "pick_first" if route.operations == "+" else "pick_any"
                raise Refusal("No dice are picked.", key)
            calculation = Calculation((number,) if number in unused else unused)
        if calculation.value is None or (
            calculation.signs and calculation.value > route.numbers[-1]
        ):
            raise off_the_sheet(calculation, self.wanted(), route)
        value = calculation.value
        if value not in route.numbers:
            raise Refusal(f"There is no box for {value}.", "no_box")
        if calculation.signs and value == number and number not in match.sheet.open:
            raise Refusal(f"{number} is already crossed.", "right_but_crossed", number=number)
        match.cross_with(number, calculation, row, touch.places)

    def computer_touch(self, level: Level) -> Touch | None:
        if (move := self._computer_move(level)) is None:
            return None
        match, number, group = self.match, move.numbers[0], move.groups[0]
        terms, signs = calculation_for(number, group, group, match.route)
        places = places_of(terms, match.dice, match.free_places)
        return Touch(places, number, ROWS.index(open_row(match.sheet, number)), signs)

    def computer_taps(self, level: Level) -> int:
        move = self._computer_move(level)
        return len(move.numbers) if move else 0

    def _computer_move(self, level: Level) -> Move | None:
        match = self.match
        sheet, dice = match.sheet, match.unused_dice
        if level == "own":
            left = without(match.intended[1], match.now.pieces.numbers)
            return next((m for m in match.legal_moves() if m.numbers == left), None)
        choose = Computer("Computer", level=level).choose
        # The computer keeps to the move that it chose for the whole roll, unless a cell has crossed
        # something else for it.
        done = match.now.pieces.numbers
        move = choose(Sheet.with_open([*sheet.open, *done], route=sheet.route), match.dice)
        left = without(move.numbers, done) if move else None
        move = next((m for m in match.legal_moves() if m.numbers == left), None)
        return choose(sheet, dice) if move is None and left != () and dice else move

    def last_move(self) -> LastMove | None:
        position = self.match.now.ended or self.match.now
        if not position.pieces.crosses:
            return None
        name, cross = who(self.match.seat_of(position)), position.pieces.crosses[-1]
        news = note("news_crossed", name=name, number=cross.value or 0)
        return LastMove(news, equation(cross) if cross.signs else None)

    def how_to_play(self, *, with_answers: bool) -> HowToPlay:
        route = self.match.route
        dice, known = example_roll(route), None if with_answers else frozenset[Calculation]()
        ways = ways_to_use(Sheet(route=route), dice, range(len(dice)), coached=False, known=known)
        return {
            "rules": note(_RULES.get(route.operations, self.rules_key)),
            "sides": None if route.faces == CLASSIC.faces else list(route.faces),
            "dice": list(dice),
            "lines": asked(ways["lines"], known),
        }

    def review(self, *, with_chances: bool) -> list[PlayerReview]:
        from .everest_review import review_view  # Most games end without one.

        return review_view(self.match, with_chances=with_chances)
