"""Where a device is when it has no game: choosing a name, or waiting for the teacher."""

import secrets
import time

from ..._keys import BoardKey
from ..._rules.errors import Refusal
from ..._tables.messages.commands import Command
from ..._tables.messages.lobby import LobbyScreen
from ..._tables.table import Table
from ..._tables.viewer import Viewer
from ..._teacher_error import TeacherError
from ..tries import now
from .activities import Activities
from .device import Device, classmate

LOBBY_COMMANDS = ("claim", "not_me", "leave_work", "share")  # They may come from any table.
MOST_ON_A_DEVICE = 2


class Lobby(Table):
    """It decides who is at which device."""

    def __init__(self, activities: Activities) -> None:
        super().__init__()
        self.heading: BoardKey = "eyes_up"
        self.devices: dict[Viewer, Device] = {}
        self._activities, self._room = activities, activities.room

    def screen(self, viewer: Viewer) -> LobbyScreen:
        device, pupils = self.devices[viewer], self._room.pupils
        if device.has_login or (device.pupils and not device.is_choosing):
            return {
                "kind": "lobby",
                "heading": self.heading,
                "names": None,
                "taken": [],
                "mistaken": None,
            }
        wrong = device.mistaken["pupil"] if device.mistaken else 0
        return {
            "kind": "lobby",
            "heading": self.heading,
            "names": list(map(classmate, pupils.in_order(viewer.language))),
            "taken": sorted(self._room.holders),
            "mistaken": classmate(pupils[wrong]) if wrong in pupils else None,
        }

    def needs_coach(self, viewer: Viewer) -> bool:
        return False

    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        device = self.devices[viewer]
        if device.has_login:
            raise Refusal("The login says who is here.")
        if command["do"] == "claim":
            self.claim(device, command["pupil"])
        elif command["do"] == "not_me" and command["pupil"] in device.pupils:
            self._not_me(device, command["pupil"])
        elif command["do"] == "leave_work":
            device.mistaken = None
        elif command["do"] == "share" and device.pupils:
            device.is_choosing, device.mistaken = command["on"], None
        else:
            raise Refusal(f"{command['do']!r} is not possible now.")

    def free(self, pupil: int) -> None:
        if device := self._room.holders.pop(pupil, None):
            device.pupils = [each for each in device.pupils if each != pupil]
            device.claims.pop(pupil, None)
            self._room.freed[pupil] = time.monotonic()
            device.is_choosing, self._room.must_arrange = False, True
            device.viewer.on_update()

    def _not_me(self, device: Device, pupil: int) -> None:
        claim = self._room.claim_of(pupil)
        self.free(pupil)
        has_work = bool(claim and self._tries_under(claim))
        for activity in self._activities:
            if claim and activity.owner_of(claim) == pupil:
                if activity.has_begun(activity.tables[pupil], pupil):
                    has_work = True
                elif not activity.tables[pupil].record.is_over:
                    activity.leave(activity.tables[pupil], [pupil], None)
        device.mistaken = {"pupil": pupil, "claim": claim, "time": now()} if has_work else None
        device.is_choosing = has_work and bool(device.pupils)

    def claim(self, device: Device, pupil: int) -> None:
        pupils, holders = self._room.pupils, self._room.holders
        has_room = not device.pupils or (
            device.is_choosing and len(device.pupils) < MOST_ON_A_DEVICE
        )
        if pupil not in pupils or not has_room:
            raise Refusal("That name is not on offer.")
        if holders.get(pupil, device) is not device:
            raise Refusal("That name is in use.", "name_taken", name=pupils[pupil].name)
        mistaken, device.mistaken = device.mistaken, None
        holders[pupil], device.is_choosing = device, False
        if pupil in device.pupils:
            return
        device.pupils, device.claims[pupil] = [*device.pupils, pupil], secrets.randbits(48) + 1
        if mistaken and mistaken["pupil"] in pupils:
            device.claims[pupil] = mistaken["claim"]
            if mistaken["pupil"] != pupil:
                self._bring_work(mistaken["claim"], mistaken["pupil"], pupil)

    def _bring_work(self, claim: int, wrong: int, right: int) -> None:
        """What was done under a wrong name follows the child to the next name that she taps."""
        pupils, numbers = self._room.pupils, self._tries_under(claim)
        pupils.tries.move(change := pupils.changes.add("undo_move"), numbers, right)
        if self._room.placed.get(claim) == wrong:
            pupils.move_placing(wrong, right)
            self._room.placed[claim] = right
        names = {"name": pupils[wrong].name, "other": pupils[right].name}
        news = TeacherError("answers_followed", count=len(numbers), change=change, **names)
        self._room.news.append(news)
        pending = [each.mistaken["claim"] for each in self.devices.values() if each.mistaken]
        for activity in self._activities:
            if owner := activity.owner_of(claim):
                activity.hand_over(owner, right, pending, change)

    def _tries_under(self, claim: int) -> list[int | None]:
        lesson = self._room.lesson_tries
        return (
            [row.number for row in lesson.stored if row.claim == claim and row.pupil]
            if lesson
            else []
        )
