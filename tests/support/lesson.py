"""A class without browsers: the teacher's screen and pupils' devices, by their messages."""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from tests.support.server import Server, serving
from tests.support.visitor import Page, next_update, open_socket
from tests.support.waiting import wait_for


@contextmanager
def teaching(home: Path, port: int = 0) -> Iterator[tuple[Server, str]]:
    """`everest-widget class 3B.sqlite`, and the teacher's link that it prints."""
    with serving(home, "everest_widget", "class", "3B.sqlite", "--no-browser", port=port) as server:
        wait_for(lambda: "Ctrl+C" in server.log.read_text(), "the teacher's link")
        yield server, re.findall(r"http\S+", server.log.read_text())[0]


class Device(Page):
    def __init__(self, link: str, name: str = "", session: str = "", **options: Any) -> None:
        super().__init__(f"{link}/", session, **options)
        self.connect()
        if name:
            self.claim(name)

    def look(self) -> "Device":
        """Hear all that has been sent so far."""
        self.send("hello")
        return self

    def claim(self, name: str) -> Any:
        pupil = next(each["id"] for each in self.screen["names"] if each["name"] == name)
        return self.send("claim", pupil=pupil)

    def share_with(self, name: str) -> None:
        self.do("share", on=True)
        assert self.claim(name)["outcome"] == "done"

    def miss(self) -> str:
        """In a game: add the first two dice wrongly. Returns the sum that was tried."""
        first, second, _ = self.match["dice"]
        numbers = self.match["board"]["sheets"][self.match["seat"]]["numbers"]
        wrong = next(number for number in numbers if number != first + second)
        assert self.tap(wrong, [0, 1])["outcome"] == "refused"
        return f"{first} + {second}"

    def not_me(self) -> None:
        self.do("not_me", pupil=self.look().traits["_pupils"][0]["id"])

    def play_turn(self) -> None:
        turn = self.look().match["turn"]
        while self.match["turn"] == turn and not self.match["winners"]:
            self.do(**self.next_command())

    @property
    def pupils(self) -> list[str]:
        return [pupil["name"] for pupil in self.traits["_pupils"]]

    @property
    def sheet(self) -> list[list[int]]:
        """The open rows of the pupil whose turn it is at this device."""
        seat = self.look().players.index(self.pupils[0])
        return list(self.match["board"]["sheets"][seat]["open"])

    @property
    def players(self) -> list[str]:
        return [player["name"] for player in self.match["players"]]


class TeacherScreen:
    """A subclass carries a request in `post`, and puts each state that comes in `state`."""

    state: Any = None

    def __init__(self) -> None:
        self._ids = count(1)

    def post(self, request: Any, file: bytes | None) -> Any:
        """Returns the state that holds the reply."""
        raise NotImplementedError

    def send(self, do: str, file: bytes | None = None, **fields: Any) -> str:
        request = {
            "view": "v",
            "id": next(self._ids),
            "revision": 0,
            "command": {"do": do, **fields},
        }
        self.state = self.post(request, file)
        return str(self.state["reply"]["outcome"])

    def do(self, do: str, **fields: Any) -> Any:
        assert self.send(do, **fields) == "done", self.notices
        return self.state

    def upload(self, purpose: str, name: str, data: bytes, saved: int = 0) -> str:
        for offset in range(0, len(data) or 1, 500_000):
            about = {"purpose": purpose, "name": name, "size": len(data), "saved": saved}
            outcome = self.send("upload", data[offset : offset + 500_000], offset=offset, **about)
            if outcome != "done":
                break
        return outcome

    def bring_in(self, name: str, data: bytes) -> Any:
        self.upload("work", name, data)
        while not self.state["work"]["is_done"]:
            self.do("read_work")
        return self.state["work"]

    def undo(self) -> Any:
        changes = self.do("hello")["undo"]
        return self.do("undo", change=changes.get("v", changes[""])["id"])

    def id_of(self, name: str) -> int:
        return int(next(row["id"] for row in self.do("hello")["pupils"] if row["name"] == name))

    def set(self, name: str, **settings: str) -> None:
        for setting, value in settings.items():
            self.do("set", pupils=[self.id_of(name)], setting=setting, value=value)

    def tile(self, name: str) -> Any:
        pupil = self.id_of(name)
        return next(tile for tile in self.state["live"]["tiles"] if tile["pupil"] == pupil)

    def chart(self, name: str = "") -> Any:
        pupil = self.id_of(name) if name else 0
        charts = self.do("tab", tab="progress")["progress"]["charts"]
        return next(chart for chart in charts if chart["pupil"] == pupil)

    @property
    def notices(self) -> str:
        return " ".join(self.state["notices"])

    @property
    def news(self) -> str:
        return " ".join(text for text, _ in self.do("hello")["news"])


class InNotebook(TeacherScreen):
    """A view of a `ClassWidget`. `pushed` is the last state that came, asked for or not."""

    def __init__(self, widget: Any) -> None:
        super().__init__()
        self.widget = widget
        widget.send = self._hear
        self.send("hello")

    def post(self, request: Any, file: bytes | None) -> Any:
        buffers = [] if file is None else [memoryview(file)]
        self.widget._handle_custom_msg(json.loads(json.dumps(request)), buffers)
        return self._answered

    def _hear(self, message: Any) -> None:
        self.pushed = json.loads(message["state"])
        if self.pushed["reply"]:
            self._answered = self.pushed


class OnPage(TeacherScreen):
    """The page of `everest-widget class`."""

    def __init__(self, link: str, **options: Any) -> None:
        super().__init__()
        self.link, self.options, self.session = link, options, secrets.token_hex(16)
        self.connect()

    def connect(self) -> None:
        self.socket = open_socket(self.link, **self.options)
        self.socket.send(json.dumps({"session": self.session}))
        self.state = self.read()

    def post(self, request: Any, file: bytes | None) -> Any:
        self.socket.send_binary(json.dumps(request).encode() + b"\n" + (file or b""))
        while not (state := self.read())["reply"]:
            pass
        return state

    def read(self) -> Any:
        return json.loads(next_update(self.socket)["message"]["state"])
