"""One player's work on one board, as a pupil's notebook sends it while she works."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple, TypedDict

from ..._practice.practice import Practice
from ..._practice.puzzle import Puzzle
from ..._practice.task import Task, loaded_task, saved_task, task_id
from ..._practice.task_practice import TaskPractice
from ..._rules.checks import whole_number
from ..._rules.record import Record
from ..._rules.tries import HIGHEST_ANSWER, LONGEST_SECONDS, TryEntry
from ..._rules.typed import read_typed
from ..._shapes import check_shape
from ..tries import BLANK, SeatRow, TryRow, now, try_row
from .rows import FileRows

MOST_ROWS = 200  # In one message.
_LONGEST_TEXT = 40


class Answer(TypedDict):
    """Fields of a `TryRow`. The class works out the rest, and whether a sum is right."""

    time: int | None
    question: str
    answer: int | None
    is_right: bool
    is_shown: bool
    counts: bool
    item: int | None
    seconds: float | None


class SentPart(TypedDict):
    record: str
    player: str
    is_alone: bool  # No other person plays.
    is_practice: bool
    task: Any
    answers: dict[str, Answer]  # By the ids that they also get from a file.
    unused: dict[str, int]  # By the id of a `SeatRow`.


class HandIn(NamedTuple):
    player: str
    task: Task | None
    tries: list[TryRow]
    seats: list[SeatRow]


def parts_of(record: Record[Any]) -> Iterator[SentPart]:
    rows, people = FileRows(record, now()), [each.name for each in record.players if not each.level]
    ids = {name: at for at, name in enumerate(people)}
    tries, seats = list(rows.tries(ids)), list(rows.seats(ids))
    for name, at in ids.items():
        yield {
            "record": rows.id,
            "player": name,
            "is_alone": len(people) == 1,
            "is_practice": isinstance(record, Practice),
            "task": saved_task(record.task) if isinstance(record, TaskPractice) else None,
            "answers": {row.id: _answer(row) for row in tries if row.pupil == at},
            "unused": {row.id: row.unused for row in seats if row.made_by == at},
        }


def _answer(row: TryRow) -> Answer:
    return {
        "time": row.time if row.fact else row.sort_time,
        "question": row.question,
        "answer": row.answer,
        "is_right": row.is_right,
        "is_shown": row.is_shown,
        "counts": row.counts,
        "item": row.item,
        "seconds": row.seconds,
    }


def read_hand_in(file: bytes) -> HandIn:
    """Raises a `ValueError` if it is not sound."""
    check_shape(part := json.loads(file), SentPart, "work")
    ids = (part["record"], *part["answers"], *part["unused"])
    if len(ids) > 2 * MOST_ROWS + 1 or not all(
        0 < len(each) <= _LONGEST_TEXT and each.isalnum() for each in ids
    ):
        raise ValueError("it has too many rows, or a bad id")
    try:
        task = None if part["task"] is None else loaded_task(part["task"])
    except TypeError as error:
        raise ValueError(error) from None
    mark: dict[str, Any] = {"record": part["record"], "task": task and task_id(task)}
    tries = [_row(each, task)._replace(id=key, **mark) for key, each in part["answers"].items()]
    seats = [
        SeatRow(
            key, part["record"], 0, part["is_practice"], "[]", whole_number(unused, "unused", 0, 1)
        )
        for key, unused in part["unused"].items()
    ]
    return HandIn(part["player"], task, tries, seats)


def _row(sent: Answer, task: Task | None) -> TryRow:
    time, item, seconds = sent["time"], sent["item"], sent["seconds"]
    whole_number(time or 0, "time", 0, 2**47)
    whole_number(sent["answer"] or 0, "answer", 0, HIGHEST_ANSWER)
    if item is not None:
        whole_number(item, "item", 0, len(task.items) - 1 if task else -1)
    if not 0 <= (seconds or 0) <= LONGEST_SECONDS or len(sent["question"]) > _LONGEST_TEXT:
        raise ValueError("an answer is out of range")
    if task and item is not None and isinstance(task.items[item], Puzzle):
        if sent["question"].strip("0123456789, –"):
            raise ValueError("a puzzle's result must be numbers")
        row = BLANK._replace(question=sent["question"], is_right=sent["is_right"])
    else:
        asked, missing = read_typed(sent["question"])
        entry = TryEntry("", asked, sent["answer"], sent["is_shown"], missing=missing)
        row = try_row(entry._replace(first=sent["counts"], seconds=seconds))._replace(time=time)
    return row._replace(sort_time=time or now(), item=item)
