"""What the browser keeps when Python starts afresh: in Voila at each reload, or at a restart."""

import json

import pytest
from playwright.sync_api import expect

from everest_widget import Game
from tests.browser.board import Board
from tests.browser.jupyter import write_notebook
from tests.rules.playing import SAMPLES
from tests.support.server import serving

IMPORT = "from everest_widget import *"


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    folder = tmp_path_factory.mktemp("voila")
    write_notebook(
        folder / "game.ipynb", f"{IMPORT}\nEverestWidget(seed=1, sheet=Sheet.with_open([10]))"
    )
    with serving(folder, "voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1") as server:
        yield server


def test_a_start_and_the_settings_outlast_a_reload_and_so_does_a_win(page, voila, tmp_path):
    page.goto(voila.url)
    board = Board(page)
    board.set_up("Ada")
    board.tap("Menu")
    board.root.get_by_label("Hints").select_option("ask")
    board.root.get_by_label("Language").select_option("nb")
    expect(board.button("Tilbake")).to_be_visible()

    page.reload()
    board.tap("Mer")
    expect(board.root.get_by_label("Hint", exact=True)).to_have_value("ask")
    board.root.get_by_label("Språk").select_option("en")
    board.act("Everest: Ada")  # It was left in Norwegian.
    board.act("Roll the dice")
    expect(board.lines.last).to_have_text("2 + 3 + 5 = ?")
    board.play_to_the_end()

    page.reload()
    with page.expect_download() as download:
        board.tap("Download Everest: Ada")
    download.value.save_as(tmp_path / "won.json")
    assert Game.load(tmp_path / "won.json").winners == ("Ada",)
    board.act("Everest: Ada")
    expect(board.root.get_by_role("heading", name="Ada won!")).to_be_visible()


def test_a_copy_stored_by_the_first_release_goes_on_with_its_hints(page, voila):
    text = (SAMPLES / "everest-mid-turn.json").read_text(encoding="utf-8")
    copy = {"id": "0a1b2c3d4e5f-1", "revision": 7, "game": "everest", "players": ["Ada", "Emil"]}
    copy |= {
        "unfinished": True,
        "file_name": "everest-Ada-Emil.json",
        "text": text,
        "time": 1.79e12,
    }
    copy["settings"] = {"language": "nb", "hints": "off", "real_dice": False}
    page.context.add_init_script(
        f"localStorage['everest-widget:{copy['id']}'] = {json.dumps(json.dumps(copy))}"
    )
    page.goto(voila.url)
    board = Board(page)
    board.act("Everest: Ada and Emil")
    expect(board.prompt).to_contain_text("Welcome back!")
    expect(board.hints).to_have_count(0)
    sheets = Game.load(SAMPLES / "everest-mid-turn.json").sheets.values()
    assert board.look()["sheets"] == [[list(sheet.top), list(sheet.bottom)] for sheet in sheets]


@pytest.mark.parametrize("players", ["", "['Ada', 'Emil'], "])
def test_after_a_restart_the_offer_to_go_on_is_the_first_thing_seen(lab, browser, players):
    with lab.notebook(browser) as notebook:
        notebook.show(f"{IMPORT}\nEverestWidget({players}seed=1)")
        board = Board(notebook.page)
        if not players:
            board.set_up("Ada", "Emil")
        board.act("Roll the dice")
        board.act(board.next_tap())
        before = board.look()
        notebook.restart_kernel()
        notebook.run_all()
        offer = board.root.get_by_role("group", name="Go on where you stopped")
        expect(offer).to_be_in_viewport(ratio=1)
        others = board.root.locator(".ew-player, .ew-turn").first
        assert offer.bounding_box()["y"] < others.bounding_box()["y"]
        board.act("Everest: Ada and Emil")
        assert board.look() == before
        expect(offer).to_have_count(0)
