"""What a link fixes, also when older work is opened on its page."""

import json

import pytest

from everest_widget._rules.route import CLASSIC
from everest_widget._tables.browser_copy import checksum
from everest_widget._web.visit import visit_locally
from tests.support.client import Client, said
from tests.support.tasks import MIXED


class File(bytes):
    def to_bytes(self):
        return bytes(self)


class Linked(Client):
    def __init__(self, page, query=""):
        super().__init__()
        self._receive = visit_locally(page, query, self._read)

    def _read(self, text):
        update = json.loads(text)
        self.traits = update["traits"]
        self.hear_message(update["message"])
        self.hear(self.traits["_state"])

    def post(self, request, file):
        self._receive(json.dumps(request), file and File(file))


def older_game():
    (page := Linked("game")).start("Ada")
    page.do("roll")
    return page


def test_after_an_older_game_the_next_has_the_links_sheet():
    page = Linked("game", "hints=ask&route=ten&short=1")
    page.do("open", name="old", file=older_game().download())
    page.do("set_up")
    set_up = page.screen["set_up"]
    assert (set_up["short"], set_up["seat_routes"], set_up["route"]) == (True, [], "ten")
    page.play_everest()
    page.do("again")
    assert page.match["board"]["sheets"][0]["open"] == [list(range(1, 11))]


def test_a_locked_link_offers_and_opens_no_game_that_breaks_its_lock():
    page, older = Linked("game", "route=ten&locked=1"), older_game()
    assert older.copy["setting"] not in page.screen["settings"]
    assert [each["game"] for each in page.screen["set_up"]["games"]] == ["everest"]
    assert "other settings" in said(page.send("open", name="old", file=older.download())["note"])
    page.start("Ada")
    assert page.copy["setting"] in page.screen["settings"]


def test_a_locked_practice_keeps_its_route_its_kind_and_its_language():
    page = Linked("practice", "route=times&kind=make&language=nb&locked=1")
    page.post(page.request("hello") | {"settings": {"language": "en"}}, None)
    page.do("begin", name="Ada", kind="ways", route="ten")
    exercise = page.screen["exercise"]
    assert (page.traits["language"], exercise["kind"], exercise["signs"]) == ("nb", "make", ["*"])


@pytest.mark.parametrize(("link", "fits"), [("", True), ("kind=ways", True), ("kind=make", False)])
def test_a_locked_practice_offers_and_opens_no_other_kind(link, fits):
    page, older = Linked("practice", f"{link}&locked=1"), Linked("practice")
    older.do("begin", name="Ada", kind="ways", route="classic")
    assert (older.copy["setting"] in page.screen["settings"]) == fits
    assert (page.send("open", name="old", file=older.download())["outcome"] == "done") == fits


def test_a_copy_that_was_stored_with_only_its_route_is_still_offered():
    assert checksum(repr(CLASSIC)) in Linked("practice", "kind=make&locked=1").screen["settings"]


def test_a_link_gives_its_questions_or_its_kind():
    posed, make = Linked("practice", "questions=9%2B4,8%2B7"), Linked("practice", "kind=make")
    posed.do("begin", name="Ada", kind="sums", route="classic")
    exercise = posed.screen["exercise"]
    assert (exercise["dice"], exercise["round"]) == ([9, 4], 2)
    assert make.screen["begin"]["kind"] == "make"


def test_a_link_gives_its_task():
    page = Linked("practice", MIXED.link("http://localhost").partition("?")[2])
    page.do("begin", name="Ada", kind="ways", route="ten")
    assert (page.screen["exercise"]["dice"], page.screen["exercise"]["round"]) == ([8, 5], 3)
