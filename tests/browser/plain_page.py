"""A widget on a plain page, with its Python in the test's own process.

It shows a screen many times sooner than JupyterLab, which is kept for what is particular to it.
The page may send no form and open no window, like VS Code's frame.
"""

import base64
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page

from tests.browser.board import Board
from tests.browser.chromium import PATIENCE_MS
from tests.widgets.view import Comm

_ADDRESS = "http://plain.test/"
_SANDBOX = {"Content-Security-Policy": "sandbox allow-scripts allow-same-origin allow-downloads"}
_HTML = """<!doctype html><meta charset="utf-8"><html lang="en"><title>Test</title>
<body style="margin: 0"><main style="max-width: 930px"></main><footer>Outside</footer><script>
let current, queue = Promise.resolve();
// One exchange at a time, so that Python's messages are heard in order.
const exchange = (message, bytes) => {
  const own = current;
  message &&= JSON.parse(JSON.stringify(message)); // A comm drops what is undefined.
  queue = queue.then(async () => {
    if (own === current) JSON.parse(await toPython(message, bytes)).forEach(own.receive);
  });
  return queue;
};
const modules = new Map();
async function showWidget(text) {
  current?.remove();
  const traits = JSON.parse(text), listeners = [], { _esm, _css } = traits;
  let changed = {};
  const emit = (event, value) =>
    listeners.filter(([name]) => name === event).forEach(([, listener]) => listener(value));
  const change = (state) => {
    const isNew = (name) => JSON.stringify(state[name]) !== JSON.stringify(traits[name]);
    const names = Object.keys(state).filter(isNew);
    Object.assign(traits, state);
    for (const name of names) emit(`change:${name}`);
  };
  const model = {
    get: (name) => traits[name],
    set: (name, value) => change({ [name]: (changed[name] = value) }),
    save_changes: () => (exchange({ method: "update", state: changed }), (changed = {})),
    send: (content, _, [file] = []) =>
      exchange({ method: "custom", content }, file && new Uint8Array(file).toBase64()),
    on: (name, listener) => void listeners.push([name, listener]),
    off: (name, gone) => listeners.splice(listeners.findIndex(([, each]) => each === gone), 1),
  };
  if (!modules.has(_esm)) {
    document.head.appendChild(document.createElement("style")).textContent = _css;
    modules.set(_esm, import(URL.createObjectURL(new Blob([_esm], { type: "text/javascript" }))));
  }
  const { default: made } = await modules.get(_esm);
  const widget = made instanceof Function ? made() : made;
  const el = document.querySelector("main").appendChild(document.createElement("div"));
  current = {
    receive: ({ method, state, content }) => {
      if (method === "update") change(state);
      if (method === "custom") emit("msg:custom", content);
    },
    remove: () => (cleanUp(), el.remove()),
  };
  widget.initialize?.({ model });
  const cleanUp = widget.render({ model, el });
  await exchange();
}
</script>"""


class PlainPage:
    """`run` and `ask` are as in a notebook."""

    def __init__(self, page: Page) -> None:
        self.page, self.names = page, dict[str, Any]()
        self.errors: list[str] = []
        self._comm: Any = None
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda m: "form submission" in m.text and self.errors.append(m.text))
        page.expose_function("toPython", self._exchange)
        page.route(
            _ADDRESS, lambda r: r.fulfill(body=_HTML, content_type="text/html", headers=_SANDBOX)
        )

    def start_afresh(self) -> None:
        self._comm, self.names = None, {}
        exec("import os\nfrom everest_widget import *", self.names)
        self.page.goto(_ADDRESS)
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")

    def board(self, widget: str, then: str = "", **options: Any) -> Board:
        """Show the widget that an expression makes, as `w`, after running `then`."""
        self.run("")
        exec(f"w = {widget}\n{then}", self.names)
        self.page.evaluate("() => { current?.remove(); current = undefined; return queue; }")
        self._comm = Comm(self.names["w"])  # type: ignore[no-untyped-call]
        self.page.evaluate("(traits) => showWidget(traits)", json.dumps(self._comm.traits))
        return Board(self.page, **options)

    def set_width(self, pixels: int) -> None:
        self.page.locator("main").evaluate(f"(el) => el.style.maxWidth = '{pixels}px'")

    def run(self, code: str) -> None:
        self.page.evaluate("() => queue")
        exec(code, self.names)
        self.page.evaluate("() => current && exchange()")

    def ask(self, expression: str) -> Any:
        self.page.evaluate("() => queue")
        return eval(expression, self.names)

    def _exchange(self, message: Any = None, file: str | None = None) -> str:
        if message:
            self._comm.to_comm(message, [] if file is None else [base64.b64decode(file)])
        sent, self._comm.sent = self._comm.sent, []
        return json.dumps(sent)


@contextmanager
def plain_page(browser: Browser, **options: Any) -> Iterator[PlainPage]:
    options = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce", **options}
    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        plain = PlainPage(context.new_page())
        plain.start_afresh()
        yield plain
