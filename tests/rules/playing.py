"""What the tests of the rules share: a brute force, players, and a look at a whole game."""

from collections import Counter
from itertools import combinations_with_replacement, product
from pathlib import Path

from hypothesis import settings

from everest_widget import Centennial, Game, HelpYourNeighbour, IllegalMoveError, Jackpot

GAMES = (Game, Centennial, Jackpot, HelpYourNeighbour)
NAMES = ("Ada", "Emil", "Nora", "Omar", "Åse", "Bjørn")
ROLLS = tuple(combinations_with_replacement(range(1, 7), 3))
SAMPLES = Path(__file__).parent / "samples" / "v1"


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def brute_force(boxes, dice):
    """Each legal move and its fewest dice, by dropping every die in one of three cups, or none."""
    fewest = {}
    for cups in product((None, 0, 1, 2), repeat=len(dice)):
        totals = Counter()
        for cup, face in zip(cups, dice, strict=True):
            if cup is not None:
                totals[cup] += face
        numbers = tuple(sorted(totals.values()))
        if numbers and not Counter(numbers) - Counter(boxes):
            fewest[numbers] = min(fewest.get(numbers, 3), len(dice) - cups.count(None))
    return fewest


def seen(game):
    """Everything that the game shows through its public attributes."""
    values = {name: getattr(game, name) for name in dir(game) if not name.startswith("_")}
    return {name: value for name, value in values.items() if not callable(value)}


def step(game):
    """One action by a player who takes what the dice offer."""
    if game.dice is None:
        game.roll()
    elif isinstance(game, Game) and game.legal_moves():
        game.cross(max(max(move.numbers) for move in game.legal_moves()))
    elif not (isinstance(game, Centennial) and advances(game)):
        game.end_turn()


def advances(game):
    try:
        game.advance()
    except IllegalMoveError:
        return False
    return True


def played(game, actions=10_000):
    for _ in range(actions):
        if game.is_over:
            break
        step(game)
    return game


def take_turns(game, *rolls):
    for dice in rolls:
        game.roll(dice)
        game.end_turn()
    return game


def dice_to_come(game, turns):
    """The rolls of the next turns, in which nobody moves."""
    if game.dice:
        game.end_turn()
    rolls = []
    for _ in range(turns):
        rolls.append(game.roll())
        game.end_turn()
    return rolls
