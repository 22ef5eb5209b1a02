"""A client that speaks to a widget through its comm."""

import json

from tests.support.client import Client


class View(Client):
    def __init__(self, widget):
        super().__init__()
        self.widget = widget
        self.traits = json.loads(json.dumps(widget.get_state()))
        widget._send = self._receive  # With no kernel, ipywidgets 7 never reaches the comm.
        self.send("copy", revision=0)

    def _receive(self, data, buffers=None):
        if self.widget.comm is None:
            return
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
