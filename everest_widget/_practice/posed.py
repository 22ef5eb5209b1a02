"""The questions and puzzles that a teacher poses as text."""

import re
from collections.abc import Mapping
from contextlib import suppress

from .._rules.checks import sequence
from .._rules.dice import Dice, check_dice, listed
from .._rules.route import Route, name_of
from .._rules.sheet import Sheet, is_fresh
from .._rules.typed import QUOTE, BadItem, plain, read_typed
from .puzzle import Puzzle
from .questions import Question, question_of

MOST_QUESTIONS = 1000

_NUMBERING = re.compile(r"^\s*(?:\(?(?:\d+|[a-zA-Z])[.)]|[-*•])\s+|^\d+\t")
_POSITION = re.compile(r"\[([\d\s,]+)\]([\d\s,]*)([a-z]*)\s*(?:>\s*(best|win|[\d\s,]+))?")
_BY_LIKELIHOOD = ("classic", "teens", "minus", "times")


def read_questions(texts: object) -> tuple[Question, ...]:
    given = sequence(texts, "questions", '["8 + 7", "9 - 4", "4 x 6"]')
    if not 1 <= len(given) <= MOST_QUESTIONS:
        raise ValueError(f"questions must hold 1 to {MOST_QUESTIONS} questions, not {len(given)}.")
    return tuple(map(read_question, given))


def read_question(text: object) -> Question:
    calculation, missing = read_typed(text)
    return question_of(calculation)._replace(missing=missing)


def read_items(text: str, known: Mapping[str, Puzzle] | None = None) -> list[str | Puzzle]:
    """A list as it is typed or pasted: one on each line, or several with commas or tabs between."""
    items: list[str | Puzzle] = []
    for line in (_NUMBERING.sub("", line).strip() for line in plain(text).splitlines()):
        if re.match(r"\[\s*\d", line):
            items.append((known or {}).get(line) or read_puzzle(line))
        else:
            cells = (_NUMBERING.sub("", cell) for cell in re.split("[,;،\t]", line))
            items += [read_question(cell).text for cell in cells if cell.strip()]
    return items


def read_puzzle(text: str) -> Puzzle:
    """Such as "[8 5 9] 9 13": the dice, the open boxes, perhaps a route, and perhaps "> GOAL"."""
    dice, sheet, goal = read_position(text)
    try:
        return Puzzle(dice, sheet, goal=goal)
    except ValueError as error:
        raise BadItem(str(error), "item_unsolvable", text) from None


def read_position(text: str) -> tuple[Dice, Sheet, str | list[int]]:
    """With no route named, it is the first that has these dice and boxes."""
    if found := _POSITION.fullmatch(" ".join(plain(text).lower().split())):
        dice, boxes, goal = (
            list(map(int, re.findall(r"\d{1,9}", found[n] or ""))) for n in (1, 2, 4)
        )
        for name in [found[3]] if found[3] else _BY_LIKELIHOOD:
            with suppress(ValueError):
                sheet = Sheet.with_open(boxes, route=name) if boxes else Sheet(route=name)
                return check_dice(dice, faces=sheet.route.faces), sheet, goal or found[4] or "win"
    raise BadItem(f"No route has the position {QUOTE.repr(text)}.", "item_position", text)


def item_text(item: str | Puzzle) -> str:
    """As `read_items` reads it, but without a teacher's own route, or a fresh sheet's length."""
    if isinstance(item, str):
        return item
    boxes = "" if is_fresh(item.sheet) else f" {listed(item.sheet.open, ' ')}"
    text, route = f"[{listed(item.dice, ' ')}]{boxes}", item.sheet.route
    if name_of(route) and route != _likely_route(text):
        text += f" {name_of(route)}"
    goal = item.goal if isinstance(item.goal, str) else listed(item.goal, " ")
    return text if goal == "win" else f"{text} > {goal}"


def _likely_route(text: str) -> Route | None:
    with suppress(BadItem):
        return read_position(text)[1].route
    return None
