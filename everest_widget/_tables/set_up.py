"""The set-up screen: what it offers, and the match that it starts."""

from collections.abc import Mapping
from typing import Any, cast

from .._keys import BoardKey
from .._rules.dice import check_seed, next_seed
from .._rules.errors import Refusal
from .._rules.match import Match
from .._rules.players import (
    CLIMBERS,
    Climber,
    Player,
    check_count,
    check_players,
    name_key,
    with_free_climbers,
)
from .._rules.route import CLASSIC
from .._rules.sheet import (
    Sheet,
    Starts,
    check_start,
    is_fresh,
    open_rows,
    require_sheet,
    setting_of,
)
from .._words import words
from .boards import BOARDS
from .boards.board import Board
from .messages.commands import NewSeat, Start
from .messages.game import GameChoice, GameName, SetUpView
from .route_choices import RouteChoices
from .viewer import Viewer


class SetUp:
    """The cell's seed applies to every game started here. Its sheets are only suggested.

    The sheets are fixed too if the board is locked, or if a sheet is a posed position.
    """

    def __init__(self, seed: int | None, sheet: Starts) -> None:
        self._seed = check_seed(seed)
        by_name = sheet if isinstance(sheet, Mapping) else {}
        self._by_name = {name: check_start(require_sheet(each)) for name, each in by_name.items()}
        first = next(iter(self._by_name.values()), None)
        # For a name that has no sheet of its own.
        self._sheet = Sheet(rows=len(open_rows(first))) if first else check_start(sheet or None)
        self._sheets = (self._sheet, *self._by_name.values())
        self._is_posed = not all(map(is_fresh, self._sheets))
        self.is_linked = False  # Whether a link has named the sheet.
        id_of = self._routes(None).id_of
        self.routes_by_name = [(name, id_of(each.route)) for name, each in self._by_name.items()]

    def start(self, start: Start, last: Match[Any] | None, viewer: Viewer) -> Match[Any]:
        seats, first = start["players"], start["youngest"]
        if start["game"] not in self._games(locked=viewer.locked) or first not in range(
            len(seats) or 1
        ):
            raise Refusal("There is no such game or seat.")
        rules = BOARDS[start["game"]].rules
        check_count(len(seats), rules.fewest_players)
        seats = _filled_in(seats, viewer.language)
        seats = seats[first:] + seats[:first]
        players = check_players(list(map(_player, seats)), rules.fewest_players)
        routes, sheets = self._routes(last), {}
        for player, seat in zip(players, seats, strict=True):
            sheet = self._by_name.get(player.name, self._sheet)
            if not (viewer.locked or self._is_posed):
                route = routes.chosen(seat["route"]) if "route" in seat else sheet.route
                sheet = Sheet(rows=1 if start["short"] else 2, route=route)
            sheets[player.name] = sheet
        match, climbers = rules(players, self._seed, sheets), tuple(s["climber"] for s in seats)
        if climbers != CLIMBERS[: len(climbers)]:
            match.climbers = climbers
        return match

    def allowed_settings(self, *, locked: bool) -> list[str]:
        """Those that a locked link allows a game. With no such link, the list is empty."""
        if not (locked and self.is_linked):
            return []
        return [setting_of([self._sheet])] + [""] * (self._sheet.route == CLASSIC)

    def with_linked_sheet(self, match: Match[Any]) -> Match[Any]:
        again = type(match)(match.players, next_seed(match.seed), self._sheet)
        again.climbers = match.climbers
        return again

    def _games(self, *, locked: bool) -> dict[str, type[Board[Any]]]:
        """The other games have no route, and so would break a lock on one."""
        needs_sheets = locked and self.is_linked and self._sheet.route != CLASSIC
        return {
            game: each for game, each in BOARDS.items() if each.rules.has_sheets or not needs_sheets
        }

    def _routes(self, last: Match[Any] | None) -> RouteChoices:
        sheets = (*self._sheets, *(last.start_sheets if last else ()))
        return RouteChoices(sheet.route for sheet in sheets)

    def view(self, last: Match[Any] | None, *, locked: bool) -> SetUpView:
        """It suggests the length and the routes of the `last` match."""
        routes, may_choose = self._routes(last), not (locked or self._is_posed)
        sheets = last.start_sheets if last else ()
        is_short = len(open_rows(sheets[0] if sheets else self._sheet)) == 1
        own = {p.level for p in last.players if p.level == "own"} if last else ()
        games: list[GameChoice] = [
            {
                "game": cast(GameName, game),
                "levels": [*board.levels, *(own if board.rules.has_sheets else ())],
                "fewest": board.rules.fewest_players,
                "chooses_sheets": may_choose and board.rules.has_sheets,
            }
            for game, board in self._games(locked=locked).items()
        ]
        return {
            "games": games,
            "climbers": list(CLIMBERS),
            "short": is_short,
            "routes": routes.view(),
            "route": routes.id_of(self._sheet.route),
            "seat_routes": [routes.id_of(sheet.route) for sheet in sheets],
        }


def climber_name(climber: Climber, language: str) -> str:
    return str(words(language, "board")[cast(BoardKey, f"climber_{climber}")])


def _filled_in(seats: list[NewSeat], language: str) -> list[NewSeat]:
    """Each seat gets a climber, and an empty name is the climber's."""
    taken = {name_key(seat["name"]) for seat in seats}
    climbers, filled = with_free_climbers([seat.get("climber") for seat in seats]), []
    for seat, climber in zip(seats, climbers, strict=True):
        own = climber_name(climber, language)
        names = (own, *(f"{own} {number}" for number in range(2, len(seats) + 1)))
        spare = next((name for name in names if name_key(name) not in taken), own)
        name = seat["name"] if name_key(seat["name"]) else spare
        filled.append(seat | {"name": name, "climber": climber})
    return filled


def _player(seat: NewSeat) -> Player:
    return Player(seat["name"].strip(), None if seat["who"] == "person" else seat["who"])
