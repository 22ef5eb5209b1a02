"""Where a device is when it has no game: choosing a name, or waiting for the teacher."""

from collections.abc import Callable

from ..._rules.errors import Refusal
from ..._tables.messages.commands import Command
from ..._tables.messages.lobby import LobbyScreen
from ..._tables.table import Table
from ..._tables.viewer import Viewer
from ..pupils import Pupils
from .device import Device, classmate

LOBBY_COMMANDS = ("claim", "not_me", "share")  # A device may send these from any table.
MOST_ON_A_DEVICE = 2


class Lobby(Table):
    """It knows who is at which device. `on_not_me` is told of a pupil who was never there."""

    def __init__(self, pupils: Pupils, on_not_me: Callable[[int], None]) -> None:
        super().__init__()
        self.devices: dict[Viewer, Device] = {}
        self.holders: dict[int, Device] = {}  # By pupil.
        self._pupils, self._on_not_me = pupils, on_not_me

    def screen(self, viewer: Viewer) -> LobbyScreen:
        device = self.devices[viewer]
        if device.pupils and not device.is_choosing:
            return {"kind": "lobby", "names": None, "taken": []}
        names = list(map(classmate, self._pupils.in_order(viewer.language)))
        return {"kind": "lobby", "names": names, "taken": sorted(self.holders)}

    def needs_coach(self, viewer: Viewer) -> bool:
        return False

    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        device = self.devices[viewer]
        if command["do"] == "claim":
            self._claim(device, command["pupil"])
        elif command["do"] == "not_me" and command["pupil"] in device.pupils:
            self.free(command["pupil"])
            self._on_not_me(command["pupil"])
        elif command["do"] == "share" and 0 < len(device.pupils) < MOST_ON_A_DEVICE:
            device.is_choosing = command["on"]
        else:
            raise Refusal(f"{command['do']!r} is not possible now.")

    def free(self, pupil: int) -> None:
        if device := self.holders.pop(pupil, None):
            device.pupils = [each for each in device.pupils if each != pupil]
            device.is_choosing = False
            device.viewer.on_update()

    def _claim(self, device: Device, pupil: int) -> None:
        if pupil not in self._pupils or (device.pupils and not device.is_choosing):
            raise Refusal("That name is not on offer.")
        if self.holders.get(pupil, device) is not device:
            raise Refusal("That name is in use.", "name_taken", name=self._pupils[pupil].name)
        if pupil not in device.pupils:
            device.pupils = [*device.pupils, pupil]
        self.holders[pupil], device.is_choosing = device, False
