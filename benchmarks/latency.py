"""From a click to the changed DOM in JupyterLab, against a do-nothing anywidget in the same page.

Six players play each game to its end. Every click that needs Python is timed, and is followed by
one on the do-nothing widget, so that both meet the same noise.
"""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator

from tests.browser.board import Board
from tests.browser.chromium import chromium
from tests.browser.jupyter import Notebook, jupyter
from tests.browser.relatives import centennial_tap, jackpot_tap, neighbour_tap

NOTHING = '''
import anywidget, traitlets
from everest_widget import *

SIX = ["Ada", "Emil", "Nora", "Omar", "Ida", "Theo"]

class Nothing(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      el.innerHTML = "<button id=nothing data-revision=0>Nothing</button>";
      el.firstChild.onclick = () => model.send({});
      model.on("change:count", () => el.firstChild.dataset.revision = model.get("count"));
    }}"""
    count = traitlets.Int().tag(sync=True)

nothing = Nothing()
nothing.on_msg(lambda *_: setattr(nothing, "count", nothing.count + 1))
nothing
'''

TIME_A_CLICK = """async (button) => {
  await new Promise((rested) => setTimeout(rested, 80));
  const options = { attributeFilter: ["data-revision"] };
  const changed = new Promise((seen) => {
    const observer = new MutationObserver(() => (seen(performance.now()), observer.disconnect()));
    observer.observe(button.closest("[data-revision]"), options);
  });
  const start = performance.now();
  button.click();
  return (await changed) - start;
}"""

CASES: dict[str, tuple[str, Callable[[Board], Locator]]] = {
    "Everest": ("SIX, seed=1", Board.next_tap),
    'hints="best"': ("SIX, seed=1, hints='best'", Board.next_tap),
    "save_to": ("SIX, seed=1, save_to='game.json'", Board.next_tap),
    "Centennial": ("Centennial(SIX, seed=1)", centennial_tap),
    "Jackpot": ("Jackpot(SIX, seed=1)", jackpot_tap),
    "Help Your Neighbour": ("HelpYourNeighbour(SIX, seed=1)", neighbour_tap),
}


def measure(notebook: Notebook, name: str) -> None:
    arguments, next_tap = CASES[name]
    notebook.show(NOTHING, f"expected_turns(Sheet())\nEverestWidget({arguments})")
    board, nothing = Board(notebook.page), notebook.page.locator("#nothing")
    ours: list[float] = []
    theirs: list[float] = []
    while board.look()["main"] != "Play again":
        ours.append(next_tap(board).evaluate(TIME_A_CLICK))
        theirs.append(nothing.evaluate(TIME_A_CLICK))
    third = len(ours) // 3
    whole, early, late = (
        median(ours[part]) / median(theirs[part])
        for part in (slice(None), slice(third), slice(-third, None))
    )
    print(
        f"{name:20} {len(ours):4} clicks  {median(ours):5.1f} ms against {median(theirs):4.1f} ms"
        f"  ratio {whole:.2f}  (first third {early:.2f}, last third {late:.2f})",
        flush=True,
    )


def main() -> None:
    print("The target is a ratio of at most 1.3, and no higher late than early.")
    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        jupyter(Path(folder)) as lab,
        lab.notebook(browser) as notebook,
    ):
        for name in CASES:
            measure(notebook, name)


if __name__ == "__main__":
    main()
