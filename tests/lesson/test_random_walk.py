"""Teachers' edits, pupils' taps and restarts in a random order take no child's work away."""

import random
from collections import Counter

import pytest

from everest_widget import class_report
from tests.lesson.conftest import NAMES
from tests.support.client import written

STEPS, NEEDED = 500, ("set", "new_routes", "move", "restart")


class Walk:
    """It keeps its own account of each pupil's sheets and rounds, by route, and of the answers.

    Only the pupil's own tap may change a sheet or a round, and only a win may end a sheet.
    """

    def __init__(self, teacher, join, restart, seed):
        self.teacher, self.join, self.restart = teacher, join, restart
        self.luck, self.devices = random.Random(seed), {}
        self.ids = {name: teacher.id_of(name) for name in NAMES}
        self.work, self.answers, self.done = {}, Counter(), Counter()

    def step(self):
        steps = {self.tap: 70, self.come: 25, self.edit: 20, self.switch: 4, self.interrupt: 4}
        steps[self.hand_on] = 4
        self.luck.choices(list(steps), list(steps.values()))[0](self.luck.choice(NAMES))
        for name, device in list(self.devices.items()):
            if device.look().pupils != [name]:
                self.devices.pop(name).close()
                continue
            where, work = work_of(name, device)
            if where in self.work:
                assert work == self.work[where], (where, self.done)

    def come(self, name):
        if name not in self.devices and name in self.teacher.widget.pupils:
            self.devices[name] = self.join(name)

    def hand_on(self, name):
        if device := self.devices.get(name):
            device.not_me()
            device.do("leave_work") if self.luck.random() < 0.5 else device.claim(name)

    def tap(self, _):
        for name, device in self.luck.sample(list(self.devices.items()), len(self.devices)):
            where, _ = work_of(name, device.look())
            if "exercise" in device.screen:
                self.answer(name, device)
            elif "match" in device.screen and device.match["main"] != "wait":
                self.move(name, device)
            else:
                continue
            self.work.pop(where, None)
            where, work = work_of(name, device)
            if work:
                self.work[where] = work
            return

    def answer(self, name, device):
        exercise = device.screen["exercise"]
        if not exercise["solved"]:
            self.answers[name, written(exercise["equation"]).removesuffix(" = ?")] += 1
        device.work_out(right=self.luck.random() < 0.8)

    def move(self, name, device):
        command = {"do": "again"} if device.match["winners"] else device.next_command()
        if len(command.get("places", ())) > 1:
            terms = [command["dice"][place] for place in command["places"]]
            asked = written({"terms": terms, "signs": command["signs"], "answer": None})
            self.answers[name, asked.partition(" = ")[0]] += 1
        device.do(**command)
        if device.match["winners"]:
            for player, sheet in zip(device.players, device.match["board"]["sheets"], strict=True):
                self.work.pop((player, "groups", tuple(sheet["numbers"])), None)

    def edit(self, name):
        teacher, luck, pupil = self.teacher, self.luck, self.ids[name]
        other, last = luck.choice(list(self.ids.values())), teacher.do("hello")["undo"][""]
        route = {"setting": "route", "value": luck.choice(["classic", "ten", "times"])}
        do, fields = luck.choice(
            [
                ("set", {"pupils": [pupil], **route}),
                ("set", {"pupils": [row["id"] for row in teacher.state["pupils"]], **route}),
                ("new_routes", {}),
                ("move", {"pupil": pupil, "to": luck.choice([0, other, other])}),
                ("computer", {"pupil": pupil, "on": luck.random() < 0.5}),
                ("short", {"on": luck.random() < 0.8}),
                ("merge", {"pupil": pupil, "to": other}),
                *[(do, {"pupil": pupil}) for do in ("skip", "free", "remove", *["bring_back"] * 4)],
                ("undo", {"change": 0 if last["kind"] == "undo_add" else last["id"]}),
            ]
        )
        outcome = teacher.send(do, **fields)
        assert outcome != "failed", teacher.notices
        self.done[do] += outcome == "done"

    def switch(self, _):
        self.teacher.widget.activity = self.luck.choice(["groups"] * 4 + ["practice", "wait"])

    def interrupt(self, _):
        activity = self.teacher.widget.activity
        if self.luck.random() < 0.3:
            self.teacher.widget.end_lesson()
            self.restart()
            self.devices = {}
            self.teacher.widget.start_lesson(port=0)
            self.teacher.widget.activity = activity
        else:
            self.restart(*self.devices.values())
        assert self.teacher.news == ""
        self.done["restart"] += 1


def work_of(name, device):
    """Where it is, and what it is if there is any to lose."""
    if exercise := device.screen.get("exercise"):
        has_work = (exercise["results"] or exercise["missed"]) and not exercise["round_done"]
        work = [exercise[key] for key in ("equation", "results", "missed")]
        return (name, "practice", tuple(exercise["answers"] or ())), work if has_work else None
    if device.screen.get("match") and not device.match["winners"]:
        seat = device.players.index(name)
        sheet, (crosses, _) = device.match["board"]["sheets"][seat], device.match["climbs"][seat]
        return (name, "groups", tuple(sheet["numbers"])), sheet["open"] if crosses else None
    return None, None


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 13))]
)
def test_nothing_is_taken_away(teacher, join, restart, path, seed, monkeypatch):
    dice = random.Random(seed)
    monkeypatch.setattr(random, "SystemRandom", lambda: dice)
    teacher.widget.activity = "groups"
    walk = Walk(teacher, join, restart, seed)
    for step in range(3 * STEPS):
        walk.step()
        if step >= STEPS and all(walk.done[do] for do in NEEDED):
            break
    for pupil in walk.ids.values():
        teacher.send("bring_back", pupil=pupil)
    assert Counter((tried.player, tried.question) for tried in class_report(path).tries) == (
        walk.answers
    )
    assert walk.answers.total() > 20
    assert all(walk.done[do] for do in NEEDED)
