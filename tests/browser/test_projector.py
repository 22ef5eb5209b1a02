from playwright.sync_api import expect


def test_the_lines_come_one_at_a_time_until_the_next_roll(show):
    board = show("HintWidget(hints='reveal')")
    for count in range(1, 6):
        board.act("One more hint")
        expect(board.lines).to_have_count(count)
    expect(board.spoken).to_have_text("2 + 3 + 5 = 10")
    expect(board.button("No more hints")).to_be_disabled()
    board.act("Roll the dice")
    expect(board.lines).to_have_count(0)
