"""Children's hands, as real touches through Chromium's input."""

import pytest
from playwright.sync_api import expect

TWO, ROLL = "EverestWidget(['Ada', 'Emil'], seed=1)", "w.game.roll([2, 3, 5])"
# As in Safari on iOS.
DETAIL_STAYS_1 = (
    "Object.defineProperty(PointerEvent.prototype, 'detail', { get: () => 1, configurable: true })"
)


class Hand:
    def __init__(self, page):
        self._input, self._fingers = page.context.new_cdp_session(page), {}
        self._clock = page.evaluate("Date.now() / 1000")

    def _send(self, kind, points, after):
        """Each event has its own time, so a slow machine makes no double tap into two."""
        self._clock += after
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._input.send("Input.dispatchTouchEvent", event)

    def down(self, finger, target, after=0.03):
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._fingers[finger] = {"id": finger, "x": x, "y": y}
        self._send("touchStart", list(self._fingers.values()), after)

    def up(self, finger, after=0.03):
        self._send("touchEnd", [self._fingers.pop(finger)], after)

    def tap(self, *targets, after=0.03):
        for target in targets:
            self.down(9, target, after)
            self.up(9)


@pytest.fixture
def board(show):
    board = show(TWO, ROLL)
    board.frame.scroll_into_view_if_needed()
    return board


@pytest.fixture
def hand(plain):
    return Hand(plain.page)


def test_two_fingers_on_two_dice_pick_both(board, hand):
    hand.down(0, board.dice.nth(1))
    hand.down(1, board.dice.nth(2))
    hand.up(0)
    hand.up(1)
    expect(board.equation).to_have_text("3 + 5 = ?")


@pytest.mark.parametrize("rests_on", [".ew-bubble", ".ew-hand .ew-die", "footer"])
def test_a_resting_finger_blocks_nothing_and_taps_nothing(board, hand, plain, rests_on):
    resting = plain.page.locator(rests_on)
    hand.down(0, resting.first)
    hand.tap(board.dice.nth(1), board.dice.nth(2), board.button("8, top row"))
    expect(board.button("8, top row, crossed")).to_be_visible()
    hand.up(0, after=2)
    board.act("2, top row")
    assert plain.ask("[tried.right for tried in w.tries]") == [True]


def test_a_double_tap_is_one_action_and_quick_distinct_taps_all_count(board, hand, plain):
    plain.page.evaluate(f"() => {{ {DETAIL_STAYS_1} }}")
    hand.tap(*[board.dice.nth(1)] * 2, *[board.dice.nth(2)] * 2, board.button("8, top row"))
    expect(board.button("8, top row, crossed")).to_be_visible()
    hand.tap(board.main, board.main)
    board.act("2, top row")  # The turn has not ended.
    assert plain.ask("w.sheets['Ada'].open.count(2)") == 1
    hand.tap(board.button("Undo"), after=1)
    hand.tap(board.button("Undo"), after=1)
    expect(board.button("8, top row")).to_be_visible()
