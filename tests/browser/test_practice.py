import json
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.teacher import answer


def faces(board):
    return [int(die.get_attribute("aria-label").split()[-1]) for die in board.dice.all()]


def pick(board, places):
    for place in places:
        board.dice.nth(place).click()


def test_a_round_of_sums_with_one_miss(show):
    board = show("PracticeWidget(seed=4)")
    board.root.get_by_role("textbox", name="Your name").fill("Ada")
    board.act("Start")
    board.act("1")
    expect(board.spoken).to_contain_text("Not quite.")
    expect(board.root.locator(".ew-dot").first).to_be_visible()
    for question in range(10):  # The miss comes back within these ten.
        answer(board)
        board.act("Next") if question < 9 else None
    expect(board.spoken).to_contain_text("Right at the first try: 9 of 10.")
    expect(
        board.root.get_by_role("region", name="What you know")
        .get_by_role("cell", name="Works it out")
        .first
    ).to_be_visible()
    board.act("New round")
    expect(board.root.get_by_role("img", name="Question 1 of 10")).to_be_visible()

    board = show("PracticeWidget()")
    board.act("Practice: Ada")
    expect(board.prompt).to_contain_text("Welcome back!")


def test_a_question_is_timed_unless_it_is_the_first_or_the_page_was_hidden(show):
    board = show("PracticeWidget('Ada', questions=['1 + 1', '2 + 2', '3 + 3', '4 + 4'])")
    for name in ("2", "Next", "4", "Next"):
        board.act(name)
    # A headless browser hides no tab, so this stands in for a look at another.
    board.root.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    for name in ("6", "Next", "I don’t know"):
        board.act(name)
    expect(board.prompt).to_contain_text("Let’s find out.")
    board.tap("Menu")
    with board.root.page.expect_download() as download:
        board.tap("Download")
    tries = json.loads(download.value.path().read_bytes())["tries"]
    assert ["seconds" in each for each in tries] == [False, True, False, False]


def test_make(show):
    board = show("PracticeWidget('Ada', kind='make', seed=4)")
    target = int(board.root.get_by_role("heading", name="Pick").text_content().split()[-1][:-1])
    dice = faces(board)
    ways = (way for size in (2, 3) for way in combinations(range(3), size))
    pick(board, next(way for way in ways if sum(dice[place] for place in way) == target))
    board.act("Check")
    expect(board.prompt).to_have_text("Right!")


def test_ways(show):
    board = show("PracticeWidget('Ada', kind='ways', seed=5)")
    dice = faces(board)
    assert len(set(dice)) == 3
    board.act("Each die alone")
    for way in [*combinations(range(3), 2), (0, 1, 2)]:
        pick(board, way)
        board.act(str(sum(dice[place] for place in way)))
    expect(board.prompt).to_have_text("Right! You found every way.")
    expect(board.root.get_by_text("Found: 5 of 5")).to_be_visible()


def test_best(show):
    board = show("PracticeWidget('Ada', kind='best', seed=4)")
    board.act(board.root.get_by_role("button", name="2 + 3 = 5"))
    expect(board.prompt).to_contain_text("Not quite.")
    board.act("2 + 3 + 5 = 10")
    expect(board.root.get_by_role("button", name="Best")).to_contain_text("2 + 3 + 5 = 10")
    expect(board.button("Next")).to_be_enabled()
