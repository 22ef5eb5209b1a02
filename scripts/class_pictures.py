"""The docs' pictures of the teacher's screen, with simulated pupils."""

import random
from pathlib import Path

from playwright.sync_api import expect

from everest_widget._rules.route import ROUTES
from tests.browser.jupyter import Notebook
from tests.browser.teacher import Teacher
from tests.support.lesson import Device
from tests.support.tasks import answer_all
from tests.support.weeks import weeks

NAMES = (
    *("Ada", "Aksel", "Amina", "Elias", "Ella", "Emil", "Emma D.", "Emma H.", "Filip", "Frida"),
    *("Ida", "Isak", "Jakob", "Leah", "Lucas", "Maja", "Noah", "Nora", "Olena", "Omar"),
)
RISING = (0.4, 0.5, 0.65, 0.75, 0.9, 0.95)


def picture_a_class(notebook: Notebook, folder: Path) -> None:
    notebook.command("application:toggle-left-area")
    notebook.page.set_viewport_size({"width": 1200, "height": 1100})
    notebook.show(f"from everest_widget import *\nw = ClassWidget('3B.sqlite', pupils={NAMES})\nw")
    teacher, luck = Teacher(notebook.page), random.Random(1)
    teacher.tap("Progress")
    skills = dict.fromkeys(NAMES, (0.8,) * 6) | {"Ada": RISING, "Amina": (0.4,) * 6}
    teacher.bring_in(weeks(skills))
    teacher.tap("Close")
    expect(teacher.tile("Ada")).to_contain_text("Rising")
    box = teacher.root.bounding_box()
    assert box
    notebook.page.screenshot(path=folder / "progress.png", clip={**box, "height": 900})

    teacher.tap("Pupils")
    for name in NAMES:
        route = teacher.root.get_by_role("combobox", name=f"Route: {name}")
        route.select_option(luck.choice(list(ROUTES)))
    teacher.tap("Lesson")
    teacher.button("Start the lesson").wait_for()  # Python has then had every route.
    link = notebook.ask("w.url", after="w.activity = 'practice'; w.start_lesson(port=0)")
    devices = {name: Device(link, name) for name in NAMES if name != "Isak"}
    for name, device in devices.items():
        for _ in range(2 * luck.randint(1, 8)):
            device.work_out()
        for _ in range({"Amina": 3, "Lucas": 1, "Nora": 2}.get(name, 0)):
            device.work_out(right=False)
    expect(teacher.tile("Nora")).to_contain_text("2 misses")
    teacher.root.screenshot(path=folder / "class.png")

    check = "Task('Exit check', ['9 + 4', '8 + 7', '6 + 8', '7 + ? = 12'], check=True)"
    notebook.ask("w.url", after=f"w.set_task({check})")
    for device in devices.values():
        answers = (13, 15, 14, 5)[: luck.choice((2, 4, 4))]
        answer_all(device.look(), *(each + luck.choice((0,) * 8 + (-1, 1)) for each in answers))
    card = teacher.root.get_by_role("region", name="Your tasks")
    expect(card.get_by_role("row", name="Omar")).to_contain_text(" of ")
    box = card.bounding_box()
    assert box
    notebook.page.screenshot(path=folder / "task.png", clip={**box, "height": 400})
