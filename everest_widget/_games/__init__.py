"""The public game classes. Each wraps a match from `_rules`, and adds files, HTML and the lock."""

from typing import Any

from .base import DiceGame
from .everest import Game
from .related import Centennial, HelpYourNeighbour, Jackpot

GAMES: tuple[type[DiceGame[Any]], ...] = (Game, Centennial, Jackpot, HelpYourNeighbour)
