"""A table on a `play` server, without a browser: it sends what the page's script would send."""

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


class Visitor(Client):
    def __init__(self, link: str, table: str = "", leaves: str = "") -> None:
        super().__init__()
        self.link, self.table = link, table or secrets.token_hex(16)
        self.traits: dict[str, Any] = {}
        self.load = secrets.token_hex(4)
        self.sent = self.received = 0
        self._join({"leaves": leaves}, None)

    def reconnect(self) -> None:
        """Drop the connection without a word, and come back with the copy."""
        self.socket.shutdown()
        resume = {"received": self.received, "revision": self.state["revision"], "settings": {}}
        resume |= {"used": self.match["used"], "revealed": 0, "reviewing": False}
        self._join({"leaves": "", "resume": resume}, self.download())

    def post(self, request: Any, file: bytes | None) -> None:
        self.write(self.numbered(request), file)
        self.read()

    def numbered(self, request: Any) -> dict[str, Any]:
        self.sent += 1
        return {"type": "send", "number": self.sent, "request": request}

    def write(self, message: Any, file: bytes | None = None) -> None:
        if file is None:
            self.socket.send(json.dumps(message))
        else:
            self.socket.send_binary(json.dumps(message).encode() + b"\n" + file)

    def read(self) -> None:
        update = next_update(self.socket)
        self.received = update["received"]
        self.traits |= update["traits"]
        self.hear_message(update["message"])
        self.hear(update["traits"]["_state"])

    def close(self) -> None:
        """As a page does when it is closed or reloaded."""
        self.socket.close(1001)
        self.socket.shutdown()

    def _join(self, fields: dict[str, Any], file: bytes | None) -> None:
        self.socket = open_socket(self.link)
        self.write(
            {
                "type": "join",
                "table": self.table,
                "load": self.load,
                "attempt": next(self._ids),
                **fields,
            },
            file,
        )
        self.read()
