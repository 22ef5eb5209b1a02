"""Questions and puzzles on paper, and their answers."""

from collections.abc import Iterable, Sequence

from .._html import text_html
from .._paper.page import boxes_html, left_to_right, part_html
from .._rules.dice import listed
from .._rules.sheet import drawn_rows
from .._words import words
from .posed import read_question
from .puzzle import Puzzle, solution_text

Items = Sequence[str | Puzzle]

_GAP = '<span class="everest-paper-box everest-paper-gap"></span>'


def worksheet_html(name: str, title: str, items: Items, language: str) -> str:
    body = "".join(_item(number, item, language) for number, item in enumerate(items, 1))
    name = name or f"{words(language, 'paper')['name']} {'_' * 14}"
    items_html = f'<div class="everest-paper-items">{body}</div>'
    return part_html(name, f"<bdi>{text_html(title)}</bdi>", items_html, language)


def key_html(lists: Iterable[tuple[str, Items]], language: str) -> str:
    """The answers to each list, under its heading, on a page of their own."""
    body = "".join(
        f"<p><b><bdi>{text_html(heading)}</bdi></b></p><ol dir='ltr' style='columns:55mm'>"
        f"{''.join(f'<li>{_answer(item)}</li>' for item in items)}</ol>"
        for heading, items in lists
    )
    return part_html(words(language, "paper")["key"], "", body, language, own_page=True)


def _item(number: int, item: str | Puzzle, language: str) -> str:
    if isinstance(item, str):
        question = (item if "?" in item else f"{item} = ?").replace("?", _GAP)
        return f"<div><small>{number}.</small>{left_to_right(question, language)}</div>"
    say = words(language, "paper")
    dice = "".join(f'<span class="everest-paper-box">{face}</span>' for face in item.dice)
    goal = say["goal_win"] if item.goal == "win" else say["goal_best"]
    if not isinstance(item.goal, str):
        goal = say["goal_cross"].format(numbers=left_to_right(listed(item.goal), language))
    signs = {"+-": " (+ −)", "*": " (×)"}.get(item.sheet.route.operations, "")
    return (
        f'<div class="everest-paper-puzzle"><small>{number}.</small>{say["your_dice"]} '
        f"{left_to_right(dice + signs, language)} {goal}{boxes_html(drawn_rows(item.sheet))}"
        '<div style="height:9mm;border-bottom:1px solid"></div></div>'
    )


def _answer(item: str | Puzzle) -> str:
    if isinstance(item, Puzzle):
        return solution_text(item)
    answer = f"<b>{read_question(item).right_answer}</b>"
    return item.replace("?", answer) if "?" in item else f"{item} = {answer}"
