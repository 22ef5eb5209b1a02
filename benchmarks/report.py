"""The class report on a thousand files against a hundred."""

import tempfile
import time
from pathlib import Path

from everest_widget._classroom.report.class_report import class_report
from everest_widget._games.base import match_of
from everest_widget._games.everest import Game
from everest_widget._rules.calculation import joined_by
from everest_widget._rules.tries import new_try

RUNS = 5
SIZES = (100, 1_000)


def whole_game(seed: int) -> Game:
    """A pair of its own, so that the pupils grow in number with the files. Some sums go wrong."""
    game = Game([f"Ada {seed}", f"Emil {seed}"], seed=seed)
    while name := game.current_player:
        dice = game.roll()
        move = next(iter(game.legal_moves()), None)
        for group in move.groups if move else ():
            if len(group) > 1:
                match_of(game).log.add_try(
                    new_try(
                        name,
                        joined_by("+", group),
                        sum(group) + (dice[0] == 1),
                        False,
                        len(game.history),
                    )
                )
        game.play(move)
    return game


def seconds(folder: Path, repeats: int) -> float:
    start = time.process_time()
    for _ in range(repeats):
        report = class_report(folder)
        report._repr_html_()
        report.to_csv(folder / ".report.csv")
    return (time.process_time() - start) / repeats


def main() -> None:
    with tempfile.TemporaryDirectory() as root:
        folders = {size: Path(root) / str(size) for size in SIZES}
        for size, folder in folders.items():
            folder.mkdir()
            for seed in range(size):
                whole_game(seed).save(folder / f"{seed}.json")
        # The sizes take turns of equal length, so that a busy machine slows both alike.
        runs = [[seconds(folders[size], max(SIZES) // size) for size in SIZES] for _ in range(RUNS)]
    few, many = map(min, zip(*runs, strict=True))
    print(f"100 games: {few:.2f} s, 1,000 games: {many:.2f} s (processor time, best of {RUNS})")
    print(f"Ratio: {many / few:.1f} (target: at most 11)")


if __name__ == "__main__":
    main()
