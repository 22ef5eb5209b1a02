"""What the tests of the report share: pupils' files, and the report's rows."""

import csv

from everest_widget import Game, class_report
from everest_widget._rules.calculation import Calculation
from everest_widget._rules.tries import TryEntry, new_try
from tests.support.games import inner, save


def tried(game, name, dice, answer, *, shown=False, times=1, signs=None, version=2, turn=None):
    """Record a try as the board does, or as it did in version 1. Each has a turn of its own."""
    asked = Calculation(dice, tuple(signs or "+" * (len(dice) - 1)))
    for _ in range(times):
        entry = new_try(
            name, asked, answer, shown, len(inner(game).log.entries) if turn is None else turn
        )
        inner(game).log.add_try(entry if version == 2 else TryEntry(*entry[:4]))
    return game


def hand_in(folder, *games):
    for game in games:
        save(game, folder / f"{len(list(folder.iterdir()))}.json")


def hand_in_alone(folder, *names):
    hand_in(folder, *(Game([name]) for name in names))


def rows(folder, language="en"):
    """Each pupil's row of the CSV, by name."""
    path = folder / ".report.csv"
    class_report(folder, language=language).to_csv(path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        _, *body = csv.reader(file, delimiter={"en": ",", "nb": ";"}[language])
    return {name: cells for name, *cells in body}
