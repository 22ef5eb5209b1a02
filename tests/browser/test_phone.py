"""The plain pages on a small phone."""

import pytest
from playwright.sync_api import expect

from everest_widget._words import words
from tests.browser.board import Board
from tests.browser.classroom import classroom
from tests.browser.teacher import Teacher, pupil
from tests.support.lesson import teaching

PHONE = {"width": 375, "height": 667}
NAMES = {
    "en": ["Ada", "Mohammed", "Anne Marie", "Christopher", "Ida", "Alexandra H."],
    "ar": ["ليلى", "عمر", "فاطمة", "عبد الرحمن", "نور", "محمد"],
}
GAMES = ["everest", "centennial", "jackpot", "help-your-neighbour"]
# Whether nothing lies over it, and none of its text is cut off.
_IS_CLEAR = """(el) => {
  const { left, right, top, bottom } = el.getBoundingClientRect();
  const points = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((x) =>
    [0.3, 0.7].map((y) => [left + x * (right - left), top + y * (bottom - top)]));
  return el.scrollWidth <= el.clientWidth + 1
    && points.every((point) => el.contains(document.elementFromPoint(...point)));
}"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("room")) as room:
        yield room


def start(page, room, game, players, language="en", route="classic", window=PHONE):
    said = words(language, "board")
    page.set_viewport_size(window)
    page.goto(f"{room.url}game/?seed=1&language={language}&route={route}")
    board = Board(page)
    board.tap(*[said["add_player"]] * (players - 2))
    for seat, name in enumerate(NAMES[language][:players]):
        page.get_by_role("textbox").nth(seat).fill(name)
    page.get_by_role("radio", name=said[game]).check()
    board.act(said["start"])
    return board


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_turn_is_in_view_with_every_name_and_the_caption(
    page, room, game, players, language
):
    board = start(page, room, game, players, language)
    expect(board.frame).to_be_in_viewport(ratio=1)
    board.act(board.main)
    expect(board.frame).to_be_in_viewport(ratio=1)
    for name in NAMES[language][:players]:
        assert board.root.locator(".ew-seats").get_by_text(name, exact=True).evaluate(_IS_CLEAR)
    if game in ("jackpot", "help-your-neighbour"):
        assert board.root.locator(".ew-caption").evaluate(_IS_CLEAR)


def test_so_is_a_turn_on_the_minus_route(page, room):
    board = start(page, room, "everest", 6, route="minus")
    board.act(board.main)
    expect(board.frame).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", GAMES)
def test_between_the_browsers_bars_start_shows_all_but_the_hints(page, room, game):
    board = start(page, room, game, 6, window={"width": 375, "height": 548})
    for part in (".ew-tools", ".ew-play"):
        expect(board.root.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("question", ["8%2B5", "6%2B5%2B3"])
def test_every_answer_to_thirty_is_in_view_beside_the_help(page, room, question):
    page.set_viewport_size(PHONE)
    page.goto(f"{room.url}practice/?questions={question},4x6")
    (board := Board(page)).act("Start")
    board.act("12")
    for name in ("30", "I don’t know"):
        expect(board.button(name)).to_be_in_viewport(ratio=1)


def test_hint_lines_that_stand_side_by_side_each_have_a_frame(page, room):
    board = start(page, room, "everest", 2)
    board.act(board.main)
    expect(board.lines).to_have_count(5)
    for line in board.lines.all():
        expect(line).not_to_have_css("box-shadow", "none")


@pytest.mark.parametrize("width", [320, 375])
def test_a_pupil_can_share_during_an_activity(page, browser, tmp_path, width):
    with teaching(tmp_path) as (_, link):
        page.goto(link)
        teacher = Teacher(page)
        teacher.add_class("Ada", "Emil")
        with pupil(
            browser, teacher.start_lesson(), "Ada", viewport={**PHONE, "width": width}
        ) as ada:
            teacher.tap("Practise")
            expect(ada.equation).to_contain_text("?")
            assert ada.root.locator(".ew-whose .ew-name").evaluate(_IS_CLEAR)
            assert ada.button("Not me").evaluate(_IS_CLEAR)
            ada.tap("Share with a friend")
            expect(ada.button("Emil")).to_be_visible()
