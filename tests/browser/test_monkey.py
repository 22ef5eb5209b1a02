"""Random taps, keys, undos, language switches and reloads. MONKEY_STEPS makes a longer run."""

import os
import random
from collections import Counter

from playwright.sync_api import expect

from tests.support.waiting import wait_for

STEPS = int(os.environ.get("MONKEY_STEPS", "150"))
KEYS = ["Enter", "Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", *"rdxzam0"]
ENGINE = """(
    w._table.revision_for(w._viewer),
    w.language,
    [[list(sheet.top), list(sheet.bottom)] for sheet in w.game.sheets.values()],
    list(w.game.dice or []),
    sorted(w.game.unused_dice),
    w.game.current_player or w.game.winners[0],
    w.game.is_over,
)"""
HEADLINES = {
    "en": ("{}’s turn", "{} won!"),
    "nb": ("Din tur, {}!", "{} vant!"),
}


def check(board, notebook):
    engine = []

    def has_settled():
        engine[:] = notebook.ask(ENGINE)
        return board.revision() == str(engine[0])

    wait_for(has_settled, "the board to catch up")
    _, language, sheets, dice, unused, player, is_over = engine
    expect(board.frame).to_have_attribute("lang", language)
    seen = board.look()
    assert seen["sheets"] == sheets
    assert seen["sheet"] == sheets[["Ada", "Emil", "Nora"].index(player)]
    assert seen["turn"] == HEADLINES[language][is_over].format(player)
    assert sorted(seen["dice"][place] for place in seen["free"]) == unused
    assert not dice or seen["dice"] == dice
    return is_over


def test_the_board_equals_the_engine_whatever_is_done(notebook):
    chance, done = random.Random(2026), Counter()
    start = "Sheet.with_open([2, 3, 4, 5, 6])"
    board = notebook.board(f"EverestWidget(['Ada', 'Emil', 'Nora'], seed=3, sheet={start})")
    page = notebook.page

    def tap(selector):
        targets = board.root.locator(selector)
        if count := targets.count():
            click = chance.choice(["click"] * 5 + ["dblclick"])
            getattr(targets.nth(chance.randrange(count)), click)(force=True)

    def follow_a_hint():
        tap("button.ew-part:not([aria-disabled])")
        picked = board.root.locator(".ew-part[aria-pressed=true] b")
        if picked.count():
            tap(f"button.ew-box:not(.ew-x):text-is('{picked.first.text_content()}')")

    def press_a_key():
        if not board.root.evaluate("(el) => el.contains(document.activeElement)"):
            board.main.focus()
        # The buttons in the sky open dialogs and full screen, which are not the board's business.
        if page.locator(".ew-tools :focus, .ew-equation :focus").count():
            board.main.focus()
        page.keyboard.press(chance.choice(KEYS))

    def switch_language():
        board.root.locator(".ew-tools [aria-expanded]").last.click()
        board.root.get_by_role("combobox").first.select_option(chance.choice(list(HEADLINES)))
        board.root.locator(".ew-back").click()

    def reload():
        notebook.reload()
        expect(board.main).to_be_visible()

    actions = {
        "die": (12, lambda: tap(".ew-die")),
        "box": (12, lambda: tap("button.ew-box")),
        "hint": (22, follow_a_hint),
        "main": (24, lambda: tap(".ew-main")),
        "undo": (6, lambda: tap(".ew-undo")),
        "key": (20, press_a_key),
        "language": (3, switch_language),
    }
    weights = [weight for weight, _ in actions.values()]
    for step in range(STEPS):
        name = "reload" if step % 100 == 70 else chance.choices(list(actions), weights)[0]
        reload() if name == "reload" else actions[name][1]()
        done[name] += 1
        done["over"] += check(board, notebook)
    print(dict(done))
    assert all(done[name] for name in [*actions, "reload", "over"])
