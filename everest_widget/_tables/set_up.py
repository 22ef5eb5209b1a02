"""The set-up screen: what it offers, and the match that it starts."""

from typing import Any, cast

from .._rules.dice import check_seed
from .._rules.errors import Refusal
from .._rules.match import Match
from .._rules.players import MOST_PLAYERS, Player
from .._rules.sheet import Sheet, check_start, open_rows
from .boards import BOARDS
from .messages.commands import Start
from .messages.game import GameChoice, GameName, SetUpView


class SetUp:
    """A seed or a sheet from the cell holds for every game that is started here."""

    def __init__(self, seed: int | None, sheet: Sheet | None) -> None:
        self._seed = check_seed(seed)
        self._sheet = check_start(sheet)
        self._is_posed = self._sheet != Sheet(rows=len(open_rows(self._sheet)))

    def view(self, last: Match[Any] | None, *, locked: bool) -> SetUpView:
        """It suggests the length of the `last` match."""
        is_short = len(open_rows((last and last.start_sheet) or self._sheet)) == 1
        may_choose = not (locked or self._is_posed)
        games: list[GameChoice] = [
            {
                "game": cast(GameName, game),
                "levels": list(board.levels),
                "short": is_short if may_choose and board.rules.has_sheets else None,
            }
            for game, board in BOARDS.items()
        ]
        return {"games": games, "most": MOST_PLAYERS}

    def start(self, start: Start, *, locked: bool) -> Match[Any]:
        seated = [
            Player(seat["name"].strip(), None if seat["who"] == "person" else seat["who"])
            for seat in start["players"]
        ]
        if start["game"] not in BOARDS or start["youngest"] not in range(len(seated) or 1):
            raise Refusal("There is no such game or seat.")
        players = seated[start["youngest"] :] + seated[: start["youngest"]]
        sheet = self._sheet if locked or self._is_posed else Sheet(rows=1 if start["short"] else 2)
        return BOARDS[start["game"]].rules(players, self._seed, sheet)
