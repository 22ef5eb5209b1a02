"""Help Your Neighbour's board."""

from ..._rules.dice import FACES
from ..._rules.errors import Refusal
from ..._rules.help_your_neighbour import COUNTERS, HelpYourNeighbour
from ..._rules.players import Level
from ..hints import line, part
from ..messages import Hints, Neighbour, NeighboursView, Note, Part, note
from .board import Board, Touch


class NeighboursBoard(Board[HelpYourNeighbour]):
    """The dice are handed out here one by one. The game moves the counters when the turn ends."""

    picking = "dice"
    unfinished = "answer"
    asks = "ask_neighbour"
    stuck = "no_owner"

    def __init__(self, game: HelpYourNeighbour) -> None:
        super().__init__(game)
        self._handed: list[int] = []

    def _owner(self, place: int) -> int | None:
        return self.game._owner(self.dice[place])

    def _to_hand(self) -> list[int]:
        return [place for place in range(len(self.dice)) if place not in self.used()]

    def _neighbours(self) -> list[Neighbour]:
        game = self.game
        before = game._log.positions[-2 if game.is_over else -1].pieces
        after = game._settle(self.faces(self._handed))
        return [
            {
                "faces": [face for face in FACES if game._owner(face) == seat],
                "counters": has,
                "subtraction": f"{had} − {had - has} = {has}" if has < had else "",
            }
            for seat, (had, has) in enumerate(zip(before, after, strict=True))
        ]

    def view(self) -> NeighboursView:
        neighbours = self._neighbours()
        pot = sum(COUNTERS - neighbour["counters"] for neighbour in neighbours)
        return {"game": "help-your-neighbour", "neighbours": neighbours, "pot": pot}

    def used(self) -> list[int]:
        spare = [place for place in range(len(self.dice)) if self._owner(place) is None]
        return spare + self._handed

    def hints(self, *, coached: bool, asking: bool) -> Hints:
        lines = [line(self._part(p)) for p in range(len(self.dice)) if p not in self._handed]
        return {"title": note("ways_own"), "lines": lines, "hidden": 0, "footer": None}

    def _part(self, place: int) -> Part:
        seat, die = self._owner(place), part([self.dice[place]], [place])
        if seat is None:
            return {**die, "blocked": "blocked_spare"}
        return {**die, "answer": f"→ {self.game.players[seat]}"}

    def can_go_on(self) -> bool:
        return bool(self._to_hand())

    def tap(self, touch: Touch) -> None:
        theirs = [place for place in self._to_hand() if self._owner(place) == touch.target]
        places = touch.places or theirs[:1]
        if not places:
            raise Refusal("No dice are picked.", "pick_die")
        if not set(places) <= set(theirs):
            raise Refusal("That player doesn't own that face.", "wrong_owner")
        self._handed += places
        if not self.can_go_on() and 0 in self.game._settle(self.dice):
            self.game.end_turn()  # The winner shouldn't have to wait for a button.

    def take_back(self) -> bool:
        before, self._handed = self._handed, self._handed[:-1]
        return before != self._handed

    def computer_touch(self, level: Level) -> Touch | None:
        for place in self._to_hand():
            return Touch([place], self._owner(place) or 0)
        return None

    def last_move(self) -> tuple[Note, str] | None:
        if not self._handed:
            return None
        seat = self._owner(self._handed[-1]) or 0
        neighbour = self._neighbours()[seat]
        news = note("news_handed", name=self.game.players[seat], count=neighbour["counters"])
        return news, neighbour["subtraction"]
