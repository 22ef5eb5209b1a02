import pytest
from playwright.sync_api import expect

SIX = ["Ada", "Emil", "Nora", "Omar", "Ida", "W" * 40]
_PLACES = """(frame) =>
  [frame, ...frame.querySelectorAll(".ew-hand > :not(svg), .ew-seat, .ew-sheet")]
  .map((el) => [el.offsetLeft, el.offsetTop, el.offsetWidth, el.offsetHeight])"""


@pytest.mark.parametrize("width", [244, 360, 700, 930])
def test_nothing_jumps_between_turns(show, plain, width):
    board = show(f"EverestWidget({SIX}, seed=1)")
    plain.set_width(width)
    places = board.frame.evaluate(_PLACES)
    while plain.ask("len(w.game.history)") < 7:
        board.act(board.next_tap())
        assert board.frame.evaluate(_PLACES) == places


def test_the_dice_tumble_unless_the_device_asks_for_less_motion(show, plain):
    board = show("EverestWidget(['Ada'])", "w.game.roll()")
    animation = "(die) => getComputedStyle(die.firstChild).animationName"
    plain.page.emulate_media(reduced_motion="no-preference")
    assert board.dice.first.evaluate(animation) == "ew-tumble"
    plain.page.emulate_media(reduced_motion="reduce")
    assert board.dice.first.evaluate(animation) == "none"


def test_a_style_sheet_can_change_the_colours(show, plain):
    board = show("EverestWidget()")
    plain.page.add_style_tag(content=".ew-frame { --ew-paper: rgb(1, 2, 3); }")
    expect(board.frame).to_have_css("background-color", "rgb(1, 2, 3)")
