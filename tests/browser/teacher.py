"""A class as its teacher and pupils meet it, in English."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import zxingcpp
from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect

from tests.browser.board import Board
from tests.browser.chromium import PATIENCE_MS
from tests.browser.controls import upload
from tests.support.moves import answer_to
from tests.support.server import free_port


class Teacher:
    def __init__(self, page: Page) -> None:
        self.page, self.root = page, page.locator(".ew-teacher")

    def button(self, name: str) -> Locator:
        return self.root.get_by_role("button", name=name, exact=True)

    def tap(self, *names: str) -> None:
        for name in names:
            self.button(name).click()

    def tile(self, name: str) -> Locator:
        return self.root.locator(".ew-tile", has_text=name)

    def choose(self, label: str, option: str) -> None:
        self.root.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def add_class(self, *names: str) -> None:
        self.root.get_by_role("textbox", name="Paste the list here").fill("\n".join(names))
        self.tap("Read the list", f"Add {len(names)} pupils")
        expect(self.button("Undo adding")).to_be_visible()

    def bring_in(self, files: Iterable[tuple[str, bytes]]) -> None:
        chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files]
        upload(self.button("Bring in files"), chosen)

    def start_lesson(self) -> str:
        """Returns the link, as a camera reads it."""
        self.tap("On to the lesson")
        expect(self.root.get_by_role("radio", name="This computer only")).to_be_checked()
        if (port := self.root.get_by_role("textbox", name="Port")).count():
            port.fill(str(free_port()))
        self.tap("Start the lesson")
        return self.scan()

    def scan(self) -> str:
        picture = self.root.get_by_role("img", name="The link as a QR code").screenshot()
        (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
        return str(found.text)


@contextmanager
def pupil(browser: Browser, link: str, name: str = "", **options: Any) -> Iterator[Board]:
    """On a tablet of their own."""
    tablet = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, **options}
    with browser.new_context(reduced_motion="reduce", **tablet) as context:
        context.set_default_timeout(PATIENCE_MS)
        (page := context.new_page()).goto(link)
        board = Board(page, press=Locator.tap)
        if name:
            board.tap(name)
            board.button("Not me").wait_for()
        yield board


def right_answer(board: Board) -> int:
    """To the question that a practice is showing."""
    expect(board.equation).to_contain_text("?")
    left, result = board.equation.inner_text().split("=")
    terms = [-1 if term == "?" else int(term) for term in re.findall(r"\d+|\?", left)]
    signs = [{"−": "-", "×": "*"}.get(sign, sign) for sign in re.findall("[+−×]", left)]
    return answer_to({"terms": terms, "signs": signs, "answer": -1 in terms and int(result)})


def answer(board: Board, *, miss: int = 0) -> str:
    """In practice: rightly, or with the nth wrong number. Returns the question."""
    value, text = right_answer(board), board.equation.inner_text()
    buttons = board.root.get_by_role("group", name="Answers").get_by_role("button")
    exactly = re.compile(f"^{value}$")
    right, wrong = buttons.filter(has_text=exactly), buttons.filter(has_not_text=exactly)
    if board.button("Check").count():  # The digits are typed.
        board.tap(*str(value + miss))
        board.act("Check")
    else:
        board.act(wrong.nth(miss - 1) if miss else right)
    return " ".join(re.findall(r"\d+|[+−×]", text))
