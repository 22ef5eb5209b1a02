"""What a device in a class shows besides a board."""

from typing import Literal, TypedDict

from ..._keys import BoardKey
from ..._rules.players import Climber


class Classmate(TypedDict):
    id: int
    name: str
    climber: Climber


class LobbyScreen(TypedDict):
    kind: Literal["lobby"]
    names: list[Classmate] | None  # To choose from. None: wait for the teacher.
    taken: list[int]
    heading: BoardKey  # While it waits.
    mistaken: Classmate | None  # What was done under this name goes to the next one that is tapped.
