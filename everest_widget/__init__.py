"""The dice game Everest as a Jupyter widget that teaches children to add."""

from importlib import import_module

_HOMES = {
    "IllegalMoveError": "_rules.errors", "Game": "_rules.everest", "Move": "_rules.move", "Sheet": "_rules.sheet",
    "Centennial": "_rules.centennial", "Jackpot": "_rules.jackpot", "HelpYourNeighbour": "_rules.help_your_neighbour",
    "Computer": "_coach.computer", "expected_turns": "_coach.ranking", "rank_moves": "_coach.ranking",
    "simulate": "_coach.simulation", "review": "_coach.review",
    "read_class_list": "_classroom.class_list", "make_groups": "_classroom.groups",
    "printable_sheets": "_classroom.paper", "class_report": "_classroom.report",
    "EverestWidget": "_widgets.everest_widget", "HintWidget": "_widgets.hint_widget", "PracticeWidget": "_widgets.practice_widget",
}
__all__ = list(_HOMES)


def __getattr__(name):
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
