"""The page that sheets, dice and worksheets are printed on."""

from collections.abc import Sequence

from .._html import text_html
from .._storage.files import PathLike, write_atomically
from .._words import check_language, words

# Every selector starts at the one class, since a notebook applies a style to its whole page.
_STYLE = """
.everest-paper { max-width: 186mm; background: #fff; color: #000;
  font: 9.5pt/1.3 Verdana, "DejaVu Sans", sans-serif; }
.everest-paper .everest-paper-sheet { box-sizing: border-box; min-height: 62mm; padding: 3mm 2mm;
  border-bottom: 1px dashed #000; break-inside: avoid; }
.everest-paper * + .everest-paper-own-page { break-before: page; }
.everest-paper .everest-paper-head { display: flex; justify-content: space-between;
  align-items: baseline; gap: 4mm; overflow-wrap: anywhere; }
.everest-paper .everest-paper-name { min-width: 0; font-size: 15pt; font-weight: bold;
  overflow: hidden; }
.everest-paper .everest-paper-long { font-size: 10pt; }
.everest-paper .everest-paper-boxes { display: grid; gap: 1mm; margin: 2mm 0; direction: ltr; }
.everest-paper .everest-paper-boxes > span { border: 1.2pt solid #000; border-radius: 1.5mm;
  font-size: 16pt; line-height: 11.5mm; text-align: center; }
.everest-paper .everest-paper-boxes > .everest-paper-crossed { border-style: dotted; }
.everest-paper .everest-paper-rules { font-size: 9pt; }
.everest-paper .everest-paper-items { display: grid; gap: 4mm; margin-top: 4mm; font-size: 15pt;
  grid-template-columns: repeat(auto-fill, minmax(min(80mm, 100%), 1fr)); }
.everest-paper .everest-paper-items small { display: inline-block; min-width: 9mm; font-size: 9pt; }
.everest-paper .everest-paper-puzzle { grid-column: 1 / -1; break-inside: avoid; font-size: 11pt; }
.everest-paper .everest-paper-box { display: inline-block; box-sizing: border-box; min-width: 11mm;
  height: 11mm; margin: 0 0.5mm; border: 1.2pt solid #000; border-radius: 1.5mm; font-size: 15pt;
  line-height: 10mm; text-align: center; vertical-align: middle; }
.everest-paper .everest-paper-gap { min-width: 17mm; }
.everest-paper svg { display: block; width: 160mm; max-width: 100%; margin: 3mm auto; }
"""
# Four sheets of 62 mm fit inside these margins on both A4 and Letter.
_PAGE_STYLE = "@page { margin: 12mm; } body { margin: 0; } .everest-paper { margin: auto; }"
_LONG_NAME = 24


class PrintableSheets:
    """One sheet for each name. It shows in a notebook, and `save` writes a page to print."""

    def __init__(self, parts: Sequence[str], names: Sequence[str], language: str) -> None:
        self._parts, self._names, self._language = parts, names, check_language(language)

    def save(self, path: PathLike) -> None:
        """Write one HTML file that needs nothing else. Open it in a browser, and print."""
        write_atomically(path, page_html(self._parts, self._language).encode())

    def __repr__(self) -> str:
        return f"<Printable sheets for {', '.join(self._names) or 'anyone'}>"

    def _repr_html_(self) -> str:
        return preview_html(self._parts, self._language)


def page_html(parts: Sequence[str], language: str) -> str:
    title, body = words(language, "paper")["title"], "\n".join(parts)
    return (
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">\n'
        f"<title>{title}</title>\n<style>{_STYLE}{_PAGE_STYLE}</style>\n"
        f'<main class="everest-paper">\n{body}\n</main>\n</html>\n'
    )


def preview_html(parts: Sequence[str], language: str) -> str:
    title, body = words(language, "paper")["title"], "\n".join(parts)
    return (
        f'<style>{_STYLE}</style><div class="everest-paper" lang="{language}" '
        f'role="group" aria-label="{title}" tabindex="0" '
        f'style="max-height:130mm;overflow:auto">{body}</div>'
    )


def part_html(name: str, title: str, body: str, language: str, *, own_page: bool = False) -> str:
    """One piece to cut off. `name` is text, and the rest is HTML."""
    return (
        f'<div class="everest-paper-sheet{" everest-paper-own-page" * own_page}" lang="{language}" '
        f'dir="{words(language, "board")["direction"]}"><div class="everest-paper-head">'
        f'<bdi class="everest-paper-name{" everest-paper-long" * (len(name) > _LONG_NAME)}">'
        f"{text_html(name)}</bdi><b>{title}</b></div>{body}</div>"
    )


def boxes_html(rows: Sequence[Sequence[tuple[int, bool]]]) -> str:
    """Each box is its number, and whether it is crossed."""
    crossed = '<span class="everest-paper-crossed">✕</span>'
    boxes = "".join(crossed if is_off else f"<span>{n}</span>" for row in rows for n, is_off in row)
    columns = f"grid-template-columns:repeat({len(rows[0])},minmax(0,24mm))"
    return f'<div class="everest-paper-boxes" style="{columns}">{boxes}</div>'


def left_to_right(html: str, language: str) -> str:
    is_mirrored = words(language, "board")["direction"] == "rtl"
    return f'<span dir="ltr">{html}</span>' if is_mirrored else html
