"""A tournament as a notebook shows it."""

from collections.abc import Mapping
from typing import NamedTuple

from .._html import dice_html, sheet_html, text_html
from .._rules.dice import Dice, listed
from .._rules.sheet import Sheet

Pair = tuple[str, str]

_CELL = "text-align:center;padding:0.2em 0.5em;border:1px solid #8894a4;"
_WON, _LOST = "background:#a9e3b4;color:#16202e", "background:#ffe2c2;color:#16202e"


class Result(NamedTuple):
    """The share of their games that the first of a pair won."""

    share: float
    margin: float

    @property
    def is_too_close(self) -> bool:
        return abs(self.share - 0.5) <= self.margin


class Difference(NamedTuple):
    """A position where two players chose differently."""

    sheet: Sheet
    dice: Dice
    ours: tuple[int, ...]
    theirs: tuple[int, ...]
    lead: float  # Of ours, in turns.


def tournament_html(
    turns: Mapping[str, float],
    results: Mapping[Pair, Result],
    differences: Mapping[Pair, Difference | None],
    left_out: Mapping[str, str],
    games: int,
) -> str:
    """`turns` is each player's average, best first."""
    margin = max(each.margin for each in results.values())
    headings = ("", "Turns", *range(1, len(turns) + 1))
    rows = ["".join(f'<th style="{_CELL}">{text}</th>' for text in headings)]
    rows += [
        f'<th style="{_CELL}text-align:left">{place}. {_name(name)}</th>'
        f'<td style="{_CELL}">{mean:.1f}</td>'
        + "".join(_cell(results.get((name, other))) for other in turns)
        for place, (name, mean) in enumerate(turns.items(), 1)
    ]
    parts = [
        f"<p>How often each row beats each column, in {games:,} games, give or take at most "
        f"{100 * margin:.1f}%. ≈ is too close to call.</p>",
        '<div style="overflow-x:auto"><table style="border-collapse:collapse">',
        *(f"<tr>{row}</tr>" for row in rows),
        "</table></div>",
        *(f"<p>⚠ {_name(name)} was left out. {text_html(left_out[name])}</p>" for name in left_out),
        *(_pair(pair, results[pair], each) for pair, each in differences.items()),
    ]
    return "".join(parts)


def _cell(result: Result | None) -> str:
    if not result:
        return f'<td style="{_CELL}"></td>'
    colour = "" if result.is_too_close else _WON if result.share > 0.5 else _LOST
    return f'<td style="{_CELL}{colour}">{"≈" * result.is_too_close}{result.share:.0%}</td>'


def _pair(pair: Pair, result: Result, difference: Difference | None) -> str:
    a, b = map(_name, pair)
    share = f"{100 * result.share:.1f} ± {100 * result.margin:.1f}%"
    verdict = " Too close to call." * result.is_too_close
    body = "<p>They chose alike in every position that was looked at.</p>"
    if difference:
        sheet, dice, ours, theirs, lead = difference
        cost = f"That cost {b if lead > 0 else a} {abs(lead):.1f} turns, on average."
        moves = f"{a} {_did(ours)}, and {b} {_did(theirs)}."
        body = f"{dice_html(dice)}{sheet_html(sheet)}<p>{moves} {cost}</p>"
    return (
        f'<details style="margin:0.3em 0"><summary style="cursor:pointer">{a} wins {share} '
        f"of the games against {b}.{verdict}</summary>{body}</details>"
    )


def _did(numbers: tuple[int, ...]) -> str:
    return f"crossed {listed(numbers, ' and ')}" if numbers else "passed"


def _name(name: str) -> str:
    return f"<b><bdi>{text_html(name)}</bdi></b>"
