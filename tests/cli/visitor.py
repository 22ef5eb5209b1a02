"""A table on a `play` server, without a browser: it sends what the page's script would send."""

import json
import re
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from websocket import create_connection

from tests.cli.running import fetch
from tests.support.client import Client
from tests.support.waiting import PATIENCE


class Visitor(Client):
    def __init__(self, link: str) -> None:
        super().__init__()
        found = re.search(r'"kernelId": "([\w-]+)"', fetch(link))
        assert found, "The page names no kernel."
        url = urlsplit(link)
        self._socket = create_connection(
            f"ws://{url.netloc}/api/kernels/{found[1]}/channels?{url.query}",
            timeout=PATIENCE,
            http_no_proxy=["*"],
        )
        self.heard: list[dict[str, Any]] = []
        self.traits: dict[str, Any] = {}  # The Everest widget's.
        self.comm = ""
        listing = self.to_kernel("comm_info_request", {})
        for comm in self._answer(listing, "comm_info_reply")["content"]["comms"]:
            asking = self.to_kernel(
                "comm_msg", {"comm_id": comm, "data": {"method": "request_state"}}
            )
            traits = self._answer(asking, "comm_msg")["content"]["data"]["state"]
            if "_state" in traits:
                self.comm, self.traits = comm, traits
                self.hear(traits["_state"])

    def to_kernel(self, kind: str, content: dict[str, Any], channel: str = "shell") -> str:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "visitor", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self._socket.send(json.dumps({**message, "channel": channel}))
        return header["msg_id"]

    def post(self, request: Any, file: bytes | None) -> None:
        custom = {"method": "custom", "content": request}
        sent = self.to_kernel("comm_msg", {"comm_id": self.comm, "data": custom})
        while (reply := self.state["reply"]) is None or reply["id"] != request["id"]:
            self._answer(sent, "comm_msg")

    def close(self) -> None:
        self._socket.close()

    def _answer(self, sent: str, kind: str) -> Any:
        while True:
            self.heard.append(message := json.loads(self._socket.recv()))
            if message["content"].get("comm_id") == self.comm:
                self.traits.update(message["content"]["data"]["state"])
                self.hear(self.traits["_state"])
            if message["parent_header"].get("msg_id") == sent and message["msg_type"] == kind:
                return message
