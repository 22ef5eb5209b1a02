"""Where a device is when it has no game: choosing a name, or waiting for the teacher."""

from ..._rules.errors import Refusal
from ..._tables.messages.commands import Command
from ..._tables.messages.lobby import LobbyScreen
from ..._tables.table import Table
from ..._tables.viewer import Viewer
from ..._teacher_error import TeacherError
from .activities import Activities
from .device import Device, classmate

LOBBY_COMMANDS = ("claim", "not_me", "leave_work", "share")  # They may come from any table.
MOST_ON_A_DEVICE = 2


class Lobby(Table):
    """It decides who is at which device."""

    def __init__(self, activities: Activities) -> None:
        super().__init__()
        self.devices: dict[Viewer, Device] = {}
        self._activities, self._room = activities, activities.room

    def screen(self, viewer: Viewer) -> LobbyScreen:
        device, pupils = self.devices[viewer], self._room.pupils
        if device.pupils and not device.is_choosing:
            return {"kind": "lobby", "names": None, "taken": [], "mistaken": None}
        wrong = device.mistaken[0] if device.mistaken else 0
        return {
            "kind": "lobby",
            "names": list(map(classmate, pupils.in_order(viewer.language))),
            "taken": sorted(self._room.holders),
            "mistaken": classmate(pupils[wrong]) if wrong in pupils else None,
        }

    def needs_coach(self, viewer: Viewer) -> bool:
        return False

    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        device = self.devices[viewer]
        if command["do"] == "claim":
            self._claim(device, command["pupil"])
        elif command["do"] == "not_me" and command["pupil"] in device.pupils:
            self._not_me(device, command["pupil"])
        elif command["do"] == "leave_work":
            device.mistaken = None
        elif command["do"] == "share" and 0 < len(device.pupils) < MOST_ON_A_DEVICE:
            device.is_choosing = command["on"]
        else:
            raise Refusal(f"{command['do']!r} is not possible now.")

    def free(self, pupil: int) -> None:
        if device := self._room.holders.pop(pupil, None):
            device.pupils = [each for each in device.pupils if each != pupil]
            device.played_since.pop(pupil, None)
            device.is_choosing, self._room.must_arrange = False, True
            device.viewer.on_update()

    def _not_me(self, device: Device, pupil: int) -> None:
        since = device.played_since.get(pupil)
        self.free(pupil)
        if since is not None:
            device.mistaken = (pupil, since, self._room.pupils.tries.last_number())
        else:
            for activity in self._activities:
                activity.hand_over(device, pupil, None)

    def _claim(self, device: Device, pupil: int) -> None:
        pupils, holders = self._room.pupils, self._room.holders
        if pupil not in pupils or (device.pupils and not device.is_choosing):
            raise Refusal("That name is not on offer.")
        if holders.get(pupil, device) is not device:
            raise Refusal("That name is in use.", "name_taken", name=pupils[pupil].name)
        holders[pupil], device.is_choosing = device, False
        if pupil not in device.pupils:
            device.pupils = [*device.pupils, pupil]
            if device.mistaken and device.mistaken[0] in pupils:
                self._bring_work(device, pupil, *device.mistaken)
            device.mistaken = None

    def _bring_work(self, device: Device, pupil: int, wrong: int, since: int, last: int) -> None:
        """What was done under a wrong name follows the child to the next name that she taps."""
        pupils, device.played_since[pupil] = self._room.pupils, since
        if pupil == wrong:
            return
        where = "number > ? AND number <= ? AND pupil = ? AND change IS NULL"
        if numbers := [row.number for row in pupils.tries.read(where, since, last, wrong)]:
            pupils.tries.move(pupils.changes.add("undo_move"), numbers, pupil)
            names = {"name": pupils[wrong].name, "other": pupils[pupil].name}
            self._room.news.append(TeacherError("answers_followed", count=len(numbers), **names))
        for activity in self._activities:
            activity.hand_over(device, wrong, pupil)
