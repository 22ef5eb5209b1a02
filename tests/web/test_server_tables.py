"""The tables of `play`: keeping them, getting them back, and their limits."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from everest_widget import Game
from tests.support.games import text
from tests.support.server import free_port, playing
from tests.support.visitor import Ended, Visitor, next_update, open_socket
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with playing(tmp_path_factory.mktemp("play"), "--max-tables", "1000") as server:
        yield server
    assert "Traceback" not in server.log.read_text()


def under_way(link):
    visitor = Visitor(link)
    visitor.start("Ada", "Emil")
    visitor.do("roll")
    return visitor


def admitted(link, **names):
    with suppress(Ended):
        return Visitor(link, **names)


def test_two_tables_play_their_own_games_with_their_links_settings(server):
    link = f"{server.url}game/?seed=3&hints=ask&locked=1&language=nb"
    with closing(under_way(f"{link}&short=1")) as first, closing(under_way(link)) as second:
        assert first.match["dice"] == second.match["dice"]
        assert [len(v.match["board"]["sheets"][0]["open"]) for v in (first, second)] == [1, 2]
        first.play_everest()
        second.choose(hints="all")
    assert [second.traits[name] for name in ("hints", "locked", "language")] == ["ask", True, "nb"]
    assert second.match["turn"] == 0


@pytest.mark.parametrize("arrived", [False, True])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_tap_that_is_sent_again_counts_once(tmp_path, arrived, restarts):
    port = free_port()
    with playing(tmp_path, port=port) as first:
        visitor = under_way(f"{first.url}game/?seed=1")
        tap = visitor.unconfirmed = visitor.request(**visitor.next_command())
        if arrived:
            visitor.write(tap)
            next_update(visitor.socket)  # The answer is lost on its way.
        if not restarts:
            visitor.reconnect()
            visitor.send("hello")
            visitor.close()
            assert_one_tap(visitor)
            return
    with playing(tmp_path, port=port), closing(visitor):
        visitor.reconnect()
        assert_one_tap(visitor)


def assert_one_tap(visitor):
    saved = json.loads(visitor.download())
    assert ([action[0] for action in saved["actions"]], len(saved["tries"])) == (
        ["roll", "cross"],
        1,
    )


def test_the_answer_to_a_tap_outlasts_the_hellos_after_it(server):
    with closing(under_way(f"{server.url}game/?seed=1")) as visitor:
        reply = visitor.tap(9, [0, 1])
        visitor.do("hello")
        visitor.reconnect()
        assert visitor.state["reply"] == reply


def test_a_new_table_gets_the_same_of_two_equal_dice_as_used(server):
    game = Game(["Ada"])
    game.roll([4, 4, 1])
    with closing(Visitor(f"{server.url}game/")) as visitor:
        visitor.do("open", name="x.json", file=text(game).encode())
        visitor.tap(4, [1])
        before, visitor.session = visitor.match, "unknowntotheserver"
        visitor.reconnect()
        assert visitor.match == before | {"prompts": visitor.match["prompts"]}


def test_the_limit_holds_in_a_crowd_and_a_reload_keeps_its_table(tmp_path):
    with playing(tmp_path, "--max-tables", "2") as server, ThreadPoolExecutor(12) as pool:
        link = f"{server.url}game/"
        first, second = filter(None, pool.map(admitted, [link] * 12))
        first.start("Ada")
        first.close()
        assert admitted(link) is None
        reloaded = Visitor(link, session=first.session)
        assert reloaded.match == first.match
        reloaded.close()
        Visitor(f"{server.url}practice/", leaves=first.session).close()
        second.close()


def test_a_table_ends_after_its_idle_time_and_only_a_tap_puts_that_off(tmp_path):
    with playing(tmp_path, "--max-tables", "1", "--idle-minutes", "0.02") as server:
        visitor = Visitor(f"{server.url}game/")
        visitor.start("Ada")
        last_tap = time.monotonic()
        visitor.do("roll")
        with pytest.raises((Ended, ConnectionError)):
            wait_for(lambda: not visitor.do("hello"), "the table to end")
        assert time.monotonic() - last_tap >= 1.2
        Visitor(f"{server.url}practice/").close()


@pytest.mark.parametrize(
    "message",
    [
        "{",
        "[" * 3000,
        '{"type": "execute_request", "code": "1"}',
        '{"view": "v", "id": 9, "revision": 0, "command": {"do": "hello"}, "settings": {"x": 1}}',
        " " * 5000 + '{"view": "v", "id": 9, "revision": 0, "command": {"do": "hello"}}',
    ],
    ids=range(5),
)
def test_a_bad_message_ends_its_socket_and_leaves_the_table(server, message):
    visitor = under_way(f"{server.url}game/")
    visitor.socket.send(message)
    with pytest.raises(Ended, match="bad_message"):
        visitor.read()
    with closing(Visitor(visitor.link, session=visitor.session)) as again:
        assert again.match == visitor.match


def test_a_message_over_the_size_is_refused_before_it_has_all_come(server):
    socket = open_socket(f"{server.url}game/")
    socket.sock.sendall(b"\x82\xff" + (2_000_000).to_bytes(8, "big") + b"mask")  # Only its head.
    with pytest.raises(Ended, match="too big"):
        next_update(socket)


def test_a_flood_is_cut_off_and_its_table_is_kept(server):
    flooder = under_way(f"{server.url}game/")
    with pytest.raises(Ended, match="too_fast"):
        [flooder.do("hello") for _ in range(5000)]
    with closing(wait_for(lambda: admitted(flooder.link, session=flooder.session))) as again:
        assert again.match == flooder.match


def passes(turns):
    game = Game(["Ada"])
    for _ in range(turns):
        game.roll()
        game.end_turn()
    return text(game).encode()


def test_opening_a_long_game_holds_nobody_up_and_is_rationed(server):
    slow, other = (Visitor(f"{server.url}game/") for _ in range(2))
    other.do("open", name="x", file=passes(1000))  # Long too, but its taps are quick.
    file, answered = passes(20_000), 0
    opening = threading.Thread(target=slow.do, args=["open"], kwargs={"name": "x", "file": file})
    opening.start()
    while opening.is_alive() and answered < 100:
        answered += bool(other.do("hello"))
    opening.join()
    assert answered >= 20  # While the file was being replayed.
    with pytest.raises(Ended, match="too_fast"):
        [slow.do("copy") for _ in range(50)]
    other.close()


def test_a_second_page_takes_a_table_over_but_a_socket_that_was_given_up_does_not(server):
    late = open_socket(f"{server.url}game/")
    first = under_way(f"{server.url}game/")
    late.send(json.dumps({"session": first.session}))
    with pytest.raises(Ended, match="moved"):
        next_update(late)
    first.cross_something()
    with closing(Visitor(first.link, session=first.session)), pytest.raises(Ended, match="moved"):
        first.read()
