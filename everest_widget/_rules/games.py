"""The games on offer, in the order of the set-up screen."""

from typing import Any

from .centennial import Centennial
from .dice_game import DiceGame
from .everest import Game
from .help_your_neighbour import HelpYourNeighbour
from .jackpot import Jackpot

GAMES: tuple[type[DiceGame[Any]], ...] = (Game, Centennial, Jackpot, HelpYourNeighbour)
