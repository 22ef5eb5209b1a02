"""The dice game Everest as a Jupyter widget that teaches children to add.

In a notebook, start with `EverestWidget(hints="ask")`, or for a class `ClassWidget("3B.sqlite")`.
`Game` is the rules alone, and `rank_moves` is the coach.
"""

import importlib as _importlib
import typing as _typing

from ._rules.errors import IllegalMoveError
from ._rules.move import Move
from ._rules.route import Route
from ._rules.sheet import Sheet
from ._rules.tries import Try

__all__ = [
    "Centennial",
    "ClassWidget",
    "Computer",
    "DiceWidget",
    "EverestWidget",
    "FactMap",
    "Game",
    "HelpYourNeighbour",
    "HintWidget",
    "IllegalMoveError",
    "Jackpot",
    "Move",
    "PracticeWidget",
    "PupilWidget",
    "Puzzle",
    "Route",
    "Sheet",
    "SheetWidget",
    "Task",
    "Try",
    "class_report",
    "expected_turns",
    "make_groups",
    "printable_sheets",
    "rank_moves",
    "read_class_list",
    "review",
    "simulate",
    "tournament",
    "win_chances",
]

# A plain page has no Jupyter to import, and a game in a notebook needs no teacher's tools.
_ON_FIRST_USE = {
    "Centennial": "._games.related",
    "ClassWidget": "._widgets.class_widget",
    "Computer": "._coach.computer",
    "DiceWidget": "._widgets.dice_widget",
    "EverestWidget": "._widgets.everest_widget",
    "FactMap": "._pupil.fact_map",
    "Game": "._games.everest",
    "HelpYourNeighbour": "._games.related",
    "HintWidget": "._widgets.hint_widget",
    "Jackpot": "._games.related",
    "PracticeWidget": "._widgets.practice_widget",
    "PupilWidget": "._widgets.pupil_widget",
    "Puzzle": "._practice.puzzle",
    "Task": "._practice.task",
    "SheetWidget": "._widgets.sheet_widget",
    "class_report": "._classroom.report.class_report",
    "expected_turns": "._coach.ranking",
    "make_groups": "._classroom.groups",
    "printable_sheets": "._paper.sheets",
    "rank_moves": "._coach.ranking",
    "read_class_list": "._classroom.roster.class_list",
    "review": "._coach.review",
    "simulate": "._coach.simulation",
    "tournament": "._coach.tournament",
    "win_chances": "._coach.chances",
}

if _typing.TYPE_CHECKING:
    from ._classroom.groups import make_groups
    from ._classroom.report.class_report import class_report
    from ._classroom.roster.class_list import read_class_list
    from ._coach.chances import win_chances
    from ._coach.computer import Computer
    from ._coach.ranking import expected_turns, rank_moves
    from ._coach.review import review
    from ._coach.simulation import simulate
    from ._coach.tournament import tournament
    from ._games.everest import Game
    from ._games.related import Centennial, HelpYourNeighbour, Jackpot
    from ._paper.sheets import printable_sheets
    from ._practice.puzzle import Puzzle
    from ._practice.task import Task
    from ._pupil.fact_map import FactMap
    from ._widgets.class_widget import ClassWidget
    from ._widgets.dice_widget import DiceWidget
    from ._widgets.everest_widget import EverestWidget
    from ._widgets.hint_widget import HintWidget
    from ._widgets.practice_widget import PracticeWidget
    from ._widgets.pupil_widget import PupilWidget
    from ._widgets.sheet_widget import SheetWidget
else:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_importlib.import_module(_ON_FIRST_USE[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
