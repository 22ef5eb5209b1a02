"""What makes it a climb, and what helps a child who is stuck."""

import re

import pytest
from playwright.sync_api import expect

TWO, ROLL = "EverestWidget(['Ada', 'Emil'], seed=1, hints='ask')", "w.game.roll([2, 3, 5])"
PLACES_IN_ONE_SWEEP = """async (hand) => {
    const sweep = hand.getAnimations().find((each) => each.animationName === "ew-sweep");
    const places = [];
    do {
        const { x, width } = hand.getBoundingClientRect();
        places.push(x + width / 2);
        await new Promise(requestAnimationFrame);
    } while (sweep?.effect.getComputedTiming().currentIteration === 0);
    return places;
}"""


def test_a_climber_steps_for_each_cross_passes_camps_and_is_cheered(show, plain):
    board = show("EverestWidget(['Åse'], seed=2, sheet=Sheet(rows=1))")
    climber, heights = board.root.locator(".ew-climber"), {}
    while board.look()["main"] != "Play again":
        board.act(board.next_tap())
        crosses = 12 - len(board.look()["sheet"][0])
        expect(board.root.locator(".ew-walked")).to_have_attribute(
            "d", re.compile(f"^(M[^M]*){{{crosses + 1}}}$")
        )
        heights[crosses] = climber.bounding_box()["y"] - board.frame.bounding_box()["y"]
        expect(board.root.locator(".ew-reached")).to_have_count(min(crosses // 3, 3))
    assert list(heights.values()) == sorted(set(heights.values()), reverse=True)
    scene = board.root.locator(".ew-scene")
    assert board.root.locator(".ew-celebration").bounding_box() == scene.bounding_box()


def test_a_long_name_is_cut_and_won_is_not(show):
    board = show("EverestWidget(['W' * 40], sheet=Sheet.with_open([2]))", ROLL)
    board.act("2, bottom row")
    heading = board.root.get_by_role("heading", name="won!")
    assert heading.evaluate("(el) => el.scrollWidth <= el.clientWidth")


def test_the_first_turn_is_guided_and_the_hand_blocks_nothing(show):
    board = show("EverestWidget(['Ada'], seed=1)")
    for place, tap in [("main", board.main), ("dice", board.dice.first)]:
        expect(board.root.locator(f".ew-at-{place}")).to_have_css("pointer-events", "none")
        tap.click()
    expect(board.root.locator(".ew-outline")).to_be_visible()
    board.tap("Done")
    board.act("Done")
    expect(board.root.locator(".ew-pointer")).to_have_count(0)


@pytest.mark.parametrize("width", [320, 560, 900])
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_hand_stays_on_the_die_that_is_left(show, plain, width, motion):
    board = show("EverestWidget(['Ada'])", ROLL)
    plain.set_width(width)
    board.tap("Die showing 2", "Die showing 3")
    board.act("5, top row")
    plain.page.emulate_media(reduced_motion=motion)
    places = board.root.locator(".ew-at-dice").evaluate(PLACES_IN_ONE_SWEEP)
    plain.page.emulate_media(reduced_motion="reduce")
    die = board.dice.last.bounding_box()
    assert die["x"] < min(places) <= max(places) < die["x"] + die["width"]


def test_the_child_counts_by_tapping_and_says_the_last_number(show, plain):
    board = show(TWO, ROLL)
    board.tap("Die showing 5", "Die showing 3", "9, top row")
    expect(board.prompt).to_have_text("Not quite. Start at 5, and count on.")
    board.tap("7, top row", *["Count the next one"] * 3)
    expect(board.root.locator(".ew-dot")).to_have_text(["6", "7", "?"])
    board.act("8, top row")
    expect(board.equation).to_have_text("5 + 3 = 8")
    assert plain.ask("[tried.shown for tried in w.tries]") == [False] * 3


def test_how_near_did_you_get(show):
    board = show("EverestWidget(['Ada'], sheet=Sheet.with_open([12]))", "w.game.roll([1, 3, 5])")
    expect(board.equation).to_have_text("1 + 3 + 5 = ?")
    board.act("9, top row, crossed")
    expect(board.prompt).to_have_text("Right! That is 3 away from 12.")


@pytest.mark.parametrize("place", [0, 2])
def test_either_of_two_equal_dice_lights_its_hint(show, place):
    board = show(TWO, "w.game.roll([4, 1, 4])")
    board.dice.nth(1).click()
    board.dice.nth(place).click()
    expect(board.button("1 + 4 = ?")).to_have_attribute("aria-pressed", "true")


def test_the_set_up_screen_needs_no_typing(show, plain):
    board = show("EverestWidget()")
    board.tap("Change climber 1: Fox", "Remove player 2")
    board.root.get_by_role("radio", name="Jackpot").check()
    board.act("Start")
    assert plain.ask("w.game.players") == ("Polar Bear", "Fox")


def test_a_computer_takes_no_seat_that_a_child_has_chosen(show, plain):
    board = show("EverestWidget()")
    board.tap("Change climber 2: Moose", "Add a computer")
    board.act("Start")
    assert plain.ask("w.game.players") == ("Fox", "Polar Bear", "Robot")


def test_the_projector_shows_a_hidden_answer_when_the_class_has_it(show):
    board = show("HintWidget(hints='ask')")
    board.tap("3 + 5 = ?")
    board.act("Show the answer")
    expect(board.equation).to_have_text("3 + 5 = 8")
    expect(board.lines.nth(3)).to_contain_text("2 + 5 = ?")
