"""Play in groups, as pupils come and go."""

from everest_widget._classroom.lesson import room
from tests.support.waiting import wait_for


def test_a_pair_on_two_routes_plays_to_the_end_and_each_sees_every_move(teacher, join):
    teacher.set("Ada", route="minus", climber="owl")
    teacher.set("Emil", route="times", climber="owl")
    teacher.do("short", on=True)
    devices = {name: join(name) for name in ("Ada", "Emil")}
    teacher.widget.activity = "groups"
    for name, device in devices.items():
        climbers = {each["name"]: each["climber"] for each in device.look().match["players"]}
        assert [each for each in climbers if climbers[each] == "owl"] == [name]
    match, signs = devices["Ada"].match, {}
    while not match["winners"]:
        name = match["players"][match["seat"]]["name"]
        mover, other = sorted(devices.values(), key=lambda each: each.pupils != [name])
        signs[name] = mover.match["signs"]
        mover.do(**mover.next_command())
        match = mover.match
        other.read()  # It comes unasked.
        assert (other.match["board"], other.match["dice"]) == (match["board"], match["dice"])
    assert signs == {"Ada": ["+", "-"], "Emil": ["*"]}
    assert teacher.tile("Ada")["is_done"]
    other.do("again")
    assert not mover.look().match["winners"]


def test_everyone_who_is_here_is_grouped_and_a_shared_device_is_one_group(teacher, join):
    shared = join("Ada")
    shared.share_with("Emil")
    others = [join(name) for name in ("Nora", "Omar", "Åse")]
    teacher.widget.activity = "groups"
    assert sorted(shared.look().players) == ["Ada", "Emil"]
    assert sorted(others[0].look().players) == ["Nora", "Omar", "Åse"]
    first = shared.pupils[0]
    shared.play_turn()
    assert shared.pupils[0] != first


def test_a_latecomer_gets_a_computer_whose_place_the_next_one_takes(pair, join):
    nora = join("Nora")
    assert nora.players == ["Nora", "Robot"]
    nora.play_turn()
    had = nora.sheet
    assert sorted(join("Omar").players) == ["Nora", "Omar"]
    assert nora.sheet == had
    assert sorted(pair[0].look().players) == ["Ada", "Emil"]


def test_one_who_leaves_blocks_nobody_and_can_come_back(pair, join, monkeypatch):
    first, second = pair
    first.play_turn()
    second.look().play_turn()
    had = first.sheet
    monkeypatch.setattr(room, "AWAY_SECONDS", 1)
    first.close()
    wait_for(lambda: second.look().match["main"] == "roll")
    assert f"{first.pupils[0]}’s turn was skipped" in second.warnings
    monkeypatch.setattr(room, "AWAY_SECONDS", 1000)
    back = join(session=first.session)
    assert back.sheet == had
    second.play_turn()
    back.look().play_turn()
    assert second.look().warnings == ""


def test_the_teacher_moves_pupils_with_their_sheets_adds_a_computer_and_skips(teacher, pair, join):
    first, second = pair
    nora = join("Nora")
    first.play_turn()
    had, mover = first.sheet, teacher.id_of(first.pupils[0])
    teacher.do("move", pupil=mover, to=teacher.id_of("Nora"))
    assert sorted(nora.look().players) == sorted(["Nora", *first.pupils])
    assert first.sheet == had
    assert second.look().players == [*second.pupils, "Robot"]
    teacher.do("computer", pupil=mover, on=True)
    assert nora.look().players[0::2] == ["Nora", "Robot"]
    teacher.do("skip", pupil=teacher.id_of("Nora"))
    assert first.look().match["main"] == "roll"
    teacher.do("new_groups")
    assert len(nora.look().players) == 3
    assert first.sheet != had


def test_a_new_name_or_route_reaches_a_game_that_is_under_way(teacher, pair):
    first, second = pair
    first.play_turn()
    had = first.sheet
    teacher.do("rename", pupil=teacher.id_of(first.pupils[0]), name="Robot")
    teacher.set(second.pupils[0], route="times")
    assert "Robot" in second.look().players
    assert (second.match["signs"], first.sheet) == (["*"], had)
