"""The questions and puzzles that a teacher poses as text."""

import re
import unicodedata
from contextlib import suppress
from reprlib import Repr

from .._rules.calculation import Calculation, check_signs, missing_number
from .._rules.checks import sequence
from .._rules.dice import ANY_TERM, Dice, check_dice, listed
from .._rules.route import Route, name_of
from .._rules.sheet import Sheet, is_fresh
from .._rules.tries import HIGHEST_ANSWER
from .puzzle import Puzzle
from .questions import Question, question_of

MOST_QUESTIONS = 1000

_SIGNS = {"+": "+"} | dict.fromkeys("-−–—", "-") | dict.fromkeys("*xX×·⋅∙", "*")
_GAP = re.compile(r"[?؟□☐⬜]+|_+|\.\.\.+|\[ *\]")
_NUMBERING = re.compile(r"^\s*(?:\(?(?:\d+|[a-zA-Z])[.)]|[-*•])\s+")
_POSITION = re.compile(r"\[([\d\s,]+)\]([\d\s,]*)([a-z]*)\s*(?:>\s*(best|win|[\d\s,]+))?")
_BY_LIKELIHOOD = ("classic", "teens", "minus", "times")
_QUOTE = Repr()
_QUOTE.maxstring = 80


class BadItem(ValueError):
    """`key` names the cause for the teacher's screen."""

    def __init__(self, message: str, key: str, text: str = "") -> None:
        super().__init__(message)
        self.key, self.text = key, text


def read_questions(texts: object) -> tuple[Question, ...]:
    given = sequence(texts, "questions", '["8 + 7", "9 - 4", "4 x 6"]')
    if not 1 <= len(given) <= MOST_QUESTIONS:
        raise ValueError(f"questions must hold 1 to {MOST_QUESTIONS} questions, not {len(given)}.")
    return tuple(map(read_question, given))


def read_question(text: object) -> Question:
    if not isinstance(text, str):
        raise TypeError(f"A question must be text such as '8 + 7', not {_QUOTE.repr(text)}.")
    try:
        return _question(_plain(text))
    except ValueError as error:
        key = error.key if isinstance(error, BadItem) else "item_unclear"
        raise BadItem(f"Can't ask {_QUOTE.repr(text)}. {error}", key, text) from None


def read_items(text: str) -> list[str | Puzzle]:
    """A list as it is typed or pasted: one on each line, or several with commas or tabs between."""
    items: list[str | Puzzle] = []
    for line in (_NUMBERING.sub("", line).strip() for line in _plain(text).splitlines()):
        if re.match(r"\[\s*\d", line):
            items.append(read_puzzle(line))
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
    if found := _POSITION.fullmatch(_plain(text).strip().lower()):
        dice, boxes, goal = (
            list(map(int, re.findall(r"\d{1,9}", found[n] or ""))) for n in (1, 2, 4)
        )
        for name in [found[3]] if found[3] else _BY_LIKELIHOOD:
            with suppress(ValueError):
                sheet = Sheet.with_open(boxes, route=name) if boxes else Sheet(route=name)
                return check_dice(dice, faces=sheet.route.faces), sheet, goal or found[4] or "win"
    raise BadItem(f"No route has the position {_QUOTE.repr(text)}.", "item_position", text)


def item_text(item: str | Puzzle) -> str:
    """As `read_items` reads it, unless it is a puzzle on a teacher's own route."""
    if isinstance(item, str):
        return item
    boxes = "" if is_fresh(item.sheet) and item.sheet.bottom else f" {listed(item.sheet.open, ' ')}"
    text, route = f"[{listed(item.dice, ' ')}]{boxes}", item.sheet.route
    if name_of(route) and route != _likely_route(text):
        text += f" {name_of(route)}"
    goal = item.goal if isinstance(item.goal, str) else listed(item.goal, " ")
    return text if goal == "win" else f"{text} > {goal}"


def _likely_route(text: str) -> Route | None:
    with suppress(BadItem):
        return read_position(text)[1].route
    return None


def _plain(text: str) -> str:
    """Without the marks of direction that come along with pasted text, or wide letters."""
    if any(unicodedata.category(char) == "No" for char in text):  # 2² is not 22.
        return text
    return "".join(
        c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf"
    )


def _question(text: str) -> Question:
    sides = [re.findall(r"\d{1,9}|\S", side) for side in _GAP.sub("?", text).split("=")]
    left, *right = sorted(sides, key=len, reverse=True)
    if len(sides) == 1 and left[-1:] == ["?"] and len(left) % 2 == 0:
        left.pop()
    terms, signs, result = left[::2], left[1::2], "".join(right[0]) if right else ""
    is_sound = len(left) in (3, 5) and len(right) < 2 and len(right[0] if right else ()) < 2
    numbers = [each for each in (*terms, result or "?") if each != "?"]
    if not is_sound or set(signs) - set(_SIGNS) or not all(map(str.isdecimal, numbers)):
        raise ValueError("Write two or three numbers with +, - or x between them, such as '8 + 7'.")
    if len(numbers) < len(terms):
        raise ValueError("Leave out one number only, as in '8 + ? = 15'.")
    if not all(int(term) in ANY_TERM for term in terms if term != "?"):
        raise BadItem(f"Each number must be from 0 to {ANY_TERM[-1]}.", "item_large")
    known = tuple(0 if term == "?" else int(term) for term in terms)
    calculation, missing = check_signs(known, [_SIGNS[sign] for sign in signs]), None
    if "?" in terms:
        missing = terms.index("?")
        if not (solved := missing_number(calculation, missing, int(result))):
            raise BadItem(f"Just one number from 0 to {ANY_TERM[-1]} must fit.", "item_no_answer")
        calculation = solved
    return _checked(calculation, missing, result)


def _checked(calculation: Calculation, missing: int | None, result: str) -> Question:
    if calculation.value is None:
        raise BadItem("It goes below zero.", "item_no_answer")
    if calculation.value > HIGHEST_ANSWER:
        raise BadItem(f"Its answer is over {HIGHEST_ANSWER}.", "item_large")
    if result.isdecimal() and int(result) != calculation.value:
        raise BadItem(f"It makes {calculation.value}.", "item_untrue")
    return question_of(calculation)._replace(missing=missing)
