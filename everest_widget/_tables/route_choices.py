"""The routes that a set-up screen offers: the five named ones, and any from the cell or a file."""

from collections.abc import Iterable

from .._keys import BoardKey
from .._rules.errors import Refusal
from .._rules.route import ROUTES, Route, RouteName, name_of, signs_of
from .messages.parts import Note, RouteChoice, note

TITLES: dict[RouteName, BoardKey] = {
    "ten": "route_ten",
    "classic": "route_classic",
    "teens": "route_teens",
    "minus": "route_minus",
    "times": "route_times",
}


class RouteChoices:
    def __init__(self, routes: Iterable[Route]) -> None:
        own = dict.fromkeys(route for route in routes if not name_of(route))
        self._routes: dict[str, Route] = {name: ROUTES[name] for name in ROUTES}
        self._routes |= {f"own-{number}": route for number, route in enumerate(own, 1)}

    def view(self) -> list[RouteChoice]:
        routes = self._routes.items()
        return [{"id": key, "title": _title(each), "signs": signs_of(each)} for key, each in routes]

    def id_of(self, route: Route) -> str:
        return name_of(route) or next(key for key, each in self._routes.items() if each == route)

    def chosen(self, key: str) -> Route:
        if key not in self._routes:
            raise Refusal("There is no such route.")
        return self._routes[key]


def _title(route: Route) -> Note:
    if name := name_of(route):
        return note(TITLES[name])
    return note("route_own", lowest=route.numbers[0], highest=route.numbers[-1])
