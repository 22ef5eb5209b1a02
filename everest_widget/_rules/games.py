"""The games on offer, in the order of the set-up screen."""

from typing import Any

from .centennial import CentennialMatch
from .everest import EverestMatch
from .help_your_neighbour import NeighboursMatch
from .jackpot import JackpotMatch
from .match import Match

MATCHES: tuple[type[Match[Any]], ...] = (
    EverestMatch,
    CentennialMatch,
    JackpotMatch,
    NeighboursMatch,
)
