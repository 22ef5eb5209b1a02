"""For each game: what its board shows, what a tap on it means, and how a computer plays it."""

from typing import Any

from .board import Board
from .centennial import CentennialBoard
from .everest import EverestBoard
from .help_your_neighbour import NeighboursBoard
from .jackpot import JackpotBoard

BOARDS: dict[str, type[Board[Any]]] = {
    board.rules.game: board
    for board in (EverestBoard, CentennialBoard, JackpotBoard, NeighboursBoard)
}
