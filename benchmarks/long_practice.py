"""A tap at question 2,000 of a practice against one at question 10, in JupyterLab.

Both practices are in one page, and take turns. A tap's bytes are all that cross the kernel's
socket until the page is quiet again. Its time runs from the click to the stored copy.
"""

from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, WebSocket

from tests.browser.board import Board
from tests.browser.chromium import chromium
from tests.browser.jupyter import jupyter
from tests.browser.teacher import right_answer

QUESTIONS = 20
SET_UP = """
from everest_widget import PracticeWidget

def after(questions, name):
    widget = PracticeWidget(name, seed=1)
    practice = widget._table.current.record
    for _ in range(questions):
        asked = practice.now.question
        practice.answer_sum(asked.calculation, asked.right_answer)
        practice.ask()
    return widget
"""

# The pause is longer than the view's own, so that the hello after a tap is counted too.
TIME_A_TAP = """async (button) => {
  const setItem = Storage.prototype.setItem;
  const stored = new Promise((seen) => {
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (/^everest-widget-2:[^/]*$/.test(key)) seen(performance.now());
    };
  });
  const start = performance.now();
  button.click();
  const time = (await stored) - start;
  Storage.prototype.setItem = setItem;
  await new Promise((rested) => setTimeout(rested, 1300));
  return time;
}"""


def main() -> None:
    frames: list[int] = []
    taps: dict[int, list[tuple[float, int]]] = {10: [], 2000: []}

    def count(socket: WebSocket) -> None:
        socket.on("framesent", lambda frame: frames.append(len(frame)))
        socket.on("framereceived", lambda frame: frames.append(len(frame)))

    def tap(button: Locator) -> tuple[float, int]:
        frames.clear()
        return button.evaluate(TIME_A_TAP), sum(frames)

    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        jupyter(Path(folder)) as lab,
        lab.notebook(browser) as notebook,
    ):
        notebook.page.on("websocket", count)
        notebook.reload()
        notebook.show(SET_UP, "after(9, 'Ada')", "after(1999, 'Ida')")
        boards = {10: Board(notebook.page, 0), 2000: Board(notebook.page, 1)}
        for _ in range(QUESTIONS + 1):
            for question, board in boards.items():
                right = board.button(str(right_answer(board)))
                taps[question] += [tap(right), tap(board.main)]

    # The first question is left out: its tap stores the whole file, once.
    times = {question: median(time for time, _ in each[2:]) for question, each in taps.items()}
    sizes = {question: mean(size for _, size in each[2:]) for question, each in taps.items()}
    for question in taps:
        print(f"From question {question}: {times[question]:.1f} ms, {sizes[question]:.0f} bytes")
    ratios = f"time {times[2000] / times[10]:.2f}, bytes {sizes[2000] / sizes[10]:.2f}"
    print(f"Ratios: {ratios} (target: at most 1.5)")


if __name__ == "__main__":
    main()
