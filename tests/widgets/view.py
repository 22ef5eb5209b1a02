"""The browser's end of a widget's comm."""

import json
from importlib.metadata import version
from unittest.mock import Mock

from tests.support.client import Client


class Comm:
    def __init__(self, widget):
        super().__init__()
        self.widget = widget
        self.sent = []  # Every message from Python.
        self.traits = json.loads(json.dumps(widget.get_state()))
        widget.comm.send = self._receive
        if version("ipywidgets") < "8":  # It sends nothing through a comm that has no kernel.
            widget.comm._trait_values["kernel"] = Mock()

    def _receive(self, data, buffers=None):
        self.sent.append(data)
        self.traits.update(json.loads(json.dumps(data.get("state", {}))))

    def to_comm(self, data, buffers=()):
        self.widget._handle_msg({"content": {"data": data}, "buffers": list(buffers)})

    def post(self, request, file=None):
        buffers = [] if file is None else [memoryview(file)]
        self.to_comm({"method": "custom", "content": request}, buffers)

    def write(self, **traits):
        self.traits.update(traits)
        self.to_comm({"method": "update", "state": traits, "buffer_paths": []})


class View(Comm, Client):
    """A view of a table's widget, in a page that has just loaded."""

    def __init__(self, widget):
        super().__init__(widget)
        self.send("hello", revision=self.traits["_state"]["revision"])
        self.send("copy")

    def _receive(self, data, buffers=None):
        super()._receive(data)
        if data["method"] == "custom":
            self.hear_message(data["content"])
        elif "_state" in data["state"]:
            self.hear(data["state"]["_state"])
