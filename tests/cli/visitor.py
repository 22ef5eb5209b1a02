"""A table on a `play` server, without a browser: it sends what the page's script would send."""

import json
import re
from itertools import combinations
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from websocket import create_connection

from tests.cli.running import PATIENCE, fetch


class Visitor:
    def __init__(self, link: str) -> None:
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
        self._count = 0
        self.comm = ""
        listing = self.send("comm_info_request", {})
        for comm in self._answer(listing, "comm_info_reply")["content"]["comms"]:
            asking = self.send("comm_msg", {"comm_id": comm, "data": {"method": "request_state"}})
            traits = self._answer(asking, "comm_msg")["content"]["data"]["state"]
            if "_state" in traits:
                self.comm, self.traits = comm, traits

    @property
    def state(self) -> Any:
        return json.loads(self.traits["_state"])

    @property
    def table(self) -> Any:
        return self.state["screen"]["table"]

    def send(self, kind: str, content: dict[str, Any], channel: str = "shell") -> str:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "visitor", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self._socket.send(json.dumps({**message, "channel": channel}))
        return header["msg_id"]

    def do(self, **command: Any) -> None:
        """Give the widget a command, and wait for it to be done."""
        self._count += 1
        revision = self.state["revision"]
        request = {"view": "visitor", "id": self._count, "revision": revision, "command": command}
        custom = {"method": "custom", "content": request}
        sent = self.send("comm_msg", {"comm_id": self.comm, "data": custom})
        while (reply := self.state["reply"]) is None or reply["id"] != self._count:
            self._answer(sent, "comm_msg")
        assert reply["outcome"] == "done", (command, reply)
        custom["content"] = {**request, "command": {"do": "copy"}}
        self.send("comm_msg", {"comm_id": self.comm, "data": custom})

    def start(self, *names: str) -> None:
        players = [{"name": name, "who": "person"} for name in names]
        short = self.state["screen"]["set_up"]["short"]
        self.do(do="start", game="everest", players=players, youngest=0, short=short)

    def next_command(self) -> dict[str, Any]:
        """Cross the highest box that the free dice make, or else roll."""
        table = self.table
        if table["main"] != "done":
            return {"do": "roll"}
        free = [place for place in range(3) if place not in table["used"]]
        target, row, places = max(
            (total, row, places)
            for size in (1, 2, 3)
            for places in combinations(free, size)
            for row, boxes in enumerate(table["board"]["sheets"][table["seat"]])
            if (total := sum(table["dice"][place] for place in places)) in boxes
        )
        seen = {"turn": table["turn"], "dice": table["dice"]}
        return {"do": "tap", **seen, "places": places, "target": target, "row": row}

    def close(self) -> None:
        self._socket.close()

    def _answer(self, sent: str, kind: str) -> Any:
        while True:
            self.heard.append(message := json.loads(self._socket.recv()))
            if message["content"].get("comm_id") == self.comm:
                self.traits.update(message["content"]["data"]["state"])
            if message["parent_header"].get("msg_id") == sent and message["msg_type"] == kind:
                return message
