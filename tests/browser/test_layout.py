import pytest
from playwright.sync_api import expect

from tests.browser.screens import set_width

SIX = ["Ada", "Emil", "Nora", "Omar", "Ida", "W" * 40]
_PLACES = """(frame) =>
  [frame, ...frame.querySelectorAll(".ew-hand > :not(svg), .ew-seat, .ew-sheet")]
  .map((el) => [el.offsetLeft, el.offsetTop, el.offsetWidth, el.offsetHeight])"""


@pytest.mark.parametrize("game", ["Game", "Centennial", "Jackpot", "HelpYourNeighbour"])
def test_six_players_fit_in_a_notebook_on_a_small_laptop(show, notebook, game):
    board = show(f"EverestWidget({game}({SIX}))", "w.game.roll()")
    room = notebook.page.locator(".jp-Notebook").bounding_box()
    assert board.frame.bounding_box()["height"] <= room["height"]
    assert board.frame.evaluate("(el) => el.scrollHeight <= el.clientHeight")


@pytest.mark.parametrize("width", [244, 360, 700, 930])
def test_nothing_jumps_between_turns(show, notebook, width):
    board = show(f"EverestWidget({SIX}, seed=1)")
    set_width(notebook, board, width)
    places = board.frame.evaluate(_PLACES)
    while notebook.ask("len(w.game.history)") < 7:
        board.act(board.next_tap())
        assert board.frame.evaluate(_PLACES) == places


def test_the_dice_tumble_unless_the_device_asks_for_less_motion(show, notebook):
    board = show("EverestWidget(['Ada'])", "w.game.roll()")
    animation = "(die) => getComputedStyle(die.firstChild).animationName"
    notebook.page.emulate_media(reduced_motion="no-preference")
    assert board.dice.first.evaluate(animation) == "ew-tumble"
    notebook.page.emulate_media(reduced_motion="reduce")
    assert board.dice.first.evaluate(animation) == "none"


def test_a_style_sheet_can_change_the_colours(show, notebook):
    style = "<style>.ew-frame { --ew-paper: rgb(1, 2, 3); }</style>"
    board = show("EverestWidget()", f"display({{'text/html': {style!r}}}, raw=True)")
    expect(board.frame).to_have_css("background-color", "rgb(1, 2, 3)")
