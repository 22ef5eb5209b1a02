"""`everest-widget play` in Chromium. What its server refuses is in `tests/web/`."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.classroom import AS_SAFARI_16, classroom
from tests.rules.playing import SAMPLES


@pytest.fixture(autouse=True)
def strict_old_browser(page):
    """No error, and nothing that the content security policy refuses."""
    errors = []
    page.context.add_init_script(AS_SAFARI_16)
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda note: "Security Policy" in note.text and errors.append(note.text))
    yield
    assert errors == []


@pytest.fixture
def room(tmp_path):
    with classroom(tmp_path) as room:
        yield room


def rolled(page, room, query=""):
    page.goto(f"{room.url}game/?seed=1{query}")
    board = Board(page)
    board.set_up("Ada", "Emil")
    board.act("Roll the dice")
    return board


def downloaded(board):
    board.tap("Menu")
    with board.root.page.expect_download() as download:
        board.tap("Download")
    board.tap("Back")
    return json.loads(download.value.path().read_bytes())


def test_play_reload_win_and_practise_at_the_only_table(page, tmp_path):
    with classroom(tmp_path, "--token", "sesame", "--max-tables", "1") as room:
        page.goto(f"{room.url}?token=sesame&seed=5&short=1&hints=many")
        expect(page.get_by_role("link", name="Open the lesson")).to_have_count(0)
        page.get_by_role("link", name="Play Everest").click()
        board = Board(page)
        board.set_up("Ada", "Emil")
        expect(page).to_have_title("Everest: play")
        expect(page.get_by_role("alert")).to_contain_text("“hints” was left out")
        for _ in range(6):
            board.act(board.next_tap())
        before = board.look()
        page.reload()
        expect(board.main).to_be_visible()
        assert board.look() == before
        board.play_to_the_end()
        expect(page.get_by_role("heading", name="won!")).to_be_visible()

        page.get_by_role("link", name="Front page").click()
        page.get_by_role("link", name="Practise").click()
        page.get_by_role("textbox", name="Your name").fill("Ada")
        board.act("Start")
        board.tap("Menu")
        page.get_by_label("Language").select_option("nb")
        expect(page).to_have_title("Everest: øv deg")
        expect(page.locator("html")).to_have_attribute("lang", "nb")


@pytest.mark.parametrize("lost", ["up", "down"])
@pytest.mark.parametrize("restarts", [False, True])
def test_taps_during_a_break_count_once(page, room, lost, restarts):
    board = rolled(page, room)
    room.network.lost.add(lost)
    board.tap("Die showing 3", "Die showing 5", "8, top row", "2, top row")
    expect(board.notice).to_have_text("No connection. Your taps are kept. Trying again …")
    assert len(downloaded(board)["actions"]) == 1
    if restarts:
        room.kill()
        room.start()
    room.network.lost.clear()  # The page must find out by itself that its socket is dead.
    expect(board.main).to_have_text("Roll for Emil")
    expect(board.notice).to_have_count(0)
    saved = downloaded(board)
    assert ([action[1] for action in saved["actions"][1:]], len(saved["tries"])) == ([8, 2], 1)


def test_it_says_so_without_a_tap_and_comes_back_with_its_settings(page, room):
    board = rolled(page, room)
    board.tap("Menu")
    page.get_by_label("Hints").select_option("reveal")
    board.tap("Back")
    board.act("One more hint")
    board.tap("Die showing 3")
    room.kill()
    expect(board.notice).to_contain_text("Your game is safe.")
    assert "cell" not in page.inner_text("body")
    room.start()
    expect(board.notice).to_have_count(0)
    board.act("3, top row")
    expect(board.lines).to_have_count(1)
    assert board.look()["free"] == [0, 2]


def test_an_idle_table_makes_room_and_a_tap_gets_it_back(page, tmp_path):
    with classroom(tmp_path, "--idle-minutes", "0.05", "--max-tables", "1") as room:
        board = rolled(page, room)
        other = page.context.new_page()
        other.goto(f"{room.url}practice/")
        expect(other.get_by_text("All the tables are taken.")).to_be_visible()
        expect(other.get_by_role("textbox", name="Your name")).to_be_visible()
        board.act("2, top row")
        assert board.look()["free"] == [1, 2]
        expect(page.get_by_text("All the tables are taken.")).to_be_hidden()


def test_following_the_link_again_asks_before_it_opens_the_last_game(page, room):
    before = rolled(page, room).look()
    page.goto(room.url)
    page.goto(f"{room.url}game/?seed=1")
    board = Board(page)
    board.act("Everest: Ada and Emil")
    assert board.look() == before


def test_a_file_opens_and_a_huge_one_is_explained(page, room, tmp_path):
    page.goto(f"{room.url}game/")
    board = Board(page)
    board.tap("More")
    (tmp_path / "huge.json").write_bytes(b"1" * 2**23)
    for path, sentence in [
        (tmp_path / "huge.json", "too large"),
        (SAMPLES / "everest-tries.json", "Welcome"),
    ]:
        with page.expect_file_chooser() as chooser:
            board.tap("Open a file")
        chooser.value.set_files(path)
        expect(board.prompt).to_contain_text(sentence)
