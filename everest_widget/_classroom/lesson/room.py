"""What a class's tables, activities and devices share."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from ..._rules.route import ROUTES, Route
from ..._rules.sheet import Sheet
from ..._teacher_error import TeacherError
from ..pupils import Pupils
from .lesson_tries import LessonTries
from .running import Running

if TYPE_CHECKING:
    from .device import Device
    from .lesson_table import LessonTable

AWAY_SECONDS = 10  # A device that has been silent for this long is away. A reload is quicker.


class Room:
    def __init__(self, pupils: Pupils, news: list[TeacherError]) -> None:
        self.pupils, self.running = pupils, Running(pupils.tries.db)
        self.news = news  # What the teacher is yet to read.
        self.holders: dict[int, Device] = {}  # By pupil.
        self.freed: dict[int, float] = {}  # When each name was last given back.
        self.lesson_tries: LessonTries | None = None  # They are kept after the lesson has ended.
        self.placed: dict[int, int] = {}  # By claim: the pupil whose route was found under it.
        self.is_short = False
        self.unsaved: dict[LessonTable, None] = {}  # In the order that they changed.
        self.must_arrange = False  # Whether any device may need another table.

    def is_here(self, pupil: int) -> bool:
        device = self.holders.get(pupil)
        return bool(device and device.socket) and not self.has_left(pupil)

    def has_left(self, pupil: int) -> bool:
        if device := self.holders.get(pupil):
            return device.silence > AWAY_SECONDS
        return pupil not in self.freed or time.monotonic() - self.freed[pupil] > AWAY_SECONDS

    def claim_of(self, pupil: int) -> int:
        return self.holders[pupil].claims.get(pupil, 0) if pupil in self.holders else 0

    def route_of(self, pupil: int) -> Route:
        return ROUTES[self.pupils[pupil].route]

    def new_sheet(self, route: Route) -> Sheet:
        return Sheet(rows=1 if self.is_short else 2, route=route)
