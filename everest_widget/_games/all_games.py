"""The public class of each game."""

from typing import Any

from .base import DiceGame
from .everest import Game
from .related import Centennial, HelpYourNeighbour, Jackpot

GAMES: tuple[type[DiceGame[Any]], ...] = (Game, Centennial, Jackpot, HelpYourNeighbour)
