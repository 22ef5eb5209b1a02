"""How strong each computer level is, against model players. Prints the table in docs/coach.md."""

import random

import numpy as np

from everest_widget._coach.batch import Ints
from everest_widget._coach.computer import Computer
from everest_widget._coach.odds import full_moves
from everest_widget._coach.simulation import simulate
from everest_widget._coach.strategy import Strategy
from everest_widget._rules.dice import Dice
from everest_widget._rules.move import Move
from everest_widget._rules.players import LEVELS
from everest_widget._rules.sheet import Sheet
from everest_widget._rules.splits import groups

GAMES = 10_000

whim = random.Random(1)


def one_cross(sheet: Sheet, dice: Dice) -> Move:
    return whim.choice([move for move in sheet.legal_moves(dice) if len(move.numbers) == 1])


def misses_sums(sheet: Sheet, dice: Dice) -> Move | None:
    seen = {group for group in groups(dice) if len(group) == 1 or whim.random() < 0.75}
    moves = [move for move in sheet.legal_moves(dice) if seen.issuperset(move.groups)]
    return whim.choice(full_moves(moves)) if moves else None


def any_move(sheet: Sheet, dice: Dice) -> Move:
    return whim.choice(sheet.legal_moves(dice))


def any_full_move(sheet: Sheet, dice: Dice) -> Move:
    return whim.choice(full_moves(sheet.legal_moves(dice)))


MODELS: dict[str, Strategy] = {
    "Makes one cross a turn, at random": one_cross,
    "Overlooks one sum in four": misses_sums,
    "Plays any legal move": any_move,
    "Overlooks nothing, but has no plan": any_full_move,
}


def win_chance(ours: Ints, theirs: Ints) -> float:
    """Sheets never affect each other, so solo games settle it. Each starts half the time."""
    theirs = np.sort(theirs)
    twice_lost = np.searchsorted(theirs, ours, "left") + np.searchsorted(theirs, ours, "right")
    return float(1 - twice_lost.mean() / 2 / len(theirs))


def main() -> None:
    computers = {f"`{level}`": Computer(level, level=level) for level in LEVELS}
    players: dict[str, Strategy] = {**MODELS, **computers}
    turns = {name: simulate(player, games=GAMES, seed=1) for name, player in players.items()}
    print("| Player | Turns |", " | ".join(f"Beats {name}" for name in computers), "|")
    print("|---" * (2 + len(computers)) + "|")
    for name, ours in turns.items():
        chances = " | ".join(f"{win_chance(ours, turns[other]):.0%}" for other in computers)
        print(f"| {name} | {ours.mean():.1f} | {chances} |")


if __name__ == "__main__":
    main()
