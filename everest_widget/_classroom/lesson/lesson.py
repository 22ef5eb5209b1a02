"""One lesson: the devices, the activity that they show, and saving before answering."""

import secrets
from collections import Counter, defaultdict
from typing import Literal, TypedDict, get_args

from ..._tables.messages.commands import AUTOMATIC, Request
from ..._tables.messages.parts import Sound
from ..pupils import Pupils
from ..stored_tries import StoredTry
from .activity import Activity, Room
from .device import Device, Socket
from .groups import Groups
from .lesson_table import LessonTable
from .lobby import LOBBY_COMMANDS, Lobby
from .practising import Practising
from .running import Running
from .together import Roll, Together
from .tries import LessonTries

ActivityName = Literal["wait", "together", "groups", "practice"]
ACTIVITIES: tuple[ActivityName, ...] = get_args(ActivityName)
CODE_DIGITS = 6


class Address(TypedDict):
    ip: str
    port: int
    asked: list[str | int]  # What `start_lesson` was last called with, if it was.


class SavedLesson(TypedDict):
    code: str
    address: Address
    rows: list[int]
    activity: ActivityName
    is_short: bool
    roll: Roll


class Lesson:
    """A change is made in memory, then `save` is called in a transaction, and only then `send`."""

    def __init__(self, running: Running, pupils: Pupils, address: Address, rows: list[int]) -> None:
        self.code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        self.address = address
        self.activity_name: ActivityName = "wait"
        self.tries = LessonTries(running.file, pupils, rows)
        self.lobby = Lobby(pupils, lambda pupil: self.groups.forget(pupil))
        self.room = Room(pupils, self.lobby.holders)
        self.together, self.groups = Together(self.room), Groups(self.room)
        activities = (self.together, self.groups, Practising(self.room, running.file))
        self.devices: dict[str, Device] = {}
        self._activities: dict[str, Activity] = {each.kind: each for each in activities}
        self._running, self._pupils, self._pupils_version = running, pupils, pupils.version
        self._changed: dict[Device, None] = {}
        self._must_arrange = False
        self._taken: set[int] = set()
        self._language = _usual_language(pupils)

    @classmethod
    def resumed(cls, running: Running, pupils: Pupils) -> "Lesson | None":
        saved: SavedLesson | None = running.states("lesson").get("")
        if saved is None:
            return None
        lesson = cls(running, pupils, saved["address"], saved["rows"])
        lesson._restore(saved)
        return lesson

    @property
    def activity(self) -> Activity | None:
        return self._activities.get(self.activity_name)

    def choose_activity(self, name: ActivityName) -> None:
        if name != self.activity_name:
            self.activity_name = name
            if self.activity:
                self.activity.begin()
            self.rearrange()

    def rearrange(self) -> None:
        """Have the next save arrange every device, and not only those that have changed."""
        self._must_arrange = True

    def join(self, key: str, socket: Socket, load: str, attempt: int) -> None:
        if not (self.devices.get(key) or self._new_device(key)).attach(socket, load, attempt):
            socket.hang_up("")
        self._must_arrange |= bool(self.devices[key].pupils)

    def leave(self, key: str, socket: Socket) -> None:
        if device := self._device_on(key, socket):
            device.detach()
            self._changed[device] = None

    def receive(self, key: str, socket: Socket, number: int, request: Request) -> None:
        device, do = self._device_on(key, socket), request["command"]["do"]
        if not device or not device.is_new(number):
            return
        if do in LOBBY_COMMANDS:  # A lobby command is never stale.
            device.handle(
                self.lobby, {**request, "revision": self.lobby.revision_for(device.viewer)}
            )
            self.rearrange()
            return
        pupil, table = self._place_of(device)
        device.handle(device.table, request)
        is_done = device.viewer.reply and device.viewer.reply["outcome"] == "done"
        if self.activity and table and pupil and do != "hello":
            if do not in AUTOMATIC:
                table.touch()
            if is_done and do == "tap":
                table.forget_misses(pupil)
            if is_done:
                self.activity.after_tap(device, table, do)

    def choose_sound(self, key: str, socket: Socket, number: int, sound: Sound | None) -> None:
        device = self._device_on(key, socket)
        if device and device.is_new(number) and sound:
            self._pupils.set(device.pupils, "sound", sound, can_undo=False)

    def tick(self) -> None:
        """Called a few times a second. Taken names are greyed out here, not at every tap."""
        self._must_arrange |= self.activity is self.groups
        if self._taken != self.lobby.holders.keys():
            self._taken = set(self.lobby.holders)
            self.lobby.update()

    def save(self) -> None:
        if self._pupils_version != self._pupils.version:
            self._follow_pupils()
        if self._must_arrange and self.activity:
            self.activity.arrange(
                [each for each in self.devices.values() if each.socket and each.pupils]
            )
        for device in list(self.devices.values() if self._must_arrange else self._changed):
            self._seat(device)
        for table in self.room.unsaved:
            table.save(self._running, self.tries)
        for table in self.room.closed:
            table.close(self._running)
        self._must_arrange = False
        self.room.unsaved.clear()
        self.room.closed.clear()
        for device in self._changed:
            if device.pupils:
                self._running.keep("device", device.id, device.saved())
            else:
                self._running.drop("device", device.id)
        self._running.keep("lesson", "", self._saved())

    def send(self) -> None:
        for device in list(self._changed):
            device.send()
            if not (device.socket or device.pupils):
                self.lobby.leave(device.viewer)
                del self.devices[device.id], self.lobby.devices[device.viewer]
        self._changed.clear()

    def save_seats(self) -> None:
        for activity in self._activities.values():
            for table in activity.all_tables():
                table.save_seats(self._running)

    def end(self) -> None:
        self.save_seats()
        self._running.drop_all()

    def hang_up(self, why: Literal["ended", "paused", ""]) -> None:
        for device in self.devices.values():
            if device.socket:
                device.socket.hang_up(why)
                device.detach()

    def _saved(self) -> SavedLesson:
        return {
            "code": self.code,
            "address": self.address,
            "rows": self.tries.rows,
            "activity": self.activity_name,
            "is_short": self.room.is_short,
            "roll": self.together.roll,
        }

    def _restore(self, saved: SavedLesson) -> None:
        self.code, self.room.is_short = saved["code"], saved["is_short"]
        self.together.roll = saved["roll"]
        tries: dict[str, list[StoredTry]] = defaultdict(list)
        for tried in self.tries.stored:
            tries[tried.record].append(tried)
        on_change = self.room.unsaved.setdefault
        for key, state in self._running.states("table").items():
            table = LessonTable.loaded(
                key, state, self._running, self._pupils, tries[key], on_change
            )
            self._activities[table.kind].add(table)
        self.choose_activity(saved["activity"])
        for key, state in self._running.states("device").items():
            device = self._new_device(key)
            device.restore(state, self._seat)
            self.lobby.holders |= dict.fromkeys(device.pupils, device)

    def _new_device(self, key: str) -> Device:
        device = self.devices[key] = Device(key, self.lobby, self._changed.setdefault)
        self.lobby.devices[device.viewer] = device
        return device

    def _device_on(self, key: str, socket: Socket) -> Device | None:
        device = self.devices.get(key)
        return device if device and device.socket is socket else None

    def _place_of(self, device: Device) -> tuple[int | None, LessonTable | None]:
        """The pupil whose turn it is at this device, and their table."""
        if not (self.activity and device.pupils) or device.is_choosing:
            return None, None
        pupil = self.activity.active_pupil(device)
        return pupil, self.activity.tables.get(pupil)

    def _seat(self, device: Device) -> None:
        active, table = self._place_of(device)
        pupils = [self._pupils[each] for each in sorted(device.pupils, key=lambda p: p != active)]
        seats = [
            at for at, pupil in enumerate(table.seats if table else ()) if pupil in device.pupils
        ]
        device.sit(table.table if table else self.lobby, seats, pupils, self._language)

    def _follow_pupils(self) -> None:
        self._pupils_version, self._language = self._pupils.version, _usual_language(self._pupils)
        for pupil in [each for each in self.lobby.holders if each not in self._pupils]:
            self.lobby.free(pupil)
        for activity in self._activities.values():
            activity.follow_pupils()
        self._changed.update(dict.fromkeys(self.devices.values()))
        self.rearrange()


def _usual_language(pupils: Pupils) -> str:
    """For a device that has no pupil yet."""
    counts = Counter(pupil.language for pupil in pupils)
    return max(counts, key=counts.__getitem__, default="en")
