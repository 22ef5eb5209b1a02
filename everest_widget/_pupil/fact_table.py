"""One grid of a fact map. It is apart, so that a screen can name it without loading the model."""

from typing import TypedDict

from .._rules.calculation import Sign


class FactTable(TypedDict):
    sign: Sign
    sides: list[int]
    # By row and column: the question, its place in `STATES`, and for how many it is "not yet".
    cells: list[list[tuple[str, int, int]]]
