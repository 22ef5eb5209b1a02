"""A session on a server, without a browser: it sends what the page's script would send."""

import json
import secrets
from typing import Any
from urllib.parse import urlsplit

from websocket import ABNF, WebSocket, create_connection

from tests.support.client import Client
from tests.support.waiting import PATIENCE


class Ended(Exception):
    """The server has closed the socket. The text is its reason, or else its code."""


def open_socket(link: str, **options: Any) -> WebSocket:
    url = urlsplit(link)
    address = f"ws://{url.netloc}{url.path}socket?{url.query}"
    options["skip_utf8_validation"] = True  # It is so slow that a benchmark would measure it.
    return create_connection(address, timeout=PATIENCE, http_no_proxy=["*"], **options)


def next_update(socket: WebSocket) -> Any:
    kind, data = socket.recv_data()
    if kind == ABNF.OPCODE_CLOSE:
        socket.shutdown()
        raise Ended(data[2:].decode() or int.from_bytes(data[:2], "big"))
    return json.loads(data)


class Page(Client):
    """As the page does, it keeps its last request until that is answered."""

    def __init__(self, link: str, session: str = "", **options: Any) -> None:
        super().__init__()
        self.options = options
        self.link, self.session = link, session or secrets.token_hex(16)
        self.view = secrets.token_hex(4)
        self.traits: dict[str, Any] = {}
        self.heard: list[str] = []
        self.unconfirmed: Any = None

    def connect(self, file: bytes | None = None, **fields: Any) -> None:
        self.socket = open_socket(self.link, **self.options)
        self.write({"session": self.session, **fields}, file)
        if self.unconfirmed:
            self.write(self.unconfirmed)
        self.read()
        while self.unconfirmed:
            self.read()

    def post(self, request: Any, file: bytes | None) -> None:
        self.unconfirmed = request
        self.write(request, file)
        while self.unconfirmed:
            self.read()

    def choose(self, **settings: Any) -> None:
        self.post(self.request("hello") | {"settings": settings}, None)

    def write(self, message: Any, file: bytes | None = None) -> None:
        if file is None:
            self.socket.send(json.dumps(message))
        else:
            self.socket.send_binary(json.dumps(message).encode() + b"\n" + file)

    def read(self) -> None:
        update = next_update(self.socket)
        self.heard.append(json.dumps(update, ensure_ascii=False))
        self.traits |= update["traits"]
        self.hear_message(update["message"])
        self.hear(update["traits"]["_state"])
        reply, asked = update["reply"], self.unconfirmed
        if reply and asked and reply["view"] == self.view and reply["id"] >= asked["id"]:
            self.unconfirmed = None

    def close(self) -> None:
        """As a page does when it is closed or reloaded."""
        self.socket.close(1001)
        self.socket.shutdown()


class Visitor(Page):
    def __init__(self, link: str, session: str = "", leaves: str = "") -> None:
        super().__init__(link, session)
        self.connect(leaves=leaves)

    def reconnect(self) -> None:
        """Drop the connection without a word, and come back with the copy."""
        self.socket.shutdown()
        resume = {"revision": self.state["revision"], "settings": {}, "used": self.match["used"]}
        self.connect(self.download(), resume=resume | {"revealed": 0, "reviewing": False})
