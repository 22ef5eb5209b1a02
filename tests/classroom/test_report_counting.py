"""The report counts each try once, tells operations apart, and reads zips."""

import csv
import re
import shutil
import zipfile

import pytest

from everest_widget import EverestWidget, Game, PracticeWidget, Sheet, class_report
from everest_widget._classroom.hand_ins import sources
from tests.classroom.handing_in import hand_in, rows, tried
from tests.rules.playing import SAMPLES
from tests.widgets.view import View


@pytest.mark.parametrize("version", [1, 2])
def test_one_download_that_is_continued_twice(tmp_path, version):
    game = Game(["Ada"], seed=1)
    game.roll([2, 3, 5])
    game.end_turn()
    tried(game, "Ada", (3, 5), 9, times=20, version=version).save(tmp_path / "first.json")
    for answer in (7, 8):
        again = Game.load(tmp_path / "first.json")
        tried(again, "Ada", (3, 5), answer, version=version).save(tmp_path / f"{answer}.json")
    assert len(class_report(tmp_path).tries) == 22
    assert (rows(tmp_path)["Ada"][0], rows(tmp_path)["Ada"][5]) == ("22", "1")


def test_a_version_1_file_and_the_version_2_file_that_went_on_from_it(tmp_path):
    old = shutil.copy(SAMPLES / "everest-tries.json", tmp_path)
    tried(Game.load(old), "Ada", (2, 2), 4).save(tmp_path / "new.json")
    assert [each.time is None for each in class_report(tmp_path).tries] == [True, True, False]


def test_three_faultless_rounds_with_one_seed(tmp_path):
    for number in range(3):
        view = View(PracticeWidget("Ada", seed=1, save_to=tmp_path / f"{number}.json"))
        for _ in range(10):
            view.work_out()
            view.do("next")
    assert len(class_report(tmp_path).tries) == 30


@pytest.mark.parametrize(("undone", "count"), [(True, 1), (False, 2)])
def test_in_version_1_a_right_sum_tapped_again_counts_only_in_a_new_turn(tmp_path, undone, count):
    game = Game(["Ada"], rolls=[(2, 3, 5)] * 2)
    game.roll()
    tried(game, "Ada", (3, 5), 8, version=1).cross(8)
    if undone:
        game.undo()
    else:
        game.end_turn()
        game.roll()
    tried(game, "Ada", (5, 3), 8, version=1).cross(8)
    hand_in(tmp_path, game)
    assert len(class_report(tmp_path).tries) == count


def test_version_1_tries_with_another_roll_between_them_are_no_repeats(tmp_path):
    game = Game(["Ada"])
    for dice in [(3, 5), (2, 4), (3, 5)]:  # As on a box that is crossed already.
        tried(game, "Ada", dice, sum(dice), version=1)
    hand_in(tmp_path, game)
    assert len(class_report(tmp_path).tries) == 3


def test_a_version_1_sum_that_is_undone_and_tapped_again_today_counts_once(tmp_path):
    game = Game(["Ada"], seed=1)
    game.roll([2, 3, 5])
    tried(game, "Ada", (3, 5), 8, version=1).cross(8)
    view = View(EverestWidget(game))
    view.do("undo")
    view.tap(8, [1, 2])
    hand_in(tmp_path, game)
    assert (len(game.tries), len(class_report(tmp_path).tries)) == (2, 1)


def test_unused_sums_count_once_before_two_files_part_and_twice_after(tmp_path):
    for answer in (7, 9):
        game = Game(["Ada"], seed=1, rolls=[(2, 3, 5)] * 4)
        for turn in range(4):
            game.roll()
            if turn == 3:
                View(EverestWidget(game)).tap(answer, [1, 2])
            game.end_turn()
        game.save(tmp_path / f"{answer}.json")
    assert rows(tmp_path)["Ada"][5] == "5"


def test_a_copied_answer_is_not_right_unaided(tmp_path):
    game = Game(["Ada"], sheet=Sheet(route="times"))
    game.roll([4, 6, 5])
    View(EverestWidget(game, hints="all")).tap(24, [0, 1])
    hand_in(tmp_path, game)
    assert rows(tmp_path)["Ada"] == ["1", "0", "0", "", "", "0"]


def test_each_operation_is_shown_and_the_order_of_a_subtraction_counts(tmp_path):
    game = Game(["Ada", "Emil"], sheet={"Ada": Sheet(route="minus"), "Emil": Sheet(route="times")})
    for dice, answer in [((9, 4), 6), ((9, 4), 5), ((4, 9), 5)]:
        tried(game, "Ada", dice, answer, signs="-")
    for dice in [(4, 6), (6, 4)]:
        tried(game, "Emil", dice, 20, signs="*")
    hand_in(tmp_path, game)
    assert rows(tmp_path) == {
        "Ada": ["3", "3", "1", "33.3", "9 − 4 = 5", "0", "3", "1", "0", "0"],
        "Emil": ["2", "2", "0", "0.0", "6 × 4 = 24", "0", "0", "0", "2", "0"],
    }
    with (tmp_path / ".report.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.reader(file))[6:9] == [
            "Usable sums left unused",
            "First tries with −",
            "Right at the first try with −",
        ]
    html = class_report(tmp_path)._repr_html_()
    assert re.findall(r'title="([^"]*): Not yet', html) == ["9 − 4", "4 × 6", "6 × 4"]


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_a_zip_is_read_by_itself_and_in_a_folder(tmp_path):
    game = (SAMPLES / "everest-tries.json").read_bytes()
    files = {
        "3Å/../a.json": game,
        "__MACOSX/._a.json": b"\0",
        "3Å/notes.txt": b"Hei",
        "in.zip": b"PK",
    }
    path = zipped(tmp_path / "hand-ins.ZIP", files)
    (tmp_path / "copy.json").write_bytes(game)
    (tmp_path / "cut.zip").write_bytes(path.read_bytes()[:50])
    for source in (path, tmp_path):
        report = class_report(source)
        assert (len(report.tries), "3Å/notes.txt is not" in repr(report)) == (2, True)
        assert "MACOSX" not in repr(report)
    assert "cut.zip is a damaged zip" in repr(report)
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(
    "files",
    [{"big.json": b" " * (sources.MOST_UNPACKED + 1)}, dict.fromkeys(map(str, range(10_001)), b"")],
    ids=["bytes", "files"],
)
def test_a_zip_beyond_the_limits_is_not_unpacked(tmp_path, files):
    path = zipped(tmp_path / "big.zip", files)
    assert "big.zip unpacks to over 100 MB, or holds over 10,000 files" in repr(
        class_report(tmp_path)
    )
    with pytest.raises(ValueError, match=r"big\.zip unpacks to over"):
        class_report(path)


def test_a_zip_member_with_a_damaged_name_is_skipped(tmp_path):
    path = zipped(tmp_path / "a.zip", {"QQ.json": b"x"})
    path.write_bytes(path.read_bytes().replace(b"QQ.json", b"\0Q.json"))
    assert "a.zip/ is not" in repr(class_report(tmp_path))


def test_a_saved_game_is_not_called_a_damaged_zip():
    with pytest.raises(NotADirectoryError, match="everest-tries"):
        class_report(SAMPLES / "everest-tries.json")
