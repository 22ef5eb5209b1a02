"""Simulated pupils' practice over several weeks, as the files that they would hand in."""

import io
import json
import random
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta, timezone

from everest_widget._practice.practice import Practice
from everest_widget._storage.records import text_of

FIRST_DAY = datetime(2026, 3, 2, 12, tzinfo=timezone.utc)


def practice_file(name: str, time: datetime, skill: float, tries: int, seed: int) -> bytes:
    """Each answer is right with the chance `skill`."""
    practice, luck = Practice(name, seed=seed), random.Random(seed)
    while len(practice.log.entries) < tries:
        if not practice.now.question or practice.now.solved:
            practice.ask()
        assert practice.now.question
        asked, wrong = practice.now.question, luck.randint(1, 5) * (luck.random() > skill)
        practice.answer_sum(
            asked.calculation, asked.right_answer + wrong, seconds=luck.uniform(1, 6)
        )
    return dated(text_of(practice), time)


def dated(file: str | bytes, time: datetime) -> bytes:
    """The same file, with its tries ten seconds apart from `time` on."""
    saved = json.loads(file)
    for number, tried in enumerate(saved["tries"]):
        tried["time"] = (time + timedelta(seconds=10 * number)).isoformat()
    return json.dumps(saved).encode()


def weeks(
    skills: Mapping[str, Sequence[float]], tries: int = 30, days: int = 7
) -> Iterator[tuple[str, bytes]]:
    """A file for each pupil and each of their skills, one lesson after another."""
    for number, (name, by_lesson) in enumerate(skills.items()):
        for lesson, skill in enumerate(by_lesson):
            time, seed = FIRST_DAY + timedelta(days=days * lesson), 1000 * number + lesson
            yield f"{seed}.json", practice_file(name, time, skill, tries, seed)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files:
            archive.writestr(name, content)
    return data.getvalue()


def work_of(name: str, seed: int = 1) -> bytes:
    return practice_file(name, FIRST_DAY, skill=1, tries=4, seed=seed)
