"""Who plays."""

import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import Any, Literal, get_args

from .checks import one_of, sequence
from .errors import Refusal

Level = Literal["easy", "medium", "best", "own"]  # "own" plays a user's function.
LEVELS: tuple[Level, ...] = ("easy", "medium", "best")
Climber = Literal["fox", "moose", "polar_bear", "owl", "hare", "bear"]
CLIMBERS: tuple[Climber, ...] = get_args(Climber)
MOST_PLAYERS = len(CLIMBERS)
LONGEST_NAME = 40

# Unseen marks that come along with pasted text. The joiners are not among them: emoji need those.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


@dataclass(frozen=True)
class Player:
    """A person, or with a level a computer. How a computer chooses is the coach's business."""

    name: str
    level: Level | None = None
    strategy: Callable[..., Any] | None = field(default=None, compare=False)  # No file holds it.


def needs_function(player: Player) -> bool:
    return player.level == "own" and not player.strategy


def with_free_climbers(
    chosen: Sequence[Climber | None], first: Collection[int] = ()
) -> tuple[Climber, ...]:
    """Give a free climber to each seat with none or a duplicate. Seats in `first` keep theirs."""
    order = sorted(range(len(chosen)), key=lambda seat: seat in first, reverse=True)
    owners = {chosen[seat]: seat for seat in reversed(order)}
    free = (climber for climber in CLIMBERS if climber not in chosen)
    return tuple(
        each if each and owners[each] == seat else next(free) for seat, each in enumerate(chosen)
    )


def check_name(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"A name must be text, not {brief(name)}.")
    if not any(unicodedata.category(char)[0] not in "ZC" or _is_new(char) for char in name):
        raise Refusal("A name can't be empty.", "name_empty")
    if len(name) > LONGEST_NAME:
        message = f"The name {brief(name)} is too long: the most is {LONGEST_NAME} characters."
        raise Refusal(message, "name_long", most=LONGEST_NAME)
    if any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in name):
        raise Refusal(f"The name {name!r} holds a line break or a control character.", "name_odd")
    return str(name)


def _is_new(char: str) -> bool:
    """Whether the character is newer than this Python's tables, as an emoji may be."""
    return unicodedata.category(char) == "Cn"


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFC", " ".join(name.translate(_UNSEEN).split())).casefold()


def check_count(count: int, fewest: int) -> None:
    if not fewest <= count <= MOST_PLAYERS:
        message = f"This game is for {fewest} to {MOST_PLAYERS} players, not {count}."
        raise Refusal(message, "player_count", fewest=fewest, most=MOST_PLAYERS)


def check_players(players: object, fewest: int) -> tuple[Player, ...]:
    if isinstance(players, set | frozenset):
        raise TypeError("The players must be a list in turn order, and a set has no order.")
    given = sequence(players, "The players", "['Ada', 'Emil']")
    check_count(len(given), fewest)
    seated: dict[str, Player] = {}
    for player in given:
        if callable(player) and not isinstance(player, Player):
            raise TypeError("A function plays as a computer: Computer('Robo', strategy=function).")
        name, level = (player.name, player.level) if isinstance(player, Player) else (player, None)
        key = name_key(check_name(name))
        if key in seated:
            raise Refusal(f"Two players have the same name: {name!r}.", "name_twice", name=name)
        level = None if level is None else one_of(level, "level", get_args(Level))
        seated[key] = Player(str(name), level, player.strategy if level else None)
    return tuple(seated.values())
