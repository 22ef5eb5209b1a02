"""Help Your Neighbour's board."""

from ..._rules.calculation import Calculation
from ..._rules.dice import FACES
from ..._rules.errors import Refusal
from ..._rules.help_your_neighbour import COUNTERS, NeighboursMatch
from ..._rules.players import Level
from ..hints import Known, line, panel, part, way
from ..messages.game import Neighbour, NeighboursView
from ..messages.parts import Equation, Hints, Note, Part, equation, note, who
from .board import Board, LastMove, Touch


class NeighboursBoard(Board[NeighboursMatch]):
    rules = NeighboursMatch
    rules_key = "rules_help-your-neighbour"
    picking = "dice"
    unfinished = "answer"

    def _owner(self, place: int) -> int | None:
        return self.match.owner(self.match.dice[place])

    def _neighbours(self) -> list[Neighbour]:
        match = self.match
        before = match.log.states[-2 if match.is_over else -1].pieces.counters
        after = match.counters_after(self.faces(match.now.pieces.handed))
        return [
            {
                "faces": [face for face in FACES if match.owner(face) == seat],
                "counters": has,
                "subtraction": _subtraction(had, has) if has < had else None,
            }
            for seat, (had, has) in enumerate(zip(before, after, strict=True))
        ]

    def view(self) -> NeighboursView:
        neighbours = self._neighbours()
        pot = sum(COUNTERS - neighbour["counters"] for neighbour in neighbours)
        return {"game": "help-your-neighbour", "neighbours": neighbours, "pot": pot}

    def climbs(self) -> list[tuple[int, int]]:
        return [(COUNTERS - each["counters"], COUNTERS) for each in self._neighbours()]

    def used(self) -> list[int]:
        left = self.match.to_hand_over()
        return [place for place in range(len(self.match.dice)) if place not in left]

    def hints(self, *, coached: bool, known: Known, can_pick: bool) -> Hints:
        places = [p for p in range(len(self.match.dice)) if p not in self.match.now.pieces.handed]
        return panel(note("ways_own"), [line(self._part(place)) for place in places])

    def _part(self, place: int) -> Part:
        seat, die = self._owner(place), Calculation(self.faces([place]))
        if seat is None:
            return part(die, [place], note("blocked_spare"))
        unknown = way(die, [place]) | {"equation": equation(die, solved=False)}
        return {"ways": [unknown], "owner": seat}

    def task(self, *, has_moved: bool) -> Note:
        return note("ask_neighbour_more" if has_moved else "ask_neighbour")

    def stuck(self) -> Note:
        return note("no_owner")

    def can_go_on(self) -> bool:
        return bool(self.match.to_hand_over())

    def tap(self, touch: Touch) -> None:
        match = self.match
        theirs = [place for place in match.to_hand_over() if self._owner(place) == touch.target]
        places = touch.places or theirs[:1]
        if not places:
            raise Refusal("No dice are picked.", "pick_die")
        if not set(places) <= set(theirs):
            raise Refusal("That player doesn't own that face.", "wrong_owner")
        for place in places:
            match.hand_over(place)
        if not self.can_go_on() and 0 in match.counters_after(match.dice):
            match.end_turn()  # The winner shouldn't have to wait for a button.

    def computer_touch(self, level: Level) -> Touch | None:
        for place in self.match.to_hand_over():
            return Touch([place], self._owner(place) or 0)
        return None

    def computer_taps(self, level: Level) -> int:
        return len(self.match.to_hand_over())

    def last_move(self) -> LastMove | None:
        if not (handed := self.match.now.pieces.handed):
            return None
        seat = self._owner(handed[-1]) or 0
        neighbour = self._neighbours()[seat]
        news = note("news_handed", name=who(seat), count=neighbour["counters"])
        return LastMove(news, neighbour["subtraction"])


def _subtraction(had: int, has: int) -> Equation:
    return {"terms": [had, had - has], "signs": ["-"], "answer": has}
