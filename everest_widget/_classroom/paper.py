"""Sheets to print, for playing with real dice and a pencil."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .._html import text_html
from .._keys import PaperKey
from .._rules.checks import sequence
from .._rules.dice import listed
from .._rules.move import example_roll
from .._rules.players import check_name
from .._rules.route import CLASSIC, Route, RouteLike, check_route, name_of
from .._rules.sheet import Sheet, drawn_rows
from .._rules.splits import ways_to_make
from .._storage.files import PathLike, write_atomically
from .._tables.route_choices import TITLES
from .._words import check_language, words

# Every selector starts at the one class, since a notebook applies a style to its whole page.
_STYLE = """
.everest-paper { max-width: 186mm; background: #fff; color: #000;
  font: 9.5pt/1.3 Verdana, "DejaVu Sans", sans-serif; }
.everest-paper .everest-paper-sheet { box-sizing: border-box; min-height: 62mm; padding: 3mm 2mm;
  border-bottom: 1px dashed #000; break-inside: avoid; }
.everest-paper .everest-paper-head { display: flex; justify-content: space-between;
  align-items: baseline; gap: 4mm; }
.everest-paper .everest-paper-name { min-width: 0; font-size: 15pt; font-weight: bold;
  overflow: hidden; overflow-wrap: anywhere; }
.everest-paper .everest-paper-long { font-size: 10pt; }
.everest-paper .everest-paper-boxes { display: grid; gap: 1mm; margin: 2mm 0; direction: ltr; }
.everest-paper .everest-paper-boxes > span { border: 1.2pt solid #000; border-radius: 1.5mm;
  font-size: 16pt; line-height: 11.5mm; text-align: center; }
.everest-paper .everest-paper-rules { font-size: 9pt; }
"""
# Four sheets of 62 mm fit inside these margins on both A4 and Letter.
_PAGE_STYLE = "@page { margin: 12mm; } body { margin: 0; } .everest-paper { margin: auto; }"
_LONG_NAME = 24
_CROSSING: dict[str, PaperKey] = {"+": "cross", "+-": "cross_minus", "*": "cross_times"}


class PaperSheet(NamedTuple):
    name: str
    route: Route
    language: str


class PrintableSheets:
    """One sheet for each name. It shows in a notebook, and `save` writes a page to print."""

    def __init__(self, sheets: list[PaperSheet], language: str) -> None:
        self._sheets, self._language = sheets, check_language(language)

    def save(self, path: PathLike) -> None:
        """Write one HTML file that needs nothing else. Open it in a browser, and print."""
        write_atomically(path, page_html(self._sheets, self._language).encode())

    def __repr__(self) -> str:
        return f"<Printable sheets for {', '.join(sheet.name for sheet in self._sheets)}>"

    def _repr_html_(self) -> str:
        return preview_html(self._sheets, self._language)


def page_html(sheets: list[PaperSheet], language: str) -> str:
    title, body = words(language, "paper")["title"], "\n".join(map(_sheet_html, sheets))
    return (
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">\n'
        f"<title>{title}</title>\n<style>{_STYLE}{_PAGE_STYLE}</style>\n"
        f'<main class="everest-paper">\n{body}\n</main>\n</html>\n'
    )


def preview_html(sheets: list[PaperSheet], language: str) -> str:
    title, body = words(language, "paper")["title"], "\n".join(map(_sheet_html, sheets))
    return (
        f'<style>{_STYLE}</style><div class="everest-paper" lang="{language}" '
        f'role="group" aria-label="{title}" tabindex="0" '
        f'style="max-height:130mm;overflow:auto">{body}</div>'
    )


def _sheet_html(sheet: PaperSheet) -> str:
    name, route, language = sheet
    boxes = "".join(f"<span>{n}</span>" for row in drawn_rows(Sheet(route=route)) for n, _ in row)
    columns = f"grid-template-columns:repeat({len(route.numbers)},minmax(0,24mm))"
    rules = "".join(f"<div>{rule}</div>" for rule in _rules(route, language))
    return (
        f'<div class="everest-paper-sheet" lang="{language}" '
        f'dir="{words(language, "board")["direction"]}"><div class="everest-paper-head">'
        f'<bdi class="everest-paper-name{" everest-paper-long" * (len(name) > _LONG_NAME)}">'
        f"{text_html(name)}</bdi><b>{_title(route, language)}</b></div>"
        f'<div class="everest-paper-boxes" style="{columns}">{boxes}</div>'
        f'<div class="everest-paper-rules">{rules}</div></div>'
    )


def _title(route: Route, language: str) -> str:
    say = words(language, "board")
    if route == CLASSIC or not (name := name_of(route)):
        return str(say["everest"])
    return f"{say['everest']}: {say[TITLES[name]]}"


def _rules(route: Route, language: str) -> list[str]:
    say, dice = words(language, "paper"), example_roll(route)
    roll, example = say["roll"], say["example"]
    if route.faces != CLASSIC.faces:
        pairs = [p for p in zip(CLASSIC.faces, route.faces, strict=True) if p[0] != p[1]]
        sides = ", ".join(f"{side}→{face}" for side, face in pairs)
        roll += f" {say['sides']} <b>{_in_order(sides, language)}</b>"
    if route != CLASSIC:
        ways = [way for number in route.numbers for way in ways_to_make(number, dice, route)]
        way = min(ways, key=lambda way: (len(way.terms) != 2, way.operation == "+"))
        text = f"{way} = {way.value}" if way.signs else str(way)
        example = say["route_example"].format(
            dice=_in_order(listed(dice), language), sum=_in_order(text, language)
        )
    return [roll, say[_CROSSING[route.operations]], example, say["win"]]


def _in_order(numbers: str, language: str) -> str:
    is_mirrored = words(language, "board")["direction"] == "rtl"
    return f'<span dir="ltr">{numbers}</span>' if is_mirrored else numbers


def printable_sheets(
    names: Iterable[str],
    *,
    language: str = "en",
    route: RouteLike | Mapping[str, RouteLike] = "classic",
) -> PrintableSheets:
    """A named paper sheet for each pupil, with the rules in brief, four to a page.

    `route` is one for all, or a mapping from every name to a route.
    """
    pupils = tuple(map(check_name, sequence(names, "The names", "['Ada', 'Emil']")))
    if not pupils:
        raise ValueError("There are no names to print sheets for.")
    routes = route if isinstance(route, Mapping) else dict.fromkeys(pupils, route)
    if missing := [name for name in pupils if name not in routes]:
        raise ValueError(f"route has no route for {missing[0]!r}. Give one for every name.")
    sheets = [PaperSheet(name, check_route(routes[name]), language) for name in pupils]
    return PrintableSheets(sheets, language)
