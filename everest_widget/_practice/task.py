"""A teacher's own task. It is plain data: a practice works it, and a link carries it."""

from __future__ import annotations

import base64
import hashlib
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from reprlib import repr as brief
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from .._html import text_html
from .._paper.page import PrintableSheets
from .._rules.checks import sequence
from .._rules.log import to_json
from .._rules.players import check_name
from .._shapes import check_shape
from .._storage.file_format import SavedTask
from .posed import item_text, read_question
from .puzzle import Puzzle, loaded_puzzle, saved_puzzle
from .worksheet import key_html, worksheet_html

MOST_ITEMS = 50
_LARGEST_IN_A_LINK = 50_000  # Bytes, unpacked.
_PAGES = ("index.html", "game", "practice")


@dataclass(frozen=True, init=False, repr=False)
class Task:
    """A name, and a list of questions and puzzles, for `PracticeWidget`, a class, a link or paper.

        Task("Crossing ten", ["8 + 5", "8 + ? = 15"], check=True)

    A `check` gives one try at each item, with no help, and shows the answers at its end.
    """

    name: str
    items: tuple[str | Puzzle, ...]
    check: bool

    def __init__(self, name: str, items: Iterable[str | Puzzle], *, check: bool = False) -> None:
        given = sequence(items, "A task's items", '["8 + 5", "8 + ? = 15"]')
        if not 1 <= len(given) <= MOST_ITEMS:
            raise ValueError(f"A task has 1 to {MOST_ITEMS} items, not {len(given)}.")
        if not isinstance(check, bool):
            raise TypeError(f"check must be True or False, not {brief(check)}.")
        read = tuple(
            each if isinstance(each, Puzzle) else read_question(each).text for each in given
        )
        vars(self).update(name=" ".join(check_name(name).split()), items=read, check=check)

    def worksheet(
        self, names: Iterable[str] | None = None, *, answers: bool = False, language: str = "en"
    ) -> PrintableSheets:
        """A sheet for each name, or one with room for a name. `answers` adds a key."""
        given = () if names is None else sequence(names, "The names", "['Ada', 'Emil']")
        if names is not None and not given:
            raise ValueError("There are no names to print sheets for.")
        pupils = list(map(check_name, given))
        parts = [worksheet_html(name, self.name, self.items, language) for name in pupils or [""]]
        key = [key_html([(self.name, self.items)], language)] if answers else []
        return PrintableSheets(parts + key, pupils, language)

    def link(self, address: str) -> str:
        """A link that carries the task, given the address of `everest-widget play` or a site."""
        if not isinstance(address, str):
            raise TypeError(f"address must be text, not {brief(address)}.")
        url = urlsplit(address.strip())
        if url.scheme not in ("http", "https") or not url.netloc:
            raise ValueError(
                f"address must be like 'http://127.0.0.1:8866/', not {brief(address)}."
            )
        path = url.path.rstrip("/").split("/")
        while path[-1] in _PAGES:
            path.pop()
        packed = zlib.compress(json.dumps(saved_task(self), separators=(",", ":")).encode())
        words = [
            each for each in parse_qsl(url.query) if each[0] not in ("task", "questions", "kind")
        ]
        query = urlencode([*words, ("task", base64.urlsafe_b64encode(packed).decode().rstrip("="))])
        return url._replace(path="/".join([*path, "practice/"]), query=query, fragment="").geturl()

    def __repr__(self) -> str:
        return f"Task({self.name!r}, {list(self.items)!r}{', check=True' * self.check})"

    def _repr_html_(self) -> str:
        items = (each if isinstance(each, str) else each._repr_html_() for each in self.items)
        lines = "".join(f"<li>{item}</li>" for item in items)
        return f"<b><bdi>{text_html(self.name)}</bdi></b>{' ☑' * self.check}<ol>{lines}</ol>"


def check_task(task: object) -> Task:
    if not isinstance(task, Task):
        raise TypeError(f"task must be a Task, such as Task('Sums', ['8 + 5']), not {brief(task)}.")
    return task


def saved_task(task: Task) -> SavedTask:
    items = [each if isinstance(each, str) else saved_puzzle(each) for each in task.items]
    return {"name": task.name, "items": items, "check": task.check}


def loaded_task(saved: Any) -> Task:
    check_shape(saved, SavedTask, "task")
    given = saved["items"][: MOST_ITEMS + 1]
    items = [each if isinstance(each, str) else loaded_puzzle(each) for each in given]
    return Task(saved["name"], items, check=saved["check"])


def task_id(task: Task) -> str:
    """The same wherever the same task is worked."""
    return hashlib.sha256(to_json(saved_task(task)).encode()).hexdigest()[:16]


def task_in_link(word: str) -> Task:
    try:
        packed, unpacker = base64.urlsafe_b64decode(f"{word}=="), zlib.decompressobj()
        text = unpacker.decompress(packed, _LARGEST_IN_A_LINK)
        if not unpacker.eof:
            raise ValueError("it is cut short")
        return loaded_task(json.loads(text))
    except (zlib.error, TypeError, RecursionError) as error:
        raise ValueError(error) from None


def items_text(task: Task) -> list[str]:
    return list(map(item_text, task.items))
