"""Effects through Chromium's own Web Audio. It has no voices here, so speech is a stand-in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.classroom import classroom
from tests.browser.teacher import Teacher, pupil
from tests.support.lesson import teaching

LISTENING = """(voices) => {
  Object.assign(window, { tones: 0, queue: [], said: [] });
  let isAllowed = false; // As on an iPad, where the first utterance must come from a tap.
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak(one) {
      isAllowed ||= window.event?.type === "click";
      if (isAllowed && one.text) queue.push(one), said.push(`${one.voice.name}: ${one.text}`);
    },
    cancel: () => queue.splice(0).forEach((utterance) => utterance.onerror()),
  });
}"""
VOICES = [
    {"name": "Cloud", "lang": "en-US", "localService": False, "default": True},
    {"name": "Device", "lang": "en-GB", "localService": True},
    {"name": "Sky", "lang": "nb-NO", "localService": False},
]


@pytest.fixture
def opened(page, tmp_path):
    page.add_init_script(f"({LISTENING})({json.dumps(VOICES)})")
    with classroom(tmp_path) as room:

        def opened(link):
            page.goto(room.url + link)
            return Board(page)

        yield opened


def is_saying(page, text):
    page.wait_for_function("(text) => queue.length === 1 && said.at(-1).includes(text)", arg=text)


def test_one_button_sets_it_also_on_a_locked_board(opened, page):
    board = opened("game/?seed=1&locked=1")
    board.act("Start")
    board.act("Roll the dice")
    assert page.evaluate("[tones, said]") == [0, []]
    board.tap("Sound: No sound")
    before = page.evaluate("tones")
    board.dice.first.click()
    page.wait_for_function(f"tones > {before}")
    assert page.evaluate("said") == []
    board.tap("Sound: Sound effects")
    page.reload()
    board.dice.first.click()
    is_saying(page, "Device: ")
    board.tap("Sound: Sound and speech")
    page.wait_for_function("queue.length === 0")


def test_prompts_and_equations_are_spoken_and_never_pile_up(opened, page):
    board = opened("game/?seed=1&sound=speech")
    board.set_up("Ada", "Emil")
    is_saying(page, "Ada’s turn Tap the big button to roll.")
    board.act("Roll the dice")
    first, second, _ = board.look()["dice"]
    board.dice.nth(0).click()
    board.dice.nth(1).click()
    is_saying(page, f"Device: {first} plus {second} is what?")
    board.act(f"{first + second}, top row")
    is_saying(page, f"{first} plus {second} is {first + second}.")
    board.tap("How to play")
    is_saying(page, "Roll three dice.")


def test_the_counting_is_spoken_and_then_the_answer(opened, page):
    board = opened("game/?seed=1&sound=speech&hints=ask")
    board.act("Start")
    board.act("Roll the dice")
    first, second, _ = board.look()["dice"]
    board.dice.nth(0).click()
    board.dice.nth(1).click()
    for sentence in ("Not quite.", "Tap the picture"):
        board.tap("1, top row")
        is_saying(page, sentence)
    assert "rolled" not in str(page.evaluate("said.slice(-2)"))
    board.tap(*["Count the next one"] * min(first, second))
    is_saying(page, "And the last one is")
    board.tap("1, top row")
    smaller, larger = sorted((first, second))
    is_saying(page, f"Count with me: {larger} plus {smaller} is {first + second}.")


def test_a_language_with_no_voice_on_the_device_says_so_and_stays_silent(opened, page):
    board = opened("practice/?language=nb&sound=speech")
    board.act("Start")
    expect(board.notice).to_contain_text("ingen norsk stemme")
    assert page.evaluate("said") == []


def test_a_computer_waits_for_the_voice(opened, page):
    page.clock.install()
    board = opened("game/?seed=1&sound=speech")
    board.tap("Add a computer", "Remove player 1")
    board.act("Start")
    is_saying(page, "Robot’s turn")
    before = board.revision()
    page.clock.run_for(3000)
    board.tap("Menu", "Back")  # A step that was sent would be drawn by now.
    assert board.revision() == before
    page.evaluate("queue.shift().onend()")
    is_saying(page, "Robot rolled")


def test_a_question_that_the_teacher_sends_is_spoken_without_a_tap(page, browser, tmp_path):
    with teaching(tmp_path) as (_, link):
        page.goto(link)
        teacher = Teacher(page)
        teacher.add_class("Ada", "Emil")
        with pupil(browser, teacher.start_lesson(), "Ada") as ada:
            ada.root.page.add_init_script(f"({LISTENING})({json.dumps(VOICES)})")
            ada.root.page.reload()
            ada.tap("Sound: No sound", "Sound: Sound effects")
            teacher.tap("Practise")
            is_saying(ada.root.page, "is what?")
