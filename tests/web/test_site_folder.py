import json
import shutil

import pytest

from everest_widget._web.errors import CommandError
from everest_widget._web.site.folder import MANIFEST, publish
from tests.cli.running import complaint, run


def make(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    publish(make(tmp_path / "first", {"index.html": "1", "old/deep/a.js": "1"}), tmp_path / "site")
    return tmp_path / "site"


@pytest.mark.parametrize("files", [{"index.html": "mine"}, {".profile": "x"}, {MANIFEST: "[]"}])
def test_a_folder_that_it_did_not_make_is_left_alone(tmp_path, files):
    line = complaint(run("site", make(tmp_path, files)))
    assert "didn't make" in line
    assert {name: (tmp_path / name).read_text() for name in files} == files
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("path", ["file", "file/site"])
def test_an_unwritable_folder_gets_one_line(tmp_path, path):
    make(tmp_path, {"file": "mine"})
    assert "Choose another folder" in complaint(run("site", tmp_path / path))
    assert contents(tmp_path) == {"file": "mine"}


def test_building_again_replaces_its_own_files_and_keeps_the_teachers(tmp_path, site):
    make(site, {"CNAME": "mine", "old/notes.txt": "mine"})
    publish(make(tmp_path / "second", {"index.html": "2"}), site)
    assert contents(site) == {"index.html": "2", "CNAME": "mine", "old/notes.txt": "mine"}
    assert not (site / "old/deep").exists()


def test_a_teachers_file_in_the_way_stops_it_before_any_change(tmp_path, site):
    before = contents(make(site, {"new.js": "mine"}))
    with pytest.raises(CommandError, match=r"new\.js is in the way"):
        publish(make(tmp_path / "second", {"index.html": "2", "new.js": "2"}), site)
    assert contents(site) == before


def test_an_edited_list_removes_nothing_outside_the_folder(tmp_path, site):
    outside = make(tmp_path, {"keep.txt": "mine"}) / "keep.txt"
    (site / MANIFEST).write_text(json.dumps({"files": ["../keep.txt", str(outside)]}))
    publish(make(tmp_path / "second", {"new.js": "2"}), site)
    assert outside.read_text() == "mine"


def test_a_build_that_was_cut_off_can_be_run_again(tmp_path, site, monkeypatch):
    def fill_the_disk(_, target):
        target.write_text("half")
        raise OSError(28, "No space left on device")

    second = make(tmp_path / "second", {"new.js": "2"})
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", fill_the_disk)
        with pytest.raises(CommandError, match="No space left"):
            publish(second, site)
    publish(second, site)
    assert contents(site) == {"new.js": "2"}


def test_a_folder_that_holds_only_git_takes_a_site_and_keeps_its_history(tmp_path):
    folder = make(tmp_path / "site", {".git/HEAD": "mine"})
    publish(make(tmp_path / "first", {"index.html": "1"}), folder)
    (folder / MANIFEST).write_text(json.dumps({"files": ["index.html", ".git/HEAD"]}))
    publish(make(tmp_path / "second", {"index.html": "2"}), folder)
    assert contents(folder) == {".git/HEAD": "mine", "index.html": "2"}
