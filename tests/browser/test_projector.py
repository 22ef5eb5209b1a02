from playwright.sync_api import expect

from tests.browser.board import Board


def test_a_tap_turns_a_die_and_a_slider_does_too(notebook):
    notebook.show(
        "from ipywidgets import IntSlider, VBox, dlink\n"
        "w, slider = HintWidget(), IntSlider(2, min=1, max=6)\n"
        "dlink((slider, 'value'), (w, 'dice'), lambda face: (face, *w.dice[1:]))\n"
        "VBox([slider, w])"
    )
    board = Board(notebook.page)
    board.button("Die showing 5").dblclick()
    expect(board.hints).to_have_accessible_name("Ways to use 1, 2, 3")
    assert notebook.ask("w.dice") == (2, 3, 1)
    notebook.page.get_by_role("slider").press("ArrowRight")
    expect(board.hints).to_have_accessible_name("Ways to use 1, 3, 3")


def test_the_lines_come_one_at_a_time_until_the_next_roll(show):
    board = show("HintWidget(hints='reveal')")
    for count in range(1, 6):
        board.act("One more hint")
        expect(board.lines).to_have_count(count)
    expect(board.spoken).to_have_text("2 + 3 + 5 = 10")
    expect(board.button("No more hints")).to_be_disabled()
    board.act("Roll the dice")
    expect(board.lines).to_have_count(0)
