"""Dice, and the seeds that decide them."""

import random
from collections.abc import Iterable, Sequence

from .checks import sequence, whole_number

Dice = tuple[int, ...]

FACES = range(1, 7)
DICE_COUNT = 3
HIGHEST_SUM = DICE_COUNT * max(FACES)
HIGHEST_FACE = 12  # On any route.
ANY_TERM = range(101)  # A teacher's own question may go beyond the dice.
_SEEDS = 10**9  # Drawn seeds are short enough to write on a blackboard.


def check_dice(
    dice: object, fewest: int = 1, most: int = DICE_COUNT, faces: Sequence[int] = FACES
) -> Dice:
    given = sequence(dice, "The dice", str([2, 3, 5][:most]))
    if not fewest <= len(given) <= most:
        wanted = most if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"Expected {wanted} dice, but got {len(given)}.")
    thrown = tuple(whole_number(face, "A die", faces[0], faces[-1]) for face in given)
    if odd := [face for face in thrown if face not in faces]:
        raise ValueError(f"A die must be one of {listed(dict.fromkeys(faces))}, not {odd[0]}.")
    return thrown


def check_seed(seed: object) -> int | None:
    return None if seed is None else whole_number(seed, "The seed", 0)


def seed_or_random(seed: object = None) -> int:
    given = check_seed(seed)
    return random.SystemRandom().randrange(_SEEDS) if given is None else given


def draw(seed: int, label: object) -> int:
    """A huge number that depends on the seed and the label alone.

    It is a hash because `random` may change its methods between Python versions, and saved games
    rely on this one for their dice to come.
    """
    import hashlib  # It loads OpenSSL, which would slow the package's import.

    return int.from_bytes(hashlib.sha256(f"{seed:x}:{label}".encode()).digest(), "big")


def dice_of_turn(seed: int, turn: int, count: int, faces: Sequence[int] = FACES) -> Dice:
    number, sides = draw(seed, turn), len(faces)
    return tuple(faces[number // sides**place % sides] for place in range(count))


def next_seed(seed: int) -> int:
    return draw(seed, "rematch") % _SEEDS


def without(dice: Dice, used: Iterable[int]) -> Dice | None:
    """What is left of `dice`, or `None` if they don't hold all of `used`."""
    left = list(dice)
    for face in used:
        if face not in left:
            return None
        left.remove(face)
    return tuple(left)


def places_of(faces: Iterable[int], dice: Dice, free: Iterable[int]) -> list[int]:
    """Where in the roll these faces lie, trying the `free` places in order."""
    left, found = list(dict.fromkeys(free)), []
    for face in faces:
        found.append(next(place for place in left if dice[place] == face))
        left.remove(found[-1])
    return found


def listed(numbers: Iterable[int], between: str = ", ") -> str:
    return between.join(map(str, numbers))
