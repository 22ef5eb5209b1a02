"""From opening the site's link to the first possible roll, against a do-nothing anywidget.

Both pages are in one site, served from this computer, and every visit is in a new browser profile.
Our time includes typing a name on the set-up screen and pressing Start.
"""

import gzip
import json
import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from everest_widget._cli import main as command
from everest_widget._cli.pages import render
from tests.browser.chromium import chromium
from tests.browser.local_pyodide import local_pyodide
from tests.browser.web_host import web_host

RUNS = 5
NOTHING = """
import anywidget
class Nothing(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.innerHTML = '<button id=nothing>Roll</button>' } }"
Nothing()
"""


def add_baseline(site: Path) -> None:
    """The game's page again, with another cell and without this package's wheel."""
    page = shutil.copytree(site / "game", site / "nothing")
    html = render("lite.html", cell=NOTHING, version="")
    (page / "index.html").write_text(html, encoding="utf-8")
    config = json.loads((page / "jupyter-lite.json").read_bytes())
    (kernel,) = config["jupyter-config-data"]["litePluginSettings"].values()
    packages = kernel["loadPyodideOptions"]["packages"]
    packages.remove(next(name for name in packages if "everest_widget" in name))
    (page / "jupyter-lite.json").write_text(json.dumps(config), encoding="utf-8")


def wait_for(tab: Page, selector: str) -> None:
    """A locator's own wait looks only twice a second."""
    tab.wait_for_function(
        "(selector) => document.querySelector(selector)", arg=selector, polling=20
    )


def visit(browser: Browser, site: Path, page: str) -> tuple[float, set[Path]]:
    """The seconds until a roll is possible, and the files fetched by then."""
    with web_host(site) as host, host.new_context(browser) as context:
        tab = context.new_page()
        start = time.perf_counter()
        tab.goto(f"{host.url}{page}/index.html")
        if page == "game":
            wait_for(tab, ".ew-player input")
            tab.get_by_role("textbox", name="Player 1").fill("Ada")
            tab.keyboard.press("Enter")
        wait_for(tab, ".ew-hand .ew-main, #nothing")
        return time.perf_counter() - start, {site / path for path in host.asked}


def megabytes(files: set[Path]) -> str:
    contents = [file.read_bytes() for file in files if file.is_file()]
    packed = sum(len(gzip.compress(content, 6)) for content in contents)
    return f"{sum(map(len, contents)) / 1e6:.1f} MB ({packed / 1e6:.1f} MB if the host gzips)"


def main() -> None:
    times: dict[str, list[float]] = {"game": [], "nothing": []}
    files: dict[str, set[Path]] = {}
    with TemporaryDirectory() as folder, chromium() as browser:
        site = Path(folder)
        command(["site", folder, "--pyodide", str(local_pyodide())])
        add_baseline(site)
        for _ in range(RUNS):  # They take turns, so that a busy machine slows both.
            for page in times:
                seconds, files[page] = visit(browser, site, page)
                times[page].append(seconds)
        print()
        for page, label in (("game", "Everest"), ("nothing", "Do-nothing anywidget")):
            print(
                f"{label}: {statistics.median(times[page]):.2f} s (median of {RUNS}), "
                f"{megabytes(files[page])}"
            )
        ratio = statistics.median(times["game"]) / statistics.median(times["nothing"])
        print(f"Ratio: {ratio:.2f} (target: at most 1.3)")
        numpy = set(site.glob("pyodide/numpy-*"))
        fetched = (
            "WAS FETCHED before the first roll" if numpy & files["game"] else "not yet fetched"
        )
        print(f"NumPy, {fetched}: {megabytes(numpy)}")


if __name__ == "__main__":
    main()
