"""Downloads, opened files, and the games that the browser remembers."""

from playwright.sync_api import expect

from everest_widget import Game

ROLL = "w.game.roll([2, 3, 5])"


def open_file(board, path):
    if not board.button("Open a file").count():
        board.tap("More")
    with board.root.page.expect_file_chooser() as chooser:
        board.tap("Open a file")
    chooser.value.set_files(path)


def test_a_download_opens_on_another_board(show, tmp_path):
    board = show("EverestWidget(['Åse', 'प्रिया'])", ROLL)
    board.act("5, top row")
    before = board.look()
    board.tap("Menu")
    with board.root.page.expect_download() as download:
        board.tap("Download")
    assert download.value.suggested_filename == "everest-Åse-प्रिया.json"
    download.value.save_as(tmp_path / "mine.json")
    assert Game.load(tmp_path / "mine.json").unused_dice == (2, 3)

    board = show("EverestWidget()")
    for name, content, cause in [("a.json", b"", "damaged"), ("b.json", b"1" * 2**23, "too large")]:
        (tmp_path / name).write_bytes(content)
        open_file(board, tmp_path / name)
        expect(board.prompt).to_contain_text(f"{name} is {cause}")
    open_file(board, tmp_path / "mine.json")
    expect(board.prompt).to_contain_text("Welcome back!")
    assert board.look() == before


def test_the_set_up_screen_offers_what_this_browser_left_unfinished(show, plain):
    board = show("EverestWidget(['Ada', 'Emil'], sheet=Sheet.with_open([2, 5]))", ROLL)
    plain.run("w.hints = 'ask'")
    board.act("5, bottom row")
    board = show("EverestWidget(['Nora'])")
    board.act("Roll the dice")

    board = show("EverestWidget()")
    board.tap("Forget Everest: Nora", "Forget Everest: Ada and Emil")
    board.tap("Bring back Everest: Ada and Emil")
    board.act("Everest: Ada and Emil")
    expect(board.lines.last).to_contain_text("2 + 3 = ?")
    board.act("2, bottom row")
    expect(board.spoken).to_contain_text("Ada won!")

    board = show("EverestWidget()")
    expect(board.root.get_by_role("group", name="Finished games")).to_contain_text("Ada and Emil")
    expect(board.root.get_by_text("Go on where you stopped")).to_have_count(0)


def test_a_cell_that_is_run_again_does_not_wipe_the_game_it_replaces(show):
    board = show("EverestWidget(['Ada', 'Emil'], seed=1)")
    board.act("Roll the dice")
    board.act(board.next_tap())
    before = board.look()
    board = show("EverestWidget(['Ada', 'Emil'], seed=1)")
    board.act("Roll the dice")
    board.tap("Menu")
    board.act("Everest: Ada and Emil")
    assert board.look() == before


def test_rubbish_in_storage_is_not_offered(show, plain):
    plain.page.evaluate(
        """["{", "null", '{"game": "everest", "players": 3}']
           .forEach((text, key) => localStorage.setItem(`everest-widget:${key}`, text))"""
    )
    board = show("EverestWidget()")
    expect(board.root.get_by_text("Go on where you stopped")).to_have_count(0)
    board.set_up("Ada")
    board.act("Roll the dice")


def test_without_storage_it_just_does_not_offer(show, plain):
    plain.page.evaluate(
        """() => {
          window.storage = Object.getOwnPropertyDescriptor(window, "localStorage");
          Object.defineProperty(window, "localStorage", { get() { throw Error("denied"); } });
        }"""
    )
    board = show("EverestWidget()")
    board.set_up("Ada")
    board.act("Roll the dice")
    board = show("EverestWidget()")
    expect(board.button("Start")).to_be_visible()
    expect(board.root.get_by_text("Go on where you stopped")).to_have_count(0)
    plain.page.evaluate("() => { Object.defineProperty(window, 'localStorage', storage); }")
