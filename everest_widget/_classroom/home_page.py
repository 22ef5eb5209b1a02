"""A page to take home: what a child knows, what is next, and how to play with three dice."""

from typing import cast

from .._keys import BoardKey
from .._paper.page import left_to_right, part_html
from .._paper.sheets import game_html
from .._pupil.drawing import map_html
from .._pupil.knowledge import Knowledge
from .._rules.route import ROUTES
from .._words import words
from .pupils import Pupil

_MOST_FACTS = 6


def home_page(pupil: Pupil, knowledge: Knowledge) -> str:
    language, (known, by_heart) = pupil.language, knowledge.counts()
    say = words(language, "paper")
    route = words(language, "board")[cast(BoardKey, f"route_{pupil.route}")]
    facts = [
        left_to_right(each.question.replace(" ", "\u00a0"), language)
        for each in knowledge.to_practise()[:_MOST_FACTS]
    ]
    next_up = say["home_facts"].format(facts=f"<b>{', '.join(facts)}</b>") if facts else ""
    counts = say["home_counts"].format(known=known, by_heart=by_heart)
    parts = {
        say["home_knows"]: f"<p>{counts}</p>{map_html([knowledge], language)}",
        say["home_next"]: f"<p>{say['home_route'].format(route=route)} {next_up}</p>",
        say["home_play"]: f"<p>{say['home_how']}</p>{game_html(ROUTES[pupil.route], language)}",
    }
    body = "".join(f"<h3>{title}</h3>{html}" for title, html in parts.items())
    return part_html(pupil.name, say["home_title"], body, language, own_page=True)
