"""What the teacher sees of a lesson, and what the projector shows."""

import time
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from ..._practice.posed import read_question
from ..._practice.practice import Practice
from ..._rules.route import name_of
from ..._rules.splits import splits
from ..._tables.boards.everest import EverestBoard
from ..._tables.connection import Connection
from ..._tables.demonstration import demonstration
from ..._tables.hints import ways_to_use
from ..._tables.messages.parts import sheet_view
from ..._tables.viewer import Viewer
from ..classroom import Classroom
from ..lesson.activity import Activity
from ..lesson.lesson import Lesson
from ..lesson.lesson_table import COMPUTER, LessonTable
from ..lesson.together import sheet_of_roll
from ..network import is_loopback
from ..pupils import Pupil
from .state import (
    HomeworkView,
    HubView,
    JoinView,
    LessonView,
    LiveView,
    RollView,
    Tile,
    WatchedBoard,
)

STUCK_MISSES = 3
STUCK_SECONDS = 60
_MOST_MISSED = 5


def lesson_view(lesson: Lesson, url: str | None) -> LessonView:
    question, step = lesson.demonstration
    return {
        "activity": lesson.activity_name,
        "is_short": lesson.room.is_short,
        "join": _join_view(url) if url else None,
        "here": list(filter(lesson.room.is_here, lesson.room.holders)),
        "tries": (lesson.tries.edition, lesson.tries.count),
        "roll": _roll_view(lesson),
        "demonstration": demonstration(read_question(question), step) if question else None,
    }


@lru_cache(maxsize=4)
def _join_view(url: str) -> JoinView:
    import segno

    rows = list(segno.make_qr(url, error="m").matrix_iter(border=4))
    squares = (
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    address, code = url.removeprefix("http://").split("/")
    return {
        "address": address,
        "link": url,
        "code": code,
        "qr_size": len(rows),
        "qr_path": "".join(squares),
        "is_local": is_loopback(address.partition(":")[0]),
    }


def _roll_view(lesson: Lesson) -> RollView:
    together = lesson.activities.together
    roll, sheet = together.roll, sheet_of_roll(together.roll)
    is_on, dice, ways = lesson.activity is together, tuple(roll["dice"]), None
    here = list(filter(lesson.room.is_here, lesson.room.holders)) if is_on else []
    counts = together.choices(here)
    if roll["is_shown"] and is_on:
        lines = ways_to_use(sheet, dice, range(len(dice)), coached=False)["lines"]
        ways = [
            (line, counts[tuple(sorted(s))]) for line, s in zip(lines, splits(dice), strict=True)
        ]
    return {
        "number": roll["number"],
        "dice": roll["dice"],
        "route": name_of(sheet.route),
        "sheet": sheet_view(sheet) if "sheet" in roll else None,
        "goal": together.goal,
        "done": counts.total(),
        "playing": len(here),
        "ways": ways,
        "partly": sum(n for split, n in counts.items() if 0 < sum(map(len, split)) < len(dice)),
        "passed": counts[()],
    }


def hub_view(classroom: Classroom, pupils: list[Pupil]) -> HubView:
    homework = classroom.activities.homework
    if not (given := homework.given):
        return {"homework": None}
    view: HomeworkView = {
        "task": given["task"],
        "name": given["task"] and classroom.pupils.tasks[given["task"]].name,
        "rounds": given["rounds"],
        "due": given["due"],
        "done": [(each.id, homework.rounds_done(each.id)) for each in pupils],
    }
    return {"homework": view}


def live_view(lesson: Lesson, pupils: list[Pupil], watched: int) -> LiveView:
    groups = sorted(lesson.activities.groups.all_tables(), key=lambda table: min(table.pupils))
    return {
        "tiles": [_tile(lesson, pupil.id) for pupil in pupils],
        "groups": [{"pupils": sorted(t.pupils), "has_computer": COMPUTER in t.ids} for t in groups],
        "missed": [
            (str(f), missed, tried) for f, missed, tried in lesson.tries.most_missed(_MOST_MISSED)
        ],
        "watched": watched,
        "board": _board(lesson, watched),
    }


def _tile(lesson: Lesson, pupil: int) -> Tile:
    activity, device = lesson.activity, lesson.room.holders.get(pupil)
    tile: Tile = {
        "pupil": pupil,
        "presence": "absent" if not device else "here" if lesson.room.is_here(pupil) else "away",
        "step": 0,
        "steps": 0,
        "missed": None,
        "misses": 0,
        "is_idle": False,
        "is_stuck": False,
        "is_done": False,
        "has_turn": False,
        "partners": [
            each["name"] for each in (device.shown if device else ()) if each["id"] != pupil
        ],
    }
    if activity and (table := activity.tables.get(pupil)):
        _add_table(tile, lesson, activity, table)
    elif rows := lesson.tries.from_notebooks.get(pupil):
        misses = list(takewhile(lambda row: not row.is_right, reversed(rows)))
        firsts = [row.is_right for row in rows if row.counts]
        tile["step"], tile["steps"], tile["misses"] = sum(firsts), len(firsts), len(misses)
        tile["missed"] = misses[0].question if misses else None
        tile["is_stuck"] = len(misses) >= STUCK_MISSES
    return tile


def _add_table(tile: Tile, lesson: Lesson, activity: Activity, table: LessonTable) -> None:
    pupil, seat = tile["pupil"], table.ids.index(tile["pupil"])
    if isinstance(table.record, Practice):
        rounds = table.practice.rounds
        tile["step"], tile["is_done"] = len(rounds.marks), rounds.is_done
        tile["steps"] = max(rounds.length, len(rounds.marks)) + len(rounds.to_go_over)
    else:
        tile["step"], tile["steps"] = EverestBoard(table.match).climbs()[seat]
        is_group = table.kind == "groups"
        tile["is_done"] = (
            table.match.is_over if is_group else lesson.activities.together.is_done(pupil)
        )
        if is_group:
            tile["partners"] = [name for at, name in enumerate(table.match.names) if at != seat]
    misses, device = table.seats[seat].misses, lesson.room.holders.get(pupil)
    tile["missed"], tile["misses"] = misses[-1] if misses else None, len(misses)
    tile["has_turn"] = activity.is_turn_of(pupil)
    if device and lesson.room.is_here(pupil):
        since = max(table.touched, device.seated)
        is_up = tile["has_turn"] and activity.active_pupil(device) == pupil
        tile["is_idle"] = is_up and time.monotonic() - since >= STUCK_SECONDS
        tile["is_stuck"] = tile["is_idle"] or len(misses) >= STUCK_MISSES


def _board(lesson: Lesson, pupil: int) -> WatchedBoard | None:
    """As the pupil sees it. The viewer that is made for this never joins the table."""
    if not lesson.activity or not (table := lesson.activity.tables.get(pupil)):
        return None
    viewer = Viewer(seats=[table.ids.index(pupil)], hints=lesson.room.pupils[pupil].hints)
    device = lesson.room.holders.get(pupil)
    if device and device.table is table.table:
        viewer = replace(device.viewer)
        viewer.revealed = device.viewer.revealed
    viewer.is_mirror = True
    connection = Connection(table.table, viewer, lambda: None)
    return {"state": connection.state(), "personal": connection.personal()}
