"""Load time against the length of a saved file, and how soon a hopeless file is refused."""

import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from everest_widget._games.everest import Game
from everest_widget._practice.practice import Practice
from everest_widget._practice.questions import Question
from everest_widget._rules.calculation import joined_by
from everest_widget._rules.centennial import CentennialMatch
from everest_widget._rules.dice import dice_of_turn
from everest_widget._rules.everest import EverestMatch
from everest_widget._rules.record import Record
from everest_widget._rules.tries import new_try
from everest_widget._storage.records import read_record, save_record

RUNS = 7
SHORT, LONG = 400, 4_000  # The long files come near the limit of 1 MB.
NAMES = ["Ada", "Emil", "Nora", "Omar", "Åse", "Bjørn"]


def game_of(kind: type[EverestMatch | CentennialMatch], turns: int) -> Record[Any]:
    """Everyone tries a wrong sum and passes, since only such a game lasts this long."""
    game = kind(NAMES, seed=1)
    for turn in range(turns):
        dice = game.roll()
        game.log.add_try(
            new_try(NAMES[turn % len(NAMES)], joined_by("+", dice), sum(dice) - 1, False, turn)
        )
        game.end_turn()
    return game


def practice_of(questions: int) -> Record[Any]:
    practice = Practice("Ada", seed=1)
    for number in range(questions):
        dice = dice_of_turn(1, number, 3)
        practice.ask(Question(dice))
        practice.answer_sum(joined_by("+", dice), sum(dice))
    return practice


RECORDS: dict[str, Callable[[int], Record[Any]]] = {
    "Everest, turns": partial(game_of, EverestMatch),
    "Centennial, turns": partial(game_of, CentennialMatch),
    "Practice, questions": practice_of,
}


def seconds(action: Callable[[], object]) -> float:
    return min(timeit.repeat(action, setup="gc.enable()", number=1, repeat=RUNS))


def refuse(path: Path) -> None:
    try:
        Game.load(path)
    except ValueError:
        return
    raise SystemExit(f"{path} should not have loaded.")


def main() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "saved.json"
        for name, make in RECORDS.items():
            print(name)
            times = []
            for length in (SHORT, LONG):
                record = make(length)
                save_record(record, path)
                times.append(seconds(partial(read_record, path, [type(record)])))
                print(f"  {length:,}: {path.stat().st_size / 1e3:.0f} kB, {times[-1] * 1e3:.0f} ms")
            print(f"  Ratio: {times[1] / times[0]:.1f} (target: about {LONG // SHORT})")

        save_record(game_of(EverestMatch, LONG), path)
        sound = seconds(partial(Game.load, path))
        for name, data in (("50 MB", b" " * 50_000_000), ("1 MB of brackets", b"[" * 1_000_000)):
            path.write_bytes(data)
            refused = seconds(partial(refuse, path))
            print(f"Refusing {name}: {refused * 1e3:.1f} ms")
            print(f"  Ratio to loading the long Everest game: {refused / sound:.3f}")


if __name__ == "__main__":
    main()
