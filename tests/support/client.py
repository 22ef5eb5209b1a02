"""A view without a browser. It sends and reads the same JSON as a real one."""

import json
from itertools import count
from typing import Any

from everest_widget._tables.connection import Connection
from everest_widget._tables.table import Table
from everest_widget._tables.viewer import Viewer
from everest_widget._words import words
from tests.support.moves import answer_to, highest_cross


class Client:
    """A subclass sends in `post`, and passes what comes to `hear` and `hear_message`."""

    def __init__(self) -> None:
        self.view = "v"
        self.state: Any = None  # With the names filled in, as the browser does.
        self.personal: Any = None
        self.copy: Any = None
        self.bytes_heard = 0
        self._ids = count(1)
        self._sections: list[list[str]] = []
        self._serial: int | None = None

    def post(self, request: Any, file: bytes | None) -> None:
        raise NotImplementedError

    def hear(self, state: Any) -> None:
        text = json.dumps(state)
        self.bytes_heard += len(text)
        self.state = json.loads(text, object_hook=self._with_names)

    def _with_names(self, part: dict[str, Any]) -> Any:
        if "seats" in part:
            return " and ".join(self.personal["names"][seat] for seat in part["seats"])
        if "owner" in part:
            part["owner"] = self.personal["names"][part["owner"]]
        if "players" in part:
            for player, name in zip(part["players"], self.personal["names"], strict=True):
                player["name"] = name
        if "outcome" in part:
            part["note"] = json.loads(
                json.dumps(self.personal["refusal"]), object_hook=self._with_names
            )
        return part

    def hear_message(self, message: Any) -> None:
        text = json.dumps(message)
        self.bytes_heard += len(text)
        message = json.loads(text)
        self.personal = message.get("personal", self.personal)
        if "copy" not in message:
            return
        self.copy = copy = message["copy"]
        if copy and copy["base"] is None:
            self._sections = [[] for _ in range(5)]
        elif not copy or copy["base"] != self._serial:
            self._serial = None
            return
        self._serial = copy["serial"]
        for edit in copy["edits"]:
            self._sections[edit["section"]][edit["keep"] :] = edit["add"]

    def request(self, do: str, *, revision: int | None = None, **fields: Any) -> dict[str, Any]:
        revision = self.state["revision"] if revision is None else revision
        command = {"do": do, **fields}
        return {"view": self.view, "id": next(self._ids), "revision": revision, "command": command}

    def send(self, do: str, *, file: Any = None, **fields: Any) -> Any:
        request = self.request(do, **fields)
        self.post(json.loads(json.dumps(request)), file)
        assert self.state["reply"]["id"] == request["id"]
        return self.state["reply"]

    def do(self, do: str, **fields: Any) -> Any:
        reply = self.send(do, **fields)
        assert reply["outcome"] == "done", (reply, self.warnings)
        return reply

    def tap(self, target: int, places: Any = (), row: int = 0, signs: Any = None) -> Any:
        seen = {"turn": self.match["turn"], "dice": self.match["dice"]}
        signs = list(signs or self.match["signs"][:1] * (len(places) - 1))
        return self.send("tap", **seen, places=places, signs=signs, target=target, row=row)

    def start(
        self, *names: str, game: str = "everest", youngest: int = 0, short: Any = False
    ) -> Any:
        players = [{"name": name, "who": "person"} for name in names]
        return self.send("start", game=game, players=players, youngest=youngest, short=short)

    def answer(self, numbers: list[int], places: Any = None, signs: Any = None, **more: Any) -> Any:
        exercise = self.screen["exercise"]
        places = list(range(len(exercise["dice"]))) if places is None else places
        fields = {
            "places": places,
            "signs": list(signs or exercise["signs"][:1] * (len(places) - 1)),
        }
        return self.send("answer", question=exercise["number"], **fields, numbers=numbers, **more)

    def work_out(self, *, right: bool = True, **more: Any) -> Any:
        """Answer the question in practice, or after a right answer go on."""
        exercise = self.screen["exercise"]
        if exercise["solved"]:
            return self.send("next")
        value = answer_to(exercise["equation"])
        return self.answer([value if right else value + 1], **more)

    def next_command(self) -> dict[str, Any]:
        """In Everest: cross the highest box that the free dice make, or else go on."""
        match = self.match
        if match["main"] != "done":
            return {"do": {"watch": "step", "pass": "end_turn"}.get(match["main"], "roll")}
        free = [place for place in range(3) if place not in match["used"]]
        rows = match["board"]["sheets"][match["seat"]]["open"]
        cross = highest_cross(match["dice"], free, rows, match["signs"])
        assert cross
        target, places, row, signs = cross
        seen = {"turn": match["turn"], "dice": match["dice"]}
        return {"do": "tap", **seen, "places": places, "signs": signs, "target": target, "row": row}

    def cross_something(self) -> None:
        assert self.match["main"] == "done", "Nothing fits."
        self.do(**self.next_command())

    def play_everest(self) -> None:
        while not self.match["winners"]:
            self.do(**self.next_command())

    def download(self) -> bytes:
        """The browser's copy, put together from the edits."""
        if self._serial is None:
            self.do("copy")
        return "".join(map(self.copy["separator"].join, self._sections)).encode()

    @property
    def warnings(self) -> str:
        notes = json.loads(json.dumps(self.personal["warnings"]), object_hook=self._with_names)
        return " ".join(map(said, notes))

    @property
    def names(self) -> list[str]:
        return list(self.personal["names"])

    @property
    def prompt(self) -> Any:
        """The sentence while no dice are picked."""
        return self.match["prompts"]["no_dice"]["notes"][0]

    @property
    def equation(self) -> Any:
        return self.match["prompts"]["no_dice"]["equation"]

    @property
    def verdict(self) -> str:
        """What the board says of a tap that was refused."""
        note = self.state["reply"]["note"]
        return " ".join(map(said, [note] if note else self.miss["notes"]))

    @property
    def miss(self) -> Any:
        """The help that shows with the missed dice picked."""
        return next((each for each in self.match["prompts"]["tried"] if each["is_miss"]), None)

    @property
    def screen(self) -> Any:
        return self.state["screen"]

    @property
    def match(self) -> Any:
        return self.screen["match"]

    @property
    def lines(self) -> list[list[str]]:
        """The hint panel as text: a list of parts for each line."""
        hints = (self.screen.get("match") or self.screen)["hints"]
        return [list(map(_part_text, line["parts"])) for line in hints["lines"]]


class TableClient(Client):
    """A viewer at a table, with no adapter in between."""

    def __init__(self, table: Table, **settings: Any) -> None:
        super().__init__()
        self.viewer = Viewer(**settings)
        self.connection = Connection(table, self.viewer, self._update)
        table.join(self.viewer)

    def _update(self) -> None:
        state = self.connection.state()
        self.hear_message(
            {"personal": self.connection.personal(), "copy": self.connection.next_copy()}
        )
        self.hear(state)

    def post(self, request: Any, file: bytes | None) -> None:
        self.connection.receive(request, file)


def written(equation: Any) -> str:
    signs = [{"+": " + ", "-": " − ", "*": " × "}[sign] for sign in equation["signs"]]
    terms = "".join(
        f"{s}{'?' if t < 0 else t}" for s, t in zip(["", *signs], equation["terms"], strict=True)
    )
    return f"{terms} = {'?' if equation['answer'] is None else equation['answer']}"


def said(note: Any) -> str:
    """A note in English. A missing key or placeholder is an error."""
    values, sentence = dict(note["values"]), words("en", "board")[note["key"]]
    if isinstance(sentence, dict):
        sentence = sentence["one" if values["count"] == 1 else "other"]
    for name, value in values.items():
        if isinstance(value, list | dict):
            values[name] = written(value) if isinstance(value, dict) else str(value)[1:-1]
    if "terms" in values:
        values["terms"] = values["terms"].removesuffix(" = ?")
    return sentence.format(**values)


def _part_text(part: Any) -> str:
    texts = []
    for way in part["ways"]:
        text = written(way["equation"]).replace(" ", "")
        text = text.replace("?", f"→ {part['owner']}") if "owner" in part else text
        texts.append(f"{text} {said(way['blocked'])}" if way["blocked"] else text)
    return " | ".join(texts)
