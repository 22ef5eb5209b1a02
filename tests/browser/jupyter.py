"""A real Jupyter server on loopback, and a notebook in it to run code in."""

import ast
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, Locator, Page

from tests.browser.board import Board
from tests.browser.chromium import PATIENCE_MS
from tests.support.server import serving

_SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/notebook-extension/tracker": {"kernelShutdown": False},
}
_USER_SETTINGS = ".jupyter_config_dir/lab/user-settings"
_PANEL = "window.jupyterapp?.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"


def write_notebook(path: Path, *cells: str) -> None:
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


@dataclass
class Jupyter:
    """JupyterLab or Notebook 7, serving `folder`."""

    folder: Path
    url: str
    token: str
    app: str

    @contextmanager
    def notebook(self, browser: Browser, name: str = "", **options: Any) -> Iterator["Notebook"]:
        """Open `name`, or a new notebook, in a new browser profile with these options."""
        if not name:
            name = f"{secrets.token_hex(4)}.ipynb"
            write_notebook(self.folder / name, "")
        place = "notebooks"
        if self.app == "jupyterlab":
            place = f"lab/workspaces/{secrets.token_hex(4)}/tree"
        options = {"viewport": {"width": 1366, "height": 768}, **options}
        with browser.new_context(**options) as context:
            context.set_default_timeout(PATIENCE_MS)
            notebook = Notebook(context.new_page())
            notebook.page.goto(f"{self.url}{place}/{name}?token={self.token}")
            notebook.wait_for_kernel()
            yield notebook
            notebook.page.evaluate(f"() => {_PANEL}?.sessionContext?.shutdown()")


@contextmanager
def jupyter(folder: Path, app: str = "jupyterlab", **more: object) -> Iterator[Jupyter]:
    """`more` is settings, by their extension and plugin."""
    token = secrets.token_hex(16)
    options = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1"]
    for name, settings in (_SETTINGS | more).items():
        path = folder / f"{_USER_SETTINGS}/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))
    with serving(folder, app, *options, f"--IdentityProvider.token={token}") as server:
        yield Jupyter(folder, server.url, token, app)


class Notebook:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []  # Uncaught in our own script, which is loaded as a blob.
        page.on("pageerror", lambda e: self._note_error(e.stack or e.message))

    def _note_error(self, stack: str) -> None:
        if "blob:" in stack:
            self.errors.append(stack)

    def wait_for_kernel(self) -> None:
        self.page.wait_for_function(f"{_KERNEL}?.connectionStatus === 'connected'")
        self.page.evaluate(f"async () => {{ await {_KERNEL}.requestKernelInfo(); }}")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def command(self, name: str, **arguments: object) -> None:
        run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
        self.page.evaluate(run, [name, arguments])

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")

    def show(self, *cells: str) -> None:
        """Put these cells in place of all the others, and run them."""
        self.put(*cells)
        self.run_all()

    def put(self, *cells: str) -> None:
        self.page.evaluate(
            f"""(cells) => {{
              const shared = {_PANEL}.content.model.sharedModel;
              const old = shared.cells.length;
              shared.insertCells(old, cells.map((source) => ({{cell_type: "code", source}})));
              shared.deleteCellRange(0, old);
            }}""",
            list(cells),
        )

    def board(self, widget: str, then: str = "", **options: Any) -> Board:
        """Show the widget that an expression makes, as `w`, after running `then`."""
        self.show(f"w = {widget}\n{then}\nw")
        return Board(self.page, **options)

    def cell(self, index: int) -> Locator:
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def start(self, code: str) -> None:
        """Begin to run code as a cell would, and don't wait for it to end."""
        self.page.evaluate(f"(code) => {{ {_KERNEL}.requestExecute({{code}}); }}", code)

    def ask(self, expression: str, after: str = "") -> Any:
        """Run `after` as a cell would, and return the value of `expression`, a Python literal."""
        reply = self.page.evaluate(
            f"async (request) => (await {_KERNEL}.requestExecute(request).done).content",
            {"code": after, "user_expressions": {"it": f"repr(({expression}))"}},
        )
        result = reply["user_expressions"]["it"] if reply["status"] == "ok" else reply
        if result["status"] != "ok":
            raise RuntimeError(f"{result.get('ename')}: {result.get('evalue')}")
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))

    def run(self, code: str) -> None:
        self.ask("None", after=code)

    def reload(self) -> None:
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()

    def restart_kernel(self) -> None:
        self.page.evaluate(f"async () => {{ await {_PANEL}.sessionContext.restartKernel(); }}")
        self.wait_for_kernel()

    def set_theme(self, theme: str) -> None:
        """Either "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        self.page.wait_for_selector(
            f"body[data-jp-theme-name='JupyterLab {theme}']", state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
