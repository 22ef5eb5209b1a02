"""The dice game Everest as a Jupyter widget that teaches children to add."""

from ._classroom.class_list import read_class_list
from ._classroom.groups import make_groups
from ._classroom.paper import printable_sheets
from ._classroom.report import class_report
from ._coach.computer import Computer
from ._coach.ranking import expected_turns, rank_moves
from ._coach.review import review
from ._coach.simulation import simulate
from ._rules.centennial import Centennial
from ._rules.errors import IllegalMoveError
from ._rules.everest import Game
from ._rules.help_your_neighbour import HelpYourNeighbour
from ._rules.jackpot import Jackpot
from ._rules.move import Move
from ._rules.sheet import Sheet
from ._widgets.everest_widget import EverestWidget
from ._widgets.hint_widget import HintWidget
from ._widgets.practice_widget import PracticeWidget

__all__ = [
    "Centennial",
    "Computer",
    "EverestWidget",
    "Game",
    "HelpYourNeighbour",
    "HintWidget",
    "IllegalMoveError",
    "Jackpot",
    "Move",
    "PracticeWidget",
    "Sheet",
    "class_report",
    "expected_turns",
    "make_groups",
    "printable_sheets",
    "rank_moves",
    "read_class_list",
    "review",
    "simulate",
]
