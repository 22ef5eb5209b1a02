"""The site's game page, against the same widget under stock JupyterLite.

The baseline is JupyterLite's smallest app, the REPL, with the widget's packages preloaded and the
cell in its link. Both are served from this computer, and each visit is in a new browser profile.
"""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import quote

from benchmarks.visits import WIDGET, time_a_visit
from everest_widget._cli import main as command
from everest_widget._web.site.lite import build_jupyterlite, configure_kernel
from everest_widget._web.site.pyodide import bundle, files_to_bundle
from tests.browser.chromium import chromium
from tests.browser.local_pyodide import local_pyodide
from tests.browser.web_host import web_host

RUNS = 5


def build_both(folder: Path) -> dict[str, tuple[Path, str]]:
    command(["site", str(folder / "ours"), "--pyodide", str(local_pyodide())])
    stock = build_jupyterlite(folder, [], app="repl")
    script = bundle(files_to_bundle(local_pyodide()), stock / "pyodide")
    configure_kernel(stock, f"./pyodide/{script}", for_lessons=False)
    return {
        "Everest": (folder / "ours", "game/index.html"),
        "JupyterLite": (stock, f"repl/index.html?kernel=python&code={quote(WIDGET)}"),
    }


def megabytes(files: set[Path]) -> str:
    contents = [file.read_bytes() for file in files if file.is_file()]
    packed = sum(len(gzip.compress(content, 6)) for content in contents)
    return f"{sum(map(len, contents)) / 1e6:.1f} MB ({packed / 1e6:.1f} MB if the host gzips)"


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        sites = build_both(Path(folder).resolve())
        times: dict[str, list[tuple[float, float]]] = {name: [] for name in sites}
        sizes = {}
        for _ in range(RUNS):  # They take turns, so that a busy machine slows both.
            for name, (site, page) in sites.items():
                with web_host(site) as host, host.new_context(browser) as context:
                    times[name].append(time_a_visit(context.new_page(), host.url + page))
                    sizes[name] = {site / path for path in host.asked}
        medians = {name: list(map(median, zip(*each, strict=True))) for name, each in times.items()}
        for name, (drawn, roll) in medians.items():
            print(f"{name}: drawn in {drawn:.2f} s, roll in {roll:.2f} s, {megabytes(sizes[name])}")
        drawn, roll = (ours / stock for ours, stock in zip(*medians.values(), strict=True))
        print(
            f"Ratios: first screen {drawn:.3f} (at most 0.1), first roll {roll:.2f} (at most 0.45)"
        )


if __name__ == "__main__":
    main()
