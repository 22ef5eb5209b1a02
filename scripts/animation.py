"""The README's animation: one turn on a plain page, with a miss and its help."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect

from tests.browser.board import Board
from tests.browser.classroom import classroom

FRAME_MS, MOTION_MS = 70, 630
_SHOW_AT = "(ms) => document.getAnimations().forEach((a) => (a.pause(), a.currentTime = ms))"


class Film:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.frames: list[tuple[Image.Image, int]] = []

    def take(self, hold_ms: int) -> None:
        """Step through what has just begun to move, since screenshots are slower than it."""
        for time in range(0, MOTION_MS + 1, FRAME_MS):
            self._page.evaluate(_SHOW_AT, time)
            picture = Image.open(BytesIO(self._page.screenshot())).convert("RGB")
            self.frames.append((picture, hold_ms if time == MOTION_MS else FRAME_MS))

    def tap(self, control: Locator, hold_ms: int) -> None:
        before = self._page.get_by_role("status").last.text_content() or ""
        self._page.evaluate("document.getAnimations().forEach((a) => a.cancel())")
        control.click()
        expect(self._page.get_by_role("status").last).not_to_have_text(before)
        self.take(hold_ms)

    def save(self, path: Path) -> None:
        pictures, times = zip(*self.frames, strict=True)
        palette = pictures[len(pictures) // 2].quantize(255)
        first, *rest = (
            each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures
        )
        first.save(path, save_all=True, append_images=rest, duration=times, loop=0, optimize=True)


def film_a_turn(browser: Browser, home: Path, path: Path) -> None:
    with classroom(home) as room, browser.new_page(viewport={"width": 1024, "height": 720}) as page:
        page.goto(f"{room.url}game/?seed=148&hints=ask")
        board, film = Board(page), Film(page)
        board.set_up("Ada", "Emil")
        while (
            board.main.text_content() != "Roll for Ada"
            or len(board.look()["sheet"][0] + board.look()["sheet"][1]) > 17
        ):
            board.act(board.next_tap())
        film.tap(board.main, 700)
        dice = board.look()["dice"]
        first, second, _ = sorted(range(3), key=dice.__getitem__, reverse=True)
        total = dice[first] + dice[second]
        film.tap(board.dice.nth(first), 100)
        film.tap(board.dice.nth(second), 900)
        for wrong in (total - 1, total + 1):
            film.tap(page.get_by_role("button", name=f"{wrong}, top row").first, 1300)
        for _ in range(dice[second]):
            film.tap(board.button("Count the next one"), 100)
        film.tap(board.button(f"{total}, top row"), 2500)
    film.save(path)
