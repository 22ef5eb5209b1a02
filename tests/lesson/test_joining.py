"""Who can come in, as whom, and what they hear."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request

import psutil
import pytest
from websocket import WebSocketBadStatusException

from everest_widget._web.server import codes
from everest_widget._web.server.devices import Devices
from tests.cli.running import fetch
from tests.support.client import said
from tests.support.lesson import Device, OnPage
from tests.support.server import free_port
from tests.support.visitor import Ended, open_socket
from tests.support.waiting import wait_for


def status(url, **headers):
    try:
        fetch(Request(url, headers=headers))
    except HTTPError as error:
        with error:
            return error.code
    return 200


def wrong_link(link):
    return link[:-1] + str((int(link[-1]) + 1) % 10)


def test_the_lesson_listens_on_loopback_and_refuses_an_address_that_is_not_ours(teacher, join):
    widget = teacher.widget
    link, port = widget.url, teacher.do("hello")["network"]["port"]
    ours = psutil.Process().net_connections() if psutil.version_info >= (6,) else None
    sockets = psutil.Process().connections() if ours is None else ours
    assert {s.laddr.ip for s in sockets if s.status == "LISTEN" and s.laddr.port == port} == {
        "127.0.0.1"
    }
    with pytest.raises(OSError, match=r"192\.0\.2\.1 is not an address of this computer"):
        widget.start_lesson(ip="192.0.2.1")
    assert widget.url == link
    assert join("Ada").pupils == ["Ada"]


def test_a_name_is_held_until_the_teacher_frees_it(teacher, join):
    first, second = join("Ada"), join()
    wait_for(lambda: teacher.widget.present == ("Ada",))
    first.close()
    wait_for(lambda: teacher.tile("Ada")["presence"] == "away")
    assert "Ada is on another screen" in said(second.claim("Ada")["note"])
    assert join(session=first.session).pupils == ["Ada"], "a reload keeps it"
    teacher.do("free", pupil=teacher.id_of("Ada"))
    assert second.claim("Ada")["outcome"] == "done"
    assert join(session=first.session).pupils == []


def test_not_me_gives_back_only_ones_own_name(teacher, join):
    ada, emil = join("Ada"), join("Emil")
    assert emil.send("not_me", pupil=teacher.id_of("Ada"))["outcome"] == "refused"
    ada.do("not_me", pupil=teacher.id_of("Ada"))
    assert ada.claim("Nora")["outcome"] == "done"
    assert teacher.tile("Ada")["presence"] == "absent"


def test_a_device_takes_its_pupils_settings_and_may_change_only_the_sound(teacher, join):
    ada = join("Ada")
    teacher.set("Ada", language="nb", hints="off", sound="speech")
    ada.look()
    assert [ada.traits[name] for name in ("language", "hints", "sound")] == ["nb", "off", "speech"]
    ada.choose(hints="all", sound="effects")
    assert (ada.traits["hints"], ada.traits["sound"]) == ("off", "effects")


def test_a_pupil_acts_only_for_their_own_seat(teacher, join):
    devices = [join("Ada"), join("Emil")]
    teacher.widget.activity = "groups"
    first, second = sorted(devices, key=lambda device: device.look().match["main"])
    assert (first.match["main"], second.match["main"]) == ("roll", "wait")
    assert second.send("roll")["outcome"] == "refused"
    first.do("roll")
    before = second.look().match
    assert second.tap(before["dice"][0], [0])["outcome"] == "refused"
    for command in ("undo", "end_turn"):
        assert second.send(command)["outcome"] == "refused"
    assert first.start("Ada")["outcome"] == "refused"
    first.send("copy")
    assert first.copy is None
    assert second.look().match == before


def test_a_pupil_hears_nothing_of_anothers_misses_or_of_the_teachers_screen(teacher, join):
    devices = [join("Ada"), join("Emil")]
    teacher.widget.activity = "groups"
    first, second = sorted(devices, key=lambda device: device.look().match["main"])
    first.do("roll")
    before, heard = second.look().state, len(second.heard)
    for _ in range(3):
        first.miss()
    assert {**second.look().state, "reply": None} == {**before, "reply": None}
    assert len(second.heard) == heard + 1
    teacher.widget.activity = "practice"
    heard = len(second.look().heard)
    first.look().work_out(right=False)
    assert len(second.look().heard) == heard + 1
    assert first.pupils[0] not in second.heard[-1]
    assert not any(word in "".join(second.heard) for word in ("tiles", "is_stuck", "Missed most"))

    with pytest.raises(Ended, match="bad_message"):
        second.send("end")
    assert teacher.widget.url


def test_the_projectors_data_holds_no_name(teacher, join):
    teacher.widget.activity = "together"
    ada = join("Ada")
    teacher.do("roll")
    ada.look().miss()
    assert "Ada" not in json.dumps(teacher.do("show_ways")["lesson"])


def test_a_notebooks_lesson_has_no_teacher_page_and_checks_host_and_origin(teacher, join):
    link = teacher.widget.url
    root = link.rpartition("/")[0]
    assert status(link) == 200
    assert status(f"{root}/teacher/") == status(f"{root}/teacher/?token=None") == 403
    with pytest.raises(Ended, match="no_token"):
        OnPage(f"{root}/teacher/")
    assert status(link, Host="school.example") == 403
    with pytest.raises(WebSocketBadStatusException):
        open_socket(f"{link}/", origin="http://school.example")


def test_a_typed_code_leads_to_the_lesson_and_ends_with_it(teacher, join):
    link = teacher.widget.url
    root, _, code = link.rpartition("/")
    arabic = code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    for typed in (f"{code[:3]} {code[3:]}", f"\u200f{arabic}"):
        assert fetch(f"{root}/?code={quote(typed)}") == fetch(link)
    assert fetch(f"{root}/{quote(arabic)}") == fetch(link)
    ada = join("Ada")
    teacher.widget.end_lesson()
    with pytest.raises(Ended, match="ended"):
        ada.read()
    assert (teacher.widget.url, teacher.widget.present) == (None, ())
    teacher.widget.start_lesson(port=int(root.rpartition(":")[2]))
    assert status(link) == 404
    with pytest.raises(Ended, match="ended"):
        ada.connect()
    assert Device(teacher.widget.url, "Ada").pupils == ["Ada"]


def test_guessers_wait_while_the_class_goes_on(teacher, join, monkeypatch):
    monkeypatch.setattr(codes, "MOST_WAITING", 2)
    link, ada = teacher.widget.url, join("Ada")
    guesses = (
        teacher.widget._hosting.server()
        ._app.wildcard_router.rules[0]
        .target_kwargs["access"]
        ._guesses
    )
    assert {status(wrong_link(link)) for _ in range(codes.FREE_GUESSES)} == {404}
    with ThreadPoolExecutor(2) as pool:
        waiting = [pool.submit(status, each) for each in (wrong_link(link), link)]
        wait_for(lambda: guesses._waiting["127.0.0.1"] == 2, "both to be kept waiting")
        assert status(wrong_link(link)) == 429
        ada.connect()
        assert ada.pupils == ["Ada"]
        assert [each.result() for each in waiting] == [404, 200]


def test_a_session_with_an_odd_name_is_refused(join):
    with pytest.raises(Ended, match="bad_message"):
        join(session="\ud800" * 16)


def test_moving_the_lesson_frees_the_names_and_keeps_the_work(teacher, pair, join, monkeypatch):
    # The class's own thread may hear of the closed sockets only after the move.
    monkeypatch.setattr(Devices, "leave", lambda *_, **__: None)
    first, _ = pair
    first.play_turn()
    had = first.sheet
    teacher.do("start", ip="127.0.0.1", port=free_port())
    assert join(first.pupils[0]).sheet == had


def test_a_tap_that_is_still_waiting_when_the_lesson_moves_holds_no_name(
    teacher, join, monkeypatch
):
    device, waiting, moved, carry_out = join(), Event(), Event(), Devices._carry_out

    def after_the_move(*given):
        waiting.set()
        wait_for(moved.is_set, "the move")
        return carry_out(*given)

    monkeypatch.setattr(Devices, "_carry_out", after_the_move)
    device.write(device.request("claim", pupil=teacher.id_of("Ada")))
    wait_for(waiting.is_set, "the tap")
    teacher.do("start", ip="127.0.0.1", port=free_port())
    moved.set()
    assert join("Ada").pupils == ["Ada"]
