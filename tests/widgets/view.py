"""A client that speaks to a widget through its comm."""

import json
from importlib.metadata import version
from unittest.mock import Mock

from tests.support.client import Client


class View(Client):
    def __init__(self, widget):
        super().__init__()
        self.widget = widget
        self.traits = json.loads(json.dumps(widget.get_state()))
        widget.comm.send = self._receive
        if version("ipywidgets") < "8":  # It sends nothing through a comm that has no kernel.
            widget.comm._trait_values["kernel"] = Mock()
        self.send("copy", revision=0)

    def _receive(self, data, buffers=None):
        if data["method"] == "custom":
            self.hear(data["content"]["state"])
        else:
            self.traits.update(json.loads(json.dumps(data["state"])))

    def to_comm(self, data, buffers=()):
        self.widget._handle_msg({"content": {"data": data}, "buffers": list(buffers)})

    def post(self, request, file):
        buffers = [] if file is None else [memoryview(file)]
        self.to_comm({"method": "custom", "content": request}, buffers)

    def write(self, **traits):
        self.traits.update(traits)
        self.to_comm({"method": "update", "state": traits, "buffer_paths": []})
