"""The teacher's charts of progress."""

import pytest
from playwright.sync_api import expect

from tests.browser.teacher import Teacher
from tests.support.lesson import teaching
from tests.support.weeks import weeks, zipped

NAMES = ["Ada", "Emil", "Ida", "Nora", "Omar"]


@pytest.fixture
def teacher(page, tmp_path):
    """All five have worked for five weeks, and Ada alone in a sixth."""
    skills = {name: [0.8] * (6 if name == "Ada" else 5) for name in NAMES}
    with teaching(tmp_path) as (_, link):
        page.goto(link)
        (teacher := Teacher(page)).add_class(*NAMES)
        teacher.tap("Progress")
        teacher.bring_in([("work.zip", zipped(weeks(skills, tries=10)))])
        expect(teacher.tile("Ada")).to_be_visible()
        yield teacher


def test_one_childs_week_is_not_given_as_the_score_of_the_class(teacher):
    expect(teacher.root.get_by_role("region", name="The whole class")).to_be_visible()
    expect(teacher.root).not_to_contain_text("Right at the first try")
    teacher.tile("Ada").click()
    expect(teacher.root.get_by_role("region", name="Ada")).to_contain_text("Right at the first try")


def test_the_labels_of_the_chart_can_be_read_on_a_phone(teacher, page):
    page.set_viewport_size({"width": 375, "height": 667})
    chart = teacher.root.get_by_role("img", name="The whole class")
    chart.scroll_into_view_if_needed()
    assert chart.get_by_text("Mar 2", exact=True).bounding_box()["height"] >= 11


def test_a_tap_on_a_pupil_brings_her_chart_into_view_on_a_phone(teacher, page):
    page.set_viewport_size({"width": 375, "height": 667})
    teacher.tile("Omar").click()
    chart = teacher.root.get_by_role("region", name="Omar").get_by_role("img", name="Omar")
    expect(chart).to_be_in_viewport(ratio=1)
