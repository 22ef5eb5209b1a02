"""The model in words, and the fact map as HTML for a notebook, the report and paper."""

from collections.abc import Collection
from typing import cast

from .._keys import BoardKey, ReportKey
from .._rules.calculation import WRITTEN, with_answer
from .._words import words
from .fact_table import FactTable
from .knowledge import STATES, Knowledge
from .patterns import patterns
from .together import Group, tables

_MOST_EVIDENCE = 5
# By state. Each has a sign as well as a colour.
MARKS = ("", "○", "●", "★")
_COLOURS = ("#fff", "#ffe2c2", "#d5e8fb", "#a9e3b4")
_CELL = (
    "border:1px solid #8894a4;padding:0;width:1.7em;height:1.6em;text-align:center;color:#16202e;"
)


def state_name(state: int, language: str) -> str:
    return str(words(language, "board")[cast(BoardKey, _key("state_", STATES[state]))])


def why_they_miss(knowledge: Knowledge, language: str) -> list[str]:
    """For a teacher: each pattern, with the last answers that show it."""
    return [
        f"{words(language, 'report')[cast(ReportKey, _key('pattern_', name))]}: "
        + ", ".join(
            with_answer(miss.question, miss.answer).replace(" ", "\u00a0")
            for miss in misses[-_MOST_EVIDENCE:]
        )
        for name, misses in patterns(knowledge).items()
    ]


def what_to_do(group: Group, language: str) -> str:
    advice = words(language, "report")[cast(ReportKey, _key("advice_", group.need))]
    return advice.format(facts=", ".join(group.facts))


def _key(start: str, name: str) -> str:
    return start + name.replace(" ", "_")


def map_html(pupils: Collection[Knowledge], language: str) -> str:
    drawn = "".join(_table(each, len(pupils) > 1, language) for each in tables(pupils))
    key = " ".join(
        f'<span style="{_CELL}display:inline-block;background:{_COLOURS[state]}">'
        f"{MARKS[state]}&#8203;</span> {state_name(state, language)}&emsp;"
        for state in reversed(range(len(STATES)))
    )
    if any(each["sign"] == "-" for each in tables(pupils)):
        key += f"<br>{words(language, 'board')['map_minus']}"
    about = f"<p>{words(language, 'report')['map_of_many']}</p>" if len(pupils) > 1 else ""
    return f'<div style="display:flex;flex-wrap:wrap;gap:0 0.5em">{drawn}</div><p>{key}</p>{about}'


def _table(table: FactTable, is_many: bool, language: str) -> str:
    sign, heading = table["sign"], f'style="{_CELL}background:#eef1f5"'
    across, down = ("<small>=</small>", "−") if sign == "-" else ("", "")
    rows = [
        "".join(
            f"<th {heading}>{text}</th>"
            for text in (WRITTEN[sign], *(f"{across}{n}" for n in table["sides"]))
        )
    ]
    for side, cells in zip(table["sides"], table["cells"], strict=True):
        rows.append(f"<th {heading}>{down}{side}</th>")
        for question, state, not_yet in cells:
            count = f"<small>{not_yet}</small>" if is_many and not_yet else ""
            rows[-1] += (
                f'<td title="{question}: {state_name(state, language)}" '
                f'style="{_CELL}background:{_COLOURS[state]}">{MARKS[state]}{count}</td>'
            )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table dir="ltr" style="border-collapse:collapse;margin:0.3em 0">{body}</table>'
