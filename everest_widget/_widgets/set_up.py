"""The set-up screen: what it offers, and the game that it starts."""

from typing import Any

from .._rules.dice import check_seed
from .._rules.dice_game import DiceGame
from .._rules.errors import Refusal
from .._rules.everest import Game, check_start
from .._rules.games import GAMES
from .._rules.players import MOST_PLAYERS, Player
from .._rules.sheet import Sheet, open_rows
from . import messages
from .boards import BOARDS


class SetUp:
    """A seed or a sheet from the cell holds for every game that is started here."""

    def __init__(self, seed: int | None, sheet: Sheet | None) -> None:
        self._seed = None if seed is None else check_seed(seed)
        self._sheet = check_start(sheet)
        rows = len(open_rows(self._sheet))
        self._short = rows == 1 if self._sheet == Sheet(rows=rows) else None

    def view(self) -> messages.SetUp:
        games: list[messages.GameChoice] = [
            {"game": g._kind, "fewest": g._fewest_players, "levels": list(BOARDS[g._kind].levels)}
            for g in GAMES
        ]
        return {"games": games, "most": MOST_PLAYERS, "short": self._short}

    def start(self, start: messages.Start, *, locked: bool) -> DiceGame[Any]:
        kind = next((game for game in GAMES if game._kind == start["game"]), None)
        seated = [
            Player(seat["name"].strip(), None if seat["who"] == "person" else seat["who"])
            for seat in start["players"]
        ]
        if kind is None or start["youngest"] not in range(len(seated) or 1):
            raise Refusal("There is no such game or seat.")
        players = seated[start["youngest"] :] + seated[: start["youngest"]]
        if kind is not Game:
            return kind._begin(players, check_seed(self._seed), None)
        is_fixed = locked or self._short is None
        sheet = self._sheet if is_fixed else Sheet(rows=1 if start["short"] else 2)
        return Game(players, seed=self._seed, sheet=sheet)
