"""A lesson is killed again and again while pupils tap. No tap is lost or doubled."""

import multiprocessing
import random
import shutil
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from websocket import WebSocketException

from everest_widget import ClassWidget, class_report
from everest_widget._classroom.classroom import Classroom
from tests.support.client import written
from tests.support.lesson import Device
from tests.support.moves import value_of
from tests.support.visitor import Ended
from tests.support.waiting import PATIENCE

NAMES = ("Ada", "Emil", "Nora", "Omar")


def run_the_cell(path, pipe):
    widget = ClassWidget(path, pupils=NAMES)
    widget.start_lesson(port=0)
    pipe.send(widget.url)
    while True:
        widget.activity = pipe.recv()
        pipe.send(None)


class Pupil:
    """Lists its own tries and crosses. One that a kill cuts off is sent again, as a page does."""

    def __init__(self, link, name):
        self.device, self.name = Device(link, name), name
        self.tries, self.crosses, self.luck, self.cut_off = [], [], random.Random(name), 0
        self.confirmed = 0

    def tap(self):
        device = self.device
        if "exercise" in device.screen:
            exercise = device.screen["exercise"]
            if exercise["solved"]:
                return device.do("next")
            terms, signs = exercise["equation"]["terms"], exercise["equation"]["signs"]
            answer = value_of(terms, signs) + (self.luck.random() < 0.3)
            self.tries.append((self.name, written(exercise["equation"]).split(" = ")[0], answer))
            return device.answer([answer])
        match = device.match
        if match["main"] == "done" and not match["used"] and self.luck.random() < 0.5:
            first, second, _ = match["dice"]
            self.tries.append((self.name, f"{first} + {second}", 1))
            return device.tap(1, [0, 1])
        if match["main"] == "wait":
            return device.read()
        command = device.next_command()
        if command["do"] == "tap":  # One die, so that it is no try.
            free = [at for at in range(3) if at not in match["used"]]
            rows = match["board"]["sheets"][match["seat"]]["open"]
            fits = [(at, row) for at in free for row in (0, 1) if match["dice"][at] in rows[row]]
            if not fits or self.luck.random() < 0.7:
                return device.do("end_turn")
            at, row = fits[0]
            self.crosses.append((match["dice"][at], row))
            return device.tap(match["dice"][at], [at], row)
        return device.do(**command)

    def crossed(self):
        rows = self.device.match["board"]["sheets"][self.device.players.index(self.name)]["open"]
        return sorted((n, row) for row in (0, 1) for n in range(1, 13) if n not in rows[row])

    def tap_until_killed(self, tapped):
        try:
            while True:
                self.tap()
                self.confirmed = len(self.tries)
                tapped.release()
        except (OSError, WebSocketException, Ended):
            self.cut_off += self.device.unconfirmed is not None
            self.device.socket.shutdown()


def assert_holds_what_was_confirmed(path, pupils):
    """The file is opened as the kill left it, and is then mailed with nothing beside it."""
    confirmed = Counter(tried for pupil in pupils for tried in pupil.tries[: pupil.confirmed])
    left = path.with_name("left")
    shutil.rmtree(left, ignore_errors=True)
    left.mkdir()
    for file in path.parent.glob("3B.sqlite*"):
        shutil.copy(file, left)
    Classroom(left / path.name).close()
    tries = class_report(shutil.copy(left / path.name, path.with_name("mailed.sqlite"))).tries
    assert not confirmed - Counter((t.player, t.question, t.answer) for t in tries)


@pytest.mark.parametrize("kills", [10, pytest.param(200, marks=pytest.mark.slow)])
def test_kills_lose_and_double_no_tap(tmp_path, kills):
    path, luck = tmp_path / "3B.sqlite", random.Random(1)
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__, "everest_widget._web.server.lessons"])
    links, pupils = set(), []
    for kill in range(kills + 1):
        ours, theirs = processes.Pipe()
        cell = processes.Process(target=run_the_cell, args=(path, theirs), daemon=True)
        cell.start()
        with ThreadPoolExecutor(len(NAMES)) as pool:
            try:
                assert ours.poll(PATIENCE)
                links.add(link := ours.recv())
                pupils = pupils or [Pupil(link, name) for name in NAMES]
                for pupil in pupils * bool(kill):
                    pupil.device.connect()
                made = Counter(tried for pupil in pupils for tried in pupil.tries)
                stored = ((t.player, t.question, t.answer) for t in class_report(path).tries)
                assert Counter(stored) == made, f"after {kill} kills"
                ours.send(luck.choice(["practice", "groups"]))
                ours.recv()
                for pupil in pupils:
                    if "match" in pupil.device.look().screen:
                        assert pupil.crossed() == sorted(pupil.crosses), f"after {kill} kills"
                tapped = threading.Semaphore(0)
                runs = [pool.submit(pupil.tap_until_killed, tapped) for pupil in pupils]
                for _ in range(luck.randint(1, 8)):
                    assert tapped.acquire(timeout=PATIENCE)
            finally:
                cell.kill()
                cell.join()
        for run in runs:
            run.result()
        assert_holds_what_was_confirmed(path, pupils)
    assert len(links) == 1
    assert sum(made.values()) > kills
    assert any(pupil.crosses for pupil in pupils)
    assert sum(pupil.cut_off for pupil in pupils) > kills, "most kills come in the middle of a tap"
