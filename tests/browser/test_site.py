"""The built site in Chromium, under a sub-path and with every other host blocked."""

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from playwright.sync_api import expect

from everest_widget import Game
from everest_widget._cli import main
from everest_widget._words import words
from tests.browser.board import Board
from tests.browser.chromium import PATIENCE_MS
from tests.browser.classroom import AS_SAFARI_16
from tests.browser.conftest import EXAMPLES
from tests.browser.controls import download, upload
from tests.browser.lessons import run_all, run_the_lesson
from tests.browser.local_pyodide import local_pyodide
from tests.browser.teacher import Teacher
from tests.browser.web_host import PLAIN_HOST, SUB_PATH, web_host
from tests.support.weeks import weeks


@pytest.fixture
def host(site):
    with web_host(site) as host:
        yield host
    assert host.outside == []


@pytest.fixture
def tab(browser, host):
    with host.new_context(browser) as context:
        yield context.new_page()


def numpy_requests(host):
    return sum("numpy" in path for path in host.asked)


def test_play_reload_continue_use_the_coach_and_download(tab, host, site, tmp_path):
    tab.context.add_init_script(AS_SAFARI_16)
    worker = AS_SAFARI_16 + (site / "assets/worker.js").read_text(encoding="utf-8")
    tab.context.route(
        "**/worker.js*", lambda route: route.fulfill(body=worker, content_type="text/javascript")
    )
    tab.goto(f"http://{PLAIN_HOST}{SUB_PATH}?seed=5&short=1")
    tab.get_by_role("link", name="Play Everest").click()
    board = Board(tab)
    board.set_up("Ada", "Emil")
    expect(tab.get_by_role("progressbar")).to_be_hidden()
    assert "import" not in tab.inner_text("body")
    for _ in range(6):
        board.act(board.next_tap())
    before = board.look()

    tab.reload()
    board.act("Everest: Ada and Emil")
    assert board.look() == before
    assert numpy_requests(host) == 0

    # The coach's first fetch fails, and nothing but the button starts the second.
    host.broken.add("numpy")
    board.tap("Menu")
    tab.get_by_role("combobox", name="Hints").select_option("best")
    expect(board.notice).to_contain_text("The coach could not be fetched")
    board.tap("Back")
    board.act(board.next_tap())
    expect(tab.get_by_text("Waiting for the coach").first).to_be_visible()
    assert numpy_requests(host) == 1
    host.broken.clear()
    tab.get_by_role("button", name="Try again").click()
    tab.get_by_text("Waiting for the coach").first.wait_for(state="detached")
    expect(board.notice).to_have_count(0)
    assert numpy_requests(host) == 2

    advised = False
    while board.look()["main"] != "Play again":
        advised |= "Best" in board.hints.inner_text()
        board.act(board.next_tap())
    assert advised
    board.act("Look back")
    chances = board.root.get_by_role("figure", name="Ada’s chance to win")
    expect(chances.get_by_role("img")).to_be_visible(timeout=PATIENCE_MS)
    board.tap("Back")
    board.tap("Menu")
    game = Game.load(download(board.button("Download"), tmp_path))
    assert (game.players, game.seed, game.is_over) == (("Ada", "Emil"), 5, True)
    assert game.history[0].dice == Game(["Ada"], seed=5).roll()


def test_a_link_sets_what_it_may_and_runs_nothing(tab, host):
    # Were it run, this would ask our own host for a file.
    code = f"import pyodide.http; pyodide.http.open_url('{host.url}ran')"
    tab.goto(f'{host.url}game?language=nb&locked=1&seed=");{code}%23&code={code}#code={code}')
    expect(tab).to_have_title("Everest: spill")
    tab.locator(".ew-frame").wait_for()
    expect(tab.get_by_role("alert")).to_contain_text("«seed» i lenken ble ikke brukt")
    expect(tab.get_by_role("combobox")).to_have_count(0)
    tab.get_by_role("textbox", name="Spiller 1").fill("Åse")
    tab.get_by_role("button", name="Start", exact=True).click()
    tab.get_by_role("button", name="Kast terningene").click()
    tab.get_by_role("button", name="Ferdig").wait_for()
    assert "ran" not in host.asked
    assert tab.goto(f"{host.url}repl/").status == 404


@pytest.mark.slow
def test_the_lesson_runs_with_nothing_to_install_and_the_next_pupil_starts_afresh(tab, host):
    for _ in range(2):
        run_the_lesson(tab, host.url)
        pupil_name = tab.get_by_role("textbox", name="Your name")
        pupil_name.fill("Ada")
        pupil_name.press("Enter")
        tab.get_by_text("What do they add up to?").first.wait_for()
        expect(tab.locator(".ew-notice")).to_have_count(0)
        tab.locator(".jp-DirListing").get_by_text("hand-ins").wait_for()


@pytest.mark.slow
def test_the_site_offers_no_class_but_opens_one_that_a_browser_has(tab, host, tmp_path):
    link, teacher = f"{host.url}lab/index.html?path=05-teacher.ipynb", Teacher(tab)
    tab.goto(f"{host.url}lab/index.html")
    listing = tab.locator(".jp-DirListing")
    expect(listing).to_contain_text("03-lesson.ipynb")
    expect(listing).not_to_contain_text("05-teacher")
    upload(tab.get_by_role("button", name="Upload Files"), EXAMPLES / "05-teacher.ipynb")
    expect(listing).to_contain_text("05-teacher")
    tab.goto(link)
    run_all(tab)
    expect(teacher.root).to_contain_text("This browser may delete 3B.sqlite")
    teacher.add_class("Ada", "Emil")
    teacher.tap("Progress")
    teacher.bring_in(weeks({"Ada": (0.3, 1)}))
    expect(teacher.tile("Ada")).to_contain_text("Rising")
    assert download(teacher.button("Download for Excel"), tmp_path).name == "3B.xlsx"

    tab.goto(link)
    run_all(tab)
    teacher.tap("Progress")
    expect(teacher.tile("Ada")).to_contain_text("Rising")
    teacher.tap("Lesson")
    expect(teacher.root).to_contain_text("A live lesson can’t run here")


def test_names_are_typed_and_start_is_pressed_while_python_loads(tab, host):
    host.gate.clear()
    tab.goto(f"{host.url}game/?short=1&hints=ask&route=times")
    board = Board(tab)
    board.tap("More")
    expect(tab.get_by_label("Length")).to_have_value("short")
    expect(tab.get_by_label("Hints")).to_have_value("ask")
    expect(tab.get_by_label("Route of player 1")).to_have_value("times")
    tab.get_by_role("textbox", name="Player 1").fill("Åse")
    tab.get_by_label("Language").select_option("nb")
    expect(tab.get_by_role("textbox", name="Spiller 1")).to_have_value("Åse")
    board.tap("Start")
    expect(board.notice).to_contain_text("Gjør klar")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    host.gate.set()
    board.act("Kast terningene")
    assert (board.look()["turn"], len(board.look()["sheet"])) == ("Din tur, Åse!", 1)
    expect(board.root.locator(".ew-hints")).to_contain_text("= ?")
    assert not [
        path for path in host.asked if path.startswith(("build/", "extensions/", "wheels/"))
    ]


@pytest.mark.parametrize(
    "missing",
    ["worker.js", "pyodide.js", "python_stdlib", "msgspec", "everest_widget.zip", "en.json"],
)
def test_a_page_that_cannot_load_says_so(tab, host, missing):
    host.broken.add(missing)
    tab.goto(f"{host.url}game/")
    tab.get_by_text("The game could not start.").wait_for()
    expect(tab.get_by_role("button", name="Open again")).to_be_visible()
    expect(tab.get_by_role("progressbar")).to_be_hidden()


def test_a_start_that_nothing_can_answer_is_taken_away(tab, host):
    host.gate.clear()
    host.broken.add("msgspec")
    tab.goto(f"{host.url}game/")
    board = Board(tab)
    board.tap("Start")
    expect(board.notice).to_contain_text("Getting ready")
    host.gate.set()
    expect(tab.get_by_text("The game could not start.")).to_be_in_viewport()
    expect(board.button("Start")).to_be_hidden()
    expect(tab.get_by_role("status").filter(has_text="Getting ready")).to_have_count(0)


@pytest.mark.parametrize("name", ["game", "practice"])
def test_a_browser_that_cannot_read_pyodide_is_told_so_at_once(tab, host, site, name):
    """Safari before 16.4 takes a static class block for a syntax error."""
    assert "static{" in (local_pyodide() / "pyodide.asm.mjs").read_text(encoding="utf-8")
    html = (site / name / "index.html").read_text(encoding="utf-8").replace("static {", "? {")
    tab.route(f"**/{name}/?*", lambda route: route.fulfill(body=html, content_type="text/html"))
    tab.goto(f"{host.url}{name}/?language=nb")
    expect(tab.get_by_text(words("nb", "site")["old_browser"])).to_be_visible()
    expect(tab.get_by_role("progressbar")).to_be_hidden()
    expect(tab.get_by_role("button", name="Start")).to_have_count(0)
    assert tab.workers == []


def test_by_default_only_pyodide_comes_from_outside_and_practice_can_use_the_coach(
    browser, tmp_path
):
    main(["site", str(tmp_path)])
    fetched = []

    def stand_in_for_pyodides_host(route):
        fetched.append(route.request.url.rsplit("/", 1)[1])
        route.fulfill(path=local_pyodide() / fetched[-1])

    with web_host(tmp_path) as host, host.new_context(browser) as context:
        context.route(f"{PYODIDE_CDN_URL}/*", stand_in_for_pyodides_host)
        tab = context.new_page()
        tab.goto(host.url)
        tab.get_by_role("link", name="Practise").click()
        tab.locator(".ew-frame").wait_for()
        expect(tab.get_by_role("progressbar")).to_be_hidden()
        assert "pyodide.asm.wasm" in fetched
        assert not any("numpy" in name for name in fetched)
        tab.get_by_role("textbox", name="Your name").fill("Ada")
        tab.get_by_text("Choose the best").click()
        tab.get_by_role("button", name="Start", exact=True).click()
        tab.get_by_text("Which is best to cross off").first.wait_for()
    assert host.outside == []
