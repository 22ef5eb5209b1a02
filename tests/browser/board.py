"""A board as a child meets it: by the names that a screen reader would say, in English."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Locator, Page, expect

from tests.support.moves import highest_cross

ROWS = ("top", "bottom")
# In one go, so that the board can't change halfway through.
LOOK = """(el) => {
  const all = (selector) => [...el.querySelectorAll(selector)];
  const number = (text) => Number(text.match(/\\d+/));
  const open = (row) => [...row.querySelectorAll(".ew-box:not(.ew-x)")]
    .map((box) => number(box.textContent)).sort((a, b) => a - b);
  const rows = (sheet) => [...sheet.children].map(open);
  const dice = all(".ew-hand .ew-die");
  return {
    dice: dice.map((die) => number(die.ariaLabel)),
    free: dice.flatMap((die, place) => (die.matches(".ew-used") ? [] : [place])),
    sheet: all("fieldset.ew-sheet").flatMap(rows),
    sheets: all(".ew-small-sheet").map(rows),
    turn: el.querySelector(".ew-turn h2").textContent,
    main: el.querySelector(".ew-hand .ew-main").textContent,
  };
}"""


class Board:
    """`press` is how a control is worked: by mouse unless another way is given."""

    def __init__(
        self, within: Page | Locator, index: int = 0, press: Callable[[Locator], None] | None = None
    ) -> None:
        self.root = within.locator(".ew").nth(index)
        self.press = press or Locator.click
        self.frame = self.root.locator(".ew-frame")
        self.main = self.root.locator(".ew-hand .ew-main")
        self.dice = self.root.locator(".ew-hand .ew-die")
        self.prompt = self.root.locator(".ew-prompt").locator("visible=true")
        self.equation = self.root.locator(".ew-equation")
        self.notice = self.root.locator(".ew-notice")
        self.spoken = self.root.get_by_role("status")
        self.hints = self.root.get_by_role("region", name=re.compile("^Ways to use"))
        self.lines = self.hints.get_by_role("listitem")
        self.frame.wait_for()

    def button(self, name: str) -> Locator:
        return self.root.get_by_role("button", name=name, exact=True)

    def tap(self, *names: str) -> None:
        for name in names:
            self.press(self.button(name).first)

    def act(self, control: Locator | str) -> None:
        """Press, and wait until Python's answer is drawn."""
        before = self.revision()
        self.press(self.button(control).first if isinstance(control, str) else control)
        expect(self.frame).not_to_have_attribute("data-revision", before)

    def revision(self) -> str:
        return self.frame.get_attribute("data-revision") or ""

    def look(self) -> dict[str, Any]:
        return dict(self.root.evaluate(LOOK))

    def choose(self, label: str, option: str) -> None:
        """On the set-up screen, where it is behind "More"."""
        if self.button("More").get_attribute("aria-expanded") == "false":
            self.tap("More")
        self.root.get_by_label(label).select_option(option)

    def set_up(self, *names: str) -> None:
        for number, name in enumerate(names, 1):
            if number > 2:
                self.tap("Add a player")
            self.root.get_by_role("textbox", name=f"Player {number}").fill(name)
        if len(names) == 1 and not self.root.get_by_role("textbox", name="Player 2").input_value():
            self.tap("Remove player 2")
        self.act("Start")

    def next_tap(self, allowed: str = "+") -> Locator:
        """Pick the dice for the highest number that fits and return its box, or the main button."""
        seen = self.look()
        cross = highest_cross(seen["dice"], seen["free"], seen["sheet"], allowed)
        if seen["main"] != "Done" or not cross:
            return self.main
        total, places, row, signs = cross
        for place in places:
            self.press(self.dice.nth(place))
        for index in (index for index, sign in enumerate(signs) if sign == "-"):
            self.press(self.equation.get_by_role("button").nth(index))
        return self.button(f"{total}, {ROWS[row]} row")

    def play_to_the_end(self, next_tap: Callable[["Board"], Locator] = next_tap) -> None:
        while self.look()["main"] != "Play again":
            self.act(next_tap(self))
