"""A view without a browser. It speaks to a widget through the comm, in JSON, as a real one does."""

import json
from itertools import combinations, count

from everest_widget._words import words


class View:
    def __init__(self, widget):
        self.widget = widget
        self.traits = json.loads(json.dumps(widget.get_state()))
        self._ids = count(1)
        widget.comm.send = self._hear

    def _hear(self, data, buffers=None):
        self.traits.update(json.loads(json.dumps(data))["state"])

    def post(self, data, buffers=()):
        self.widget._handle_msg(
            {"content": {"data": json.loads(json.dumps(data))}, "buffers": list(buffers)}
        )

    def write(self, **traits):
        self.traits.update(traits)
        self.post({"method": "update", "state": traits, "buffer_paths": []})

    def send(self, do, *, revision=None, buffers=(), **fields):
        revision = self.state["revision"] if revision is None else revision
        command = {"do": do, **fields}
        request = {"view": "v", "id": next(self._ids), "revision": revision, "command": command}
        self.post({"method": "custom", "content": request}, map(memoryview, buffers))
        reply = self.state["reply"]
        assert reply["id"] == request["id"]
        return reply

    def do(self, do, **fields):
        reply = self.send(do, **fields)
        assert reply["outcome"] == "done", (reply, self.warnings)
        return reply

    def tap(self, target, places=(), row=0):
        seen = {"turn": self.table["turn"], "dice": self.table["dice"]}
        return self.send("tap", **seen, places=places, target=target, row=row)

    def start(self, *names, game="everest", youngest=0, short=False):
        players = [{"name": name, "who": "person"} for name in names]
        return self.send("start", game=game, players=players, youngest=youngest, short=short)

    def cross_something(self):
        table = self.table
        free = [place for place in range(3) if place not in table["used"]]
        for places in (p for size in (3, 2, 1) for p in combinations(free, size)):
            total = sum(table["dice"][place] for place in places)
            for row, boxes in enumerate(table["board"]["sheets"][table["seat"]]):
                if total in boxes:
                    return self.tap(total, places, row)
        raise AssertionError("Nothing fits.")

    def play_everest(self):
        while (main := self.table["main"]) != "again":
            if main == "done":
                assert self.cross_something()["outcome"] == "done"
            else:
                self.do("step" if main == "watch" else "roll")

    @property
    def state(self):
        return json.loads(self.traits["_state"])

    @property
    def warnings(self):
        return " ".join(map(said, self.state["warnings"]))

    @property
    def screen(self):
        return self.state["screen"]

    @property
    def table(self):
        return self.screen["table"]

    @property
    def lines(self):
        """The hint panel as text: a list of parts for each line."""
        hints = (self.screen.get("table") or self.screen)["hints"]
        return [list(map(_part_text, line["parts"])) for line in hints["lines"]]


def _part_text(part):
    text = f"{'+'.join(map(str, part['dice']))}={part['answer'] or '?'}"
    return f"{text} {said({'key': part['blocked'], 'values': {}})}" if part["blocked"] else text


def said(note):
    """A note in English. A missing key or placeholder is an error."""
    sentences = words("en", "board") | words("en", "coach")
    return sentences[note["key"]].format(**note["values"])
