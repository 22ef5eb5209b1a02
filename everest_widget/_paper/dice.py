"""Three dice to cut out and fold, for a route whose faces no ordinary die has."""

from .._rules.dice import DICE_COUNT, Dice, listed
from .._words import words
from .page import part_html

_SIDE, _TAB = 22, 6  # Millimetres.
# The net is a cross that lies on its side: four squares in a row, and one above and below.
_SQUARES = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
# For each of the seven seams: a corner of the tab's edge, the way along it, and the way out.
_TABS = (
    *(((x, 1), (1, 0), (0, -1)) for x in (0, 2, 3)),
    *(((x, 2), (1, 0), (0, 1)) for x in (0, 2, 3)),
    ((4, 1), (0, 1), (1, 0)),
)


def dice_html(faces: Dice, language: str) -> str:
    say, height = words(language, "paper"), 3 * _SIDE + 4
    nets = "".join(
        f'<g transform="translate(30 {2 + die * height})">{_net(faces)}</g>'
        for die in range(DICE_COUNT)
    )
    picture = (
        f'<svg viewBox="0 0 160 {DICE_COUNT * height}" role="img" aria-label="{listed(faces)}" '
        f'fill="none" stroke="#000" stroke-width="0.3">{nets}</svg>'
    )
    body = f'<div class="everest-paper-rules">{say["dice_how"]}</div>{picture}'
    title = f'<span dir="ltr">{listed(faces)}</span>'
    return part_html(say["dice_title"], title, body, language, own_page=True)


def _net(faces: Dice) -> str:
    parts = []
    for (x, y), face in zip(_SQUARES, faces, strict=True):
        # Or each is the other upside down.
        line = ' text-decoration="underline"' * (face in (6, 9))
        parts.append(
            f'<rect x="{x * _SIDE}" y="{y * _SIDE}" width="{_SIDE}" height="{_SIDE}"/>'
            f'<text x="{(x + 0.5) * _SIDE}" y="{(y + 0.7) * _SIDE}" font-size="12" fill="#000" '
            f'stroke="none" text-anchor="middle"{line}>{face}</text>'
        )
    for (x, y), (along_x, along_y), (out_x, out_y) in _TABS:
        corners = ((0, 0), (_TAB, _TAB), (_SIDE - _TAB, _TAB), (_SIDE, 0))
        points = " ".join(
            f"{x * _SIDE + a * along_x + b * out_x},{y * _SIDE + a * along_y + b * out_y}"
            for a, b in corners
        )
        parts.append(f'<polyline points="{points}"/>')
    return "".join(parts)
