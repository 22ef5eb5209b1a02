"""The class report as a notebook shows it."""

from collections.abc import Iterable
from html import escape

from ..._html import text_html
from ..._keys import ReportKey
from ..._pupil.drawing import map_html, what_to_do, why_they_miss
from ..._pupil.together import small_groups
from ..._rules.calculation import WRITTEN, Sign
from ..._words import words
from ..tasks import Grid, mark, score
from ..tries import TryRow
from .results import Results, signs_to_list
from .source import Source

Words = dict[ReportKey, str]

# Text takes the theme's colour. A shaded cell sets both of its own, and so suits any theme.
_STYLE = """
.everest-report { max-width: 60em; font-size: 14px; line-height: 1.4; }
div.everest-report h3 { font-size: 1.15em; font-weight: bold; margin: 1.2em 0 0.3em; }
div.everest-report p { margin: 0.4em 0; }
div.everest-report table { border-collapse: collapse; table-layout: auto; margin: 0.5em 0;
  font-size: 1em; color: inherit; }
div.everest-report table tbody tr:nth-child(n) { background: none; }
div.everest-report table :is(th, td) { border: 1px solid #8894a4; padding: 0.3em 0.6em;
  text-align: left; max-width: none; }
div.everest-report .everest-report-facts :is(th, td) { text-align: center; }
div.everest-report .everest-report-facts td { min-width: 3.5em; }
.everest-report-scroll { overflow-x: auto; contain: inline-size; }
.everest-report-pupils tbody th { min-width: 7em; }
.everest-report-fact { display: inline-block; margin: 1px 0; padding: 0 0.4em;
  border-radius: 0.3em; background: #8894a433; }
"""
_RIGHT, _WRONG = "background:#e6f1fb;color:#16202e", "background:#f7a552;color:#16202e"
_COLUMNS: tuple[ReportKey, ...] = ("pupil", "tried", "first_right", "to_practise", "unused")
_FACTS_FOR_A_PUPIL = 5


def report_html(source: Source, pupils: list[Results], grids: list[Grid], language: str) -> str:
    say = words(language, "report")
    parts = [f"<h2>{say['title']}</h2><p>{summary(source, len(pupils), say)}</p>"]
    for name in source.namesakes:
        parts.append(f"<p>{say['namesakes'].format(name=f'<bdi>{text_html(name)}</bdi>')}</p>")
    if source.skipped:
        items = (
            f"<li>{say[cause].format(file=f'<bdi>{text_html(name)}</bdi>')}</li>"
            for name, cause in source.skipped
        )
        parts.append(f"<h3>{say['skipped']}</h3><ul>{''.join(items)}</ul>")
    parts += [_grid(grid, say) for grid in grids if grid.has_answers]
    if pupils:
        parts += [_knowledge(pupils, language), _pupils(pupils, signs_to_list(pupils), say)]
    body = "".join(parts)
    return f'<style>{_STYLE}</style><div class="everest-report" lang="{language}">{body}</div>'


def summary(source: Source, pupils: int, say: Words) -> str:
    games, practice, copies = source.counts
    if not games + practice:
        return say["empty"]
    text = say["summary"].format(pupils=pupils, games=games, practice=practice)
    return f"{text} {say['copies'].format(count=copies)}" if copies else text


def right_text(pupil: Results, say: Words) -> str:
    return _share(pupil.right, pupil.first_tries, say)


def _share(part: int, whole: int, say: Words) -> str:
    if not whole:
        return "–"
    return say["share"].format(part=part, whole=whole, percent=round(100 * part / whole))


def right_with(pupil: Results, sign: Sign, say: Words) -> str:
    return f"{say['right_with'].format(sign=WRITTEN[sign])}: {_share_with(pupil, sign, say)}"


def _share_with(pupil: Results, sign: Sign, say: Words) -> str:
    tried, right = pupil.with_sign(sign)
    return _share(right, tried, say)


def _knowledge(pupils: list[Results], language: str) -> str:
    say, known = words(language, "report"), [pupil.knowledge for pupil in pupils]
    names = [f"<bdi>{text_html(pupil.name)}</bdi>" for pupil in pupils]
    groups = (
        f"<li><b>{', '.join(names[at] for at in group.pupils)}</b>: "
        f"{what_to_do(group, language)}</li>"
        for group in small_groups(dict(enumerate(known)))
    )
    why = (
        f"<li><b><bdi>{text_html(pupil.name)}</bdi></b>: {text}</li>"
        for pupil in pupils
        for text in why_they_miss(pupil.knowledge, language)
    )
    lists = {say["why"]: "".join(why), say["small_groups"]: "".join(groups)}
    rest = "".join(f"<h3>{title}</h3><ul>{items}</ul>" for title, items in lists.items() if items)
    return f"<h3>{say['fact_map']}</h3>{map_html(known, language)}{rest}"


def _grid(grid: Grid, say: Words) -> str:
    rows = []
    for name, answers in grid.rows.items():
        nothing = f'<td colspan="{len(answers)}">{say["not_handed_in"]}</td>'
        cells = "".join(map(_mark_cell, answers)) if any(answers) else nothing
        rows.append(f"{_name_cell(name)}{cells}<td>{_share(*score(answers), say)}</td>")
    totals = (_share(*score(item), say) for item in zip(*grid.rows.values(), strict=True))
    rows.append(_name_cell(say["first_right"]) + "".join(f"<td>{t}</td>" for t in (*totals, "")))
    headings = [say["pupil"], *map(text_html, grid.items), say["first_right"]]
    table = _table(escape(grid.label), headings, rows, "everest-report-facts")
    return f"<h3><bdi>{text_html(grid.label)}</bdi></h3>{table}"


def _mark_cell(row: TryRow | None) -> str:
    shade = (_RIGHT if row.is_right else _WRONG) if row else ""
    return f'<td style="{shade}">{mark(row)}</td>'


def _name_cell(name: str) -> str:
    return f'<th scope="row"><bdi>{text_html(name)}</bdi></th>'


def _pupils(pupils: list[Results], signs: list[Sign], say: Words) -> str:
    rows = (
        f"{_name_cell(pupil.name)}<td>{pupil.answers}</td>"
        f"<td>{right_text(pupil, say)}</td><td>{_to_practise(pupil, say)}</td>"
        f"<td>{pupil.unused}</td>"
        + "".join(f"<td>{_share_with(pupil, sign, say)}</td>" for sign in signs)
        for pupil in pupils
    )
    headings = [say[key] for key in _COLUMNS]
    headings += [say["right_with"].format(sign=WRITTEN[sign]) for sign in signs]
    table = _table(say["pupils"], headings, rows, "everest-report-pupils")
    return f"<h3>{say['pupils']}</h3><p>{say['pupils_help']}</p>{table}"


def _to_practise(pupil: Results, say: Words) -> str:
    facts = [f'<span class="everest-report-fact">{f}</span>' for f in pupil.to_practise()]
    text, rest = " ".join(facts[:_FACTS_FOR_A_PUPIL]), len(facts) - _FACTS_FOR_A_PUPIL
    return say["and_more"].format(facts=text, count=rest) if rest > 0 else text or "–"


def _table(name: str, headings: list[str], rows: Iterable[str], style: str) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return (
        f'<div class="everest-report-scroll" role="group" aria-label="{name}" tabindex="0">'
        f'<table class="{style}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )
