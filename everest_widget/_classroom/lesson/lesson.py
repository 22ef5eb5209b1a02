"""One lesson: the devices, the activity that they show, and saving before answering."""

import json
import secrets
import time
from collections import Counter
from typing import TypedDict

from ..._rules.players import name_key
from ..._shapes import check_shape
from ..._storage.class_versions import UNREADABLE
from ..._tables.messages.commands import AUTOMATIC
from ..._tables.messages.session import Ending, PageRequest
from ..._tables.messages.state import Reply
from ..._tables.practice_table import PracticeTable
from ..._tables.session import Socket
from ..._teacher_error import TeacherError
from ..hand_ins.parts import HandIn
from ..pupils import Pupils
from ..tries import now
from .activities import Activities, ActivityName
from .activity import Activity
from .device import Device, SavedDevice
from .lesson_table import LessonTable
from .lesson_tries import LessonTries
from .lobby import LOBBY_COMMANDS, Lobby
from .together import Roll, sheet_of_roll

CODE_DIGITS = 6
_MISTAKEN_MILLISECONDS = 120_000  # After this long, the next name is surely another child's.


class Address(TypedDict):
    ip: str
    host: str  # In the link. It differs from an `ip` of 0.0.0.0.
    port: int
    asked: list[str | int]  # What `start_lesson` was last called with, if it was.


ON_HUB: Address = {"ip": "", "host": "", "port": 0, "asked": []}


class SavedLesson(TypedDict):
    code: str
    address: Address
    rows: list[int]
    activity: ActivityName
    is_short: bool
    roll: Roll
    task: str


class Lesson:
    """A change is made in memory, then `save` is called in a transaction, and only then `send`."""

    def __init__(self, activities: Activities, address: Address, rows: list[int]) -> None:
        self.code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        self.address, self.activities, self.room = address, activities, activities.room
        self.activity_name: ActivityName = "wait"
        self.tries = self.room.lesson_tries = LessonTries(self.room.pupils, rows)
        self.demonstration = ("", 0)  # A question on the projector, and how many steps are shown.
        self.lobby = Lobby(activities)
        self.devices: dict[str, Device] = {}
        self._changed: dict[Device, None] = {}
        self._taken: set[int] = set()
        self._class_id = self.room.running.class_id()
        self._language = _usual_language(self.room.pupils)

    @classmethod
    def resumed(cls, activities: Activities) -> "Lesson | None":
        room = activities.room
        if (text := room.running.texts("lesson").get("")) is None:
            return None
        try:
            check_shape(saved := json.loads(text), SavedLesson, "lesson")
            sheet_of_roll(saved["roll"])
            if saved["task"]:
                activities.working.give(saved["task"])
            lesson = cls(activities, saved["address"], saved["rows"])
        except UNREADABLE:
            room.running.set_aside("lesson", "")
            room.news.append(TeacherError("lesson_unreadable"))
            end_lesson(activities)
            return None
        lesson._restore(saved)
        return lesson

    @property
    def activity(self) -> Activity | None:
        return self.activities.by_name.get(self.activity_name)

    @property
    def is_on_hub(self) -> bool:
        return self.address == ON_HUB

    @property
    def is_at_home(self) -> bool:
        return self.activity_name == "homework"

    def choose_activity(self, name: ActivityName) -> None:
        if name != self.activity_name:
            self.activity_name, self.room.must_arrange = name, True
            self.demonstration = ("", 0)
            self.lobby.heading = "to_notebook" if name == "notebook" else "eyes_up"
            self.lobby.update()
            if self.activity:
                self.activity.begin()
            if self.is_at_home:
                self.follow_homework()

    def follow_homework(self) -> None:
        self.activities.practising.begin()
        homework, working = self.activities.homework, self.activities.working
        if task := homework.task:
            working.give(task)
            for pupil, table in list(working.tables.items()):
                if table.record.is_over and not homework.rounds_done(pupil):
                    working.close(table)  # She did it for an earlier homework.
        self.room.must_arrange = True

    def move_to(self, address: Address) -> None:
        """A browser has another device's name at another address, so those cut off are freed."""
        if (address["host"], address["port"]) != (self.address["host"], self.address["port"]):
            for pupil, holder in list(self.room.holders.items()):
                if not holder.is_connected:
                    self.lobby.free(pupil)
        self.address = address

    def join(self, key: str, socket: Socket) -> Device:
        device = self.devices.get(key) or self._new_device(key)
        if device.attach(socket):
            device.seated = time.monotonic()
            device.answer(device.last_reply)  # The page may have missed it.
            self.room.must_arrange |= bool(device.pupils)
        return device

    def log_in(self, pupil: int, socket: Socket) -> Device:
        """On a hub each pupil has one device, whichever browser or notebook she is at."""
        device = self.join(f"pupil {pupil}", socket)
        if not device.pupils:
            self.lobby.claim(device, pupil)
            self.room.must_arrange = True
        return device

    def hand_in(self, device: Device, request: PageRequest, work: HandIn) -> None:
        """It may be repeated, since each try is stored once."""
        command = request["command"]
        pupil = command["pupil"] if command["do"] == "hand_in" else 0
        is_hers = pupil in device.pupils and not _is_classmate(work.player, pupil, self.room.pupils)
        if is_hers:
            self.tries.hand_in(work, pupil, self.room.claim_of(pupil))
            self.activities.homework.count_handed_in(work.task, pupil)
        reply: Reply = {
            "view": request["view"],
            "id": request["id"],
            "revision": 0,
            "outcome": "done" if is_hers else "refused",
            "note": None,
        }
        device.answer(reply)

    def tick(self) -> None:
        """Called a few times a second. Taken names are greyed out here, not at every tap."""
        self.room.must_arrange |= self.activity is self.activities.groups
        if self._taken != self.room.holders.keys():
            self._taken = set(self.room.holders)
            self.lobby.update()
        for device in self.devices.values():
            if device.mistaken and now() - device.mistaken["time"] > _MISTAKEN_MILLISECONDS:
                device.mistaken, self._changed[device] = None, None
            if not _is_needed(device):
                self._changed[device] = None

    def follow_pupils(self, changed: set[int]) -> None:
        self._language = _usual_language(self.room.pupils)
        for pupil in [each for each in self.room.holders if each not in self.room.pupils]:
            self.lobby.free(pupil)
        for device in self.devices.values():
            if device.table is self.lobby or not changed.isdisjoint(device.pupils):
                self._changed[device] = None
        self.room.must_arrange = True

    def save(self) -> None:
        room, devices = self.room, list(self.devices.values())
        if room.must_arrange:
            here = [each for each in devices if each.socket and each.pupils]
            for activity in filter(
                None, dict.fromkeys([self.activity, *map(self._activity_at, here)])
            ):
                activity.arrange([each for each in here if self._activity_at(each) is activity])
        for device in devices if room.must_arrange else list(self._changed):
            self._seat(device)
        room.must_arrange = False
        self.activities.save()
        for device in self._changed:
            if device.pupils or device.mistaken:
                room.running.keep("device", device.id, device.saved())
            else:
                room.running.drop("device", device.id)
        room.running.keep("lesson", "", self._saved())

    def send(self) -> None:
        for device in list(self._changed):
            device.send()
            if not _is_needed(device):
                device.table.leave(device.viewer)
                del self.devices[device.id], self.lobby.devices[device.viewer]
        self._changed.clear()

    def hang_up(self, why: Ending) -> None:
        for device in self.devices.values():
            device.hang_up(why)

    def end(self) -> None:
        for device in self.devices.values():
            device.table.leave(device.viewer)
        end_lesson(self.activities)

    def _carry_out(self, device: Device, request: PageRequest) -> None:
        do, room = request["command"]["do"], self.room
        if sound := request.get("settings", {}).get("sound"):  # The rest is the teacher's to set.
            room.pupils.set(device.pupils, "sound", sound, can_undo=False)
        if do in LOBBY_COMMANDS:  # A lobby command is never stale.
            request["revision"] = self.lobby.revision_for(device.viewer)
            self.lobby.handle(device.viewer, request)
            device.viewer.on_update()
            room.must_arrange = True
            return
        pupil, table = self._place_of(device)
        if (table.table if table else self.lobby) is not device.table:
            self._seat(device)  # Its table has closed since the last save, so the tap is stale.
        is_over = table is not None and table.record.is_over
        device.table.handle(device.viewer, request)
        is_done = device.viewer.reply and device.viewer.reply["outcome"] == "done"
        if (activity := self._activity_at(device)) and table and pupil and do != "hello":
            if do not in AUTOMATIC:
                table.touch()
                if (seat := table.seat_of(pupil)).claim != room.claim_of(pupil):
                    seat.claim = 0  # It is no longer one child's alone.
            if is_done and do == "tap":  # A cross with one die is no try, but she isn't stuck.
                table.seat_of(pupil).misses = []
            if is_done:
                activity.after_tap(device, table, do)
            if is_done and do in ("answer", "help", "end_turn"):
                self.activities.homework.count(table, at_home=self.is_at_home)
            if self.is_at_home and do == "next" and is_over:
                activity.close(table)  # She has seen its answers, and may go on to practise.

    def _saved(self) -> SavedLesson:
        return {
            "code": self.code,
            "address": self.address,
            "rows": self.tries.rows,
            "activity": self.activity_name,
            "is_short": self.room.is_short,
            "roll": self.activities.together.roll,
            "task": self.activities.working.task,
        }

    def _restore(self, saved: SavedLesson) -> None:
        room = self.room
        self.code, room.is_short = saved["code"], saved["is_short"]
        self.activities.together.roll = saved["roll"]
        self.choose_activity(saved["activity"])
        for key, text in room.running.texts("device").items():
            try:
                check_shape(state := json.loads(text), SavedDevice, "device")
            except UNREADABLE:
                room.running.drop("device", key)  # Its pupil taps the name again.
                continue
            state["pupils"] = [each for each in state["pupils"] if each in room.pupils]
            (device := self._new_device(key)).restore(state, self._seat)
            room.holders |= dict.fromkeys(device.pupils, device)

    def _new_device(self, key: str) -> Device:
        device = Device(key, self.lobby, self._carry_out, self._changed.setdefault)
        device.has_login, device.class_id = self.is_on_hub, self._class_id
        # The tables behind the chances to win take as much memory as a thousand pupils do.
        device.viewer.sees_chances = not self.is_on_hub
        self.devices[key] = self.lobby.devices[device.viewer] = device
        return device

    def _place_of(self, device: Device) -> tuple[int | None, LessonTable | None]:
        """The pupil whose turn it is at this device, and their table."""
        if not (device.pupils and (activity := self._activity_at(device))) or device.is_choosing:
            return None, None
        pupil = activity.active_pupil(device)
        return pupil, activity.tables.get(pupil)

    def _activity_at(self, device: Device) -> Activity | None:
        """At home it is the task, until that is done, and otherwise practice."""
        if not (self.is_at_home and device.pupils):
            return self.activity
        homework, working = self.activities.homework, self.activities.working
        pupil = device.pupils[0]
        has_task = homework.task and (pupil in working.tables or not homework.rounds_done(pupil))
        return working if has_task else self.activities.practising

    def _seat(self, device: Device) -> None:
        active, table = self._place_of(device)
        in_turn = sorted(device.pupils, key=lambda pupil: pupil != active)
        pupils = [self.room.pupils[each] for each in in_turn]
        seats = [at for at, each in enumerate(table.ids if table else ()) if each in device.pupils]
        notice = self.activities.homework.notice(active) if active and self.is_at_home else None
        if notice != device.viewer.notice:
            device.viewer.notice = notice
            device.viewer.on_update()
        if table and isinstance(table.table, PracticeTable):
            table.table.goes_on = self.is_at_home or len(pupils) > 1
        device.sit(table.table if table else self.lobby, seats, pupils, self._language)


def _is_classmate(player: str, pupil: int, pupils: Pupils) -> bool:
    """Emil K. may call himself Emil, also if the class has an Emil."""
    other = pupils.named(player)
    first_name = name_key(pupils[pupil].name).split()[0]
    return other is not None and other.id != pupil and name_key(player) != first_name


def end_lesson(activities: Activities) -> None:
    room = activities.room
    for activity in activities:
        activity.end_lesson()
    room.holders.clear()
    room.freed.clear()
    room.is_short = False
    room.running.drop("lesson", "")
    for key in room.running.texts("device"):
        room.running.drop("device", key)


def _is_needed(device: Device) -> bool:
    return bool(device.socket or device.pupils or device.mistaken)


def _usual_language(pupils: Pupils) -> str:
    """For a device that has no pupil yet."""
    counts = Counter(pupil.language for pupil in pupils)
    return max(counts, key=counts.__getitem__, default="en")
