"""Plain HTML pictures, for wherever there is no live widget.

They are tables with inline styles because notebook viewers strip SVG and style sheets.
"""

from collections.abc import Iterable

from ._rules.dice import listed
from ._rules.sheet import Sheet, drawn_rows

_BOX = "border:1px solid #8894a4;padding:3px 0;width:2em;text-align:center;"


def boxes_html(rows: Iterable[Iterable[tuple[int, bool]]]) -> str:
    """Rows of numbered boxes, each open or crossed."""
    body = "".join(f"<tr>{''.join(_box(*box) for box in row)}</tr>" for row in rows)
    return f'<table style="border-collapse:collapse;margin:2px 0 10px">{body}</table>'


def sheet_html(sheet: Sheet) -> str:
    return boxes_html(drawn_rows(sheet))


def dice_html(dice: Iterable[int] | None) -> str:
    return f"<p>🎲 {listed(dice or ())}</p>"


def _box(number: int, crossed: bool) -> str:
    if crossed:
        return f'<td style="{_BOX}background:#dde2e9;color:#566070"><s>{number}</s></td>'
    return f'<td style="{_BOX}background:#fff;color:#16202e"><b>{number}</b></td>'


def counters_html(count: int) -> str:
    return f"<p>{'●' * count} {count}</p>"


def text_html(text: str) -> str:
    """Text that stays text: MathJax would otherwise typeset a name such as `$x$`."""
    from html import escape  # Its table of entities would slow the package's import.

    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def player_html(name: str, note: str, body: str) -> str:
    return f"<div><b><bdi>{text_html(name)}</bdi></b> {note}{body}</div>"
