"""Every screen, and how to reach it: for the accessibility tests and for screenshots."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.jupyter import Notebook
from tests.browser.plain_page import PlainPage

_TOOLS = """
from everest_widget import *

TWO = ["Ada", "Emil"]
SIX = [*TWO, "Nora", "Omar", "Ida", "Theodor Maximilian Bartholomew Ødegaard"]

def played(game, turns=1000, roll=None):
    for _ in range(turns):
        if game.is_over:
            break
        dice = game.roll()
        if isinstance(game, Game):
            game.play(Computer("Robot").choose(game.sheets[game.current_player], dice))
            continue
        try:
            while isinstance(game, Centennial):
                game.advance()
        except IllegalMoveError:
            pass
        if not game.is_over:
            game.end_turn()
    if roll:
        game.roll(roll)
    return game

def under_way(players, **settings):
    return EverestWidget(played(Game(players, seed=27), 3 * len(players), [2, 3, 5]), **settings)
"""


def _tapping(*names: str) -> Callable[[Board], None]:
    return lambda board: board.tap(*names)


def _wrong_sum(board: Board) -> None:
    board.tap("Die showing 3", "Die showing 5", "9, bottom row")
    expect(board.prompt).to_contain_text("Not quite")


def _counting(board: Board) -> None:
    board.tap("Die showing 2", "Die showing 3", "Die showing 5")
    for sentence in ("Not quite", "Tap the picture"):
        board.tap("9, bottom row")
        expect(board.prompt).to_contain_text(sentence)
    board.tap("Count the next one", "Count the next one")


def _full_set_up(board: Board) -> None:
    board.tap("Add a computer", "Add a computer", *["Add a player"] * 3, "More")


def _copies(board: Board) -> None:
    board.act("Undo")
    board.tap("Menu", "New game")
    board.act("Start")
    board.tap("Menu", "New game")
    expect(board.root.get_by_text("Go on where you stopped")).to_be_visible()


def _subtracting(board: Board) -> None:
    board.act("Roll the dice")
    board.tap("Ways to use 9, 7, 4: 12 or 6 or 2", "9 + 4 − 7 = 6")


def _how_to_play(board: Board) -> None:
    board.tap("How to play")
    expect(board.root.get_by_text("If you roll")).to_be_visible()


def _review(board: Board) -> None:
    board.act("Look back")
    board.root.locator(".ew-chances i").first.wait_for()


def _moment(board: Board) -> None:
    board.act("Look back")
    board.root.get_by_role("button", name="Turn ").first.click()
    board.root.locator(".ew-choices button").first.click()


def _two_misses(board: Board) -> None:
    board.act("1")
    board.act("18")


def _two_typed_misses(board: Board) -> None:
    for digit in "12":
        board.tap(digit)
        board.act("Check")


def _a_way_found(board: Board) -> None:
    board.act("Each die alone")
    board.dice.nth(0).click()
    board.dice.nth(1).click()
    board.act("18")


_ADDING = _tapping("Die showing 3", "Die showing 5")
_ELEVEN = _tapping("Die showing 5", "Die showing 6")
_AS_IT_IS = _tapping()
_WON = "EverestWidget(played(Game(TWO, seed=11)))"

SCREENS: dict[str, tuple[str, Callable[[Board], None]]] = {
    "set-up": ("EverestWidget()", _AS_IT_IS),
    "copies": ("under_way(SIX)", _copies),
    "set-up-six": ("EverestWidget()", _full_set_up),
    "start": ("EverestWidget(SIX)", _AS_IT_IS),
    "one": ("under_way(['Ada'], hints='reveal')", lambda board: board.act("One more hint")),
    "two": ("under_way(TWO, hints='ask')", _ADDING),
    "six": ("under_way(SIX, hints='ask')", _wrong_sum),
    "counting": ("under_way(TWO, hints='ask')", _counting),
    "near": (
        "EverestWidget(played(Game(TWO, sheet=Sheet.with_open([11, 12])), 0, [1, 3, 5]))",
        _AS_IT_IS,
    ),
    "near-buttons": (
        "EverestWidget(played(Game(TWO, sheet=Sheet.with_open([30], route='times')), "
        "0, [5, 5, 5]), sound='speech')",
        _AS_IT_IS,
    ),
    "best": ("under_way(TWO, hints='best')", _AS_IT_IS),
    "real-dice": ("EverestWidget(TWO, real_dice=True, hints='off')", _tapping("I rolled 4")),
    "warning": ("EverestWidget(TWO, save_to=f'{os.__file__}/game.json')", _AS_IT_IS),
    "help": ("EverestWidget(TWO)", _how_to_play),
    "menu": ("EverestWidget(TWO)", _tapping("Menu")),
    "won": (_WON, _AS_IT_IS),
    "review": (_WON, _review),
    "moment": (_WON, _moment),
    "centennial": ("EverestWidget(played(Centennial(SIX[:4], seed=2), 60, [3, 5, 6]))", _ELEVEN),
    "jackpot": ("EverestWidget(played(Jackpot(SIX[:3], seed=5), 14, [2, 6]))", _AS_IT_IS),
    "jackpot-end": ("EverestWidget(played(Jackpot(SIX, seed=5)))", _AS_IT_IS),
    "neighbours": (
        "EverestWidget(played(HelpYourNeighbour(SIX[:4], seed=2), 4, [2, 3, 5]))",
        lambda board: board.act(board.root.get_by_role("button", name="Emil, owns")),
    ),
    "minus": (
        "EverestWidget(Game(TWO, rolls=[(4, 7, 9)], "
        "sheet={'Ada': Sheet(route='minus'), 'Emil': Sheet(route='times')}), hints='best')",
        _subtracting,
    ),
    "minus-folded": (
        "EverestWidget(played(Game(TWO, sheet=Sheet(route='minus')), 0, [5, 6, 6]), hints='best')",
        _AS_IT_IS,
    ),
    "minus-help": ("EverestWidget(TWO, sheet=Sheet(route='minus'), real_dice=True)", _how_to_play),
    "minus-dice": (
        "EverestWidget(TWO, sheet=Sheet(route='minus'), real_dice=True)",
        _tapping("I rolled 2, which counts as 5"),
    ),
    "ten-frame": ("PracticeWidget('Ada', questions=['8 + 7'])", _two_misses),
    "count-up": (
        "PracticeWidget('Ada', questions=['9 + 4 - 7'], route='minus')",
        lambda board: board.act("1"),
    ),
    "array": ("PracticeWidget('Ada', questions=['6 x 4'], route='times')", _two_typed_misses),
    "keypad": ("PracticeWidget('Ada', questions=['11 x 12'])", _tapping("1", "3")),
    "projector": ("HintWidget()", _AS_IT_IS),
    "projector-ask": ("HintWidget(hints='ask')", _tapping("3 + 5 = ?")),
    "waiting": ("HintWidget(None)", _AS_IT_IS),
    "position": ("HintWidget(sheet=Sheet.with_open([2, 5, 7, 8, 8, 10]), hints='best')", _AS_IT_IS),
    "practice": ("PracticeWidget()", _AS_IT_IS),
    "sums": ("PracticeWidget('Ada', seed=4)", _two_misses),
    "make": ("PracticeWidget('Ada', kind='make', seed=4)", _AS_IT_IS),
    "ways": ("PracticeWidget('Ada', kind='ways', seed=4)", _a_way_found),
    "choose": ("PracticeWidget('Ada', kind='best', seed=4)", _AS_IT_IS),
}


def show_screen(host: Notebook | PlainPage, name: str) -> Board:
    """The widget is `w` in its Python."""
    widget, steps = SCREENS[name]
    host.run(f"import os\n{_TOOLS}")
    board = host.board(widget)
    steps(board)
    return board


def set_language(host: Notebook | PlainPage, board: Board, language: str) -> None:
    host.run(f"w.language = {language!r}")
    expect(board.frame).to_have_attribute("lang", language)
