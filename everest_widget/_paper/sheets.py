"""Sheets to print, for playing with real dice and a pencil."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from .._keys import BoardKey, PaperKey
from .._rules.checks import sequence
from .._rules.dice import listed
from .._rules.move import example_roll
from .._rules.players import check_name
from .._rules.route import CLASSIC, Route, RouteLike, check_route, name_of
from .._rules.sheet import Sheet, drawn_rows
from .._rules.splits import ways_to_make
from .._words import check_language, words
from .dice import dice_html
from .page import PrintableSheets, boxes_html, left_to_right, part_html

_CROSSING: dict[str, PaperKey] = {"+": "cross", "+-": "cross_minus", "*": "cross_times"}


class PaperSheet(NamedTuple):
    name: str
    route: Route
    language: str


def sheet_parts(sheets: Sequence[PaperSheet]) -> list[str]:
    """The sheets, and then a page of dice for each set of faces that ordinary dice lack."""
    languages = {sheet.route.faces: sheet.language for sheet in reversed(sheets)}
    dice = [dice_html(*each) for each in sorted(languages.items()) if each[0] != CLASSIC.faces]
    return [*map(_sheet_html, sheets), *dice]


def game_html(route: Route, language: str) -> str:
    """The boxes, and the rules in brief."""
    rules = "".join(f"<div>{rule}</div>" for rule in _rules(route, language))
    boxes = boxes_html(drawn_rows(Sheet(route=route)))
    return f'{boxes}<div class="everest-paper-rules">{rules}</div>'


def _sheet_html(sheet: PaperSheet) -> str:
    name, route, language = sheet
    return part_html(name, _title(route, language), game_html(route, language), language)


def _title(route: Route, language: str) -> str:
    say = words(language, "board")
    if route == CLASSIC or not (name := name_of(route)):
        return str(say["everest"])
    return f"{say['everest']}: {say[cast(BoardKey, f'route_{name}')]}"


def _rules(route: Route, language: str) -> list[str]:
    say, dice = words(language, "paper"), example_roll(route)
    roll, example = say["roll"], say["example"]
    if route.faces != CLASSIC.faces:
        pairs = [p for p in zip(CLASSIC.faces, route.faces, strict=True) if p[0] != p[1]]
        sides = ", ".join(f"{side}→{face}" for side, face in pairs)
        roll += f" {say['sides']} <b>{left_to_right(sides, language)}</b>"
    if route != CLASSIC:
        ways = [way for number in route.numbers for way in ways_to_make(number, dice, route)]
        way = min(ways, key=lambda way: (len(way.terms) != 2, way.operation == "+"))
        text = f"{way} = {way.value}" if way.signs else str(way)
        example = say["route_example"].format(
            dice=left_to_right(listed(dice), language), sum=left_to_right(text, language)
        )
    return [roll, say[_CROSSING[route.operations]], example, say["win"]]


def printable_sheets(
    names: Iterable[str],
    *,
    language: str = "en",
    route: RouteLike | Mapping[str, RouteLike] = "classic",
) -> PrintableSheets:
    """A named paper sheet for each pupil, with the rules in brief, four to a page.

    `route` is one for all, or a mapping from every name to a route. Dice to cut out follow, if a
    route needs them.
    """
    pupils = tuple(map(check_name, sequence(names, "The names", "['Ada', 'Emil']")))
    if not pupils:
        raise ValueError("There are no names to print sheets for.")
    routes = route if isinstance(route, Mapping) else dict.fromkeys(pupils, route)
    if missing := [name for name in pupils if name not in routes]:
        raise ValueError(f"route has no route for {missing[0]!r}. Give one for every name.")
    check_language(language)
    sheets = [PaperSheet(name, check_route(routes[name]), language) for name in pupils]
    return PrintableSheets(sheet_parts(sheets), pupils, language)
