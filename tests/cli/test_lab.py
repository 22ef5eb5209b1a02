import json
from pathlib import Path

import pytest
from jupyterlab.labapp import LabApp

from everest_widget._cli.lab import copy_examples, split_arguments
from everest_widget._web.errors import CommandError
from tests.cli.running import complaint, fetch, run
from tests.support.server import serving

EXAMPLES = Path(__file__).parents[2] / "examples"
NAMES = {path.name for path in EXAMPLES.iterdir() if path.is_file()}


def test_lab_from_a_wheel_opens_the_first_notebook_with_the_options_given(
    tmp_path, installed_wheel
):
    options = ["--no-browser", "--allow-root", "--IdentityProvider.token", "sesame"]
    with serving(
        tmp_path, "everest_widget", "lab", "klasse 3å", *options, PYTHONPATH=str(installed_wheel)
    ) as lab:
        listing = json.loads(fetch(f"{lab.url}api/contents?token=sesame"))
        assert {file["name"] for file in listing["content"]} == NAMES | {"from-the-wheel.txt"}
        assert "lab/tree/01-play.ipynb" in lab.log.read_text()
    copy = tmp_path / "klasse 3å" / "01-play.ipynb"
    assert copy.read_bytes() == (EXAMPLES / copy.name).read_bytes()


def test_a_changed_notebook_is_kept_and_a_deleted_one_comes_back(tmp_path):
    copy_examples(tmp_path)
    first, second = sorted(tmp_path.iterdir())[:2]
    first.write_text("Ada's work")
    second.unlink()
    copy_examples(tmp_path)
    assert first.read_text() == "Ada's work"
    assert second.read_bytes() == (EXAMPLES / second.name).read_bytes()


@pytest.mark.parametrize(
    ("arguments", "folder", "options"),
    [
        ("", "everest-notebooks", ""),
        ("--port 9999", "everest-notebooks", "--port 9999"),
        ("--port 9999 mine", "mine", "--port 9999"),
        ("--port=9999 mine", "mine", "--port=9999"),
        ("--no-browser mine", "mine", "--no-browser"),
        ("mine -y --ServerApp.base_url /x/", "mine", "-y --ServerApp.base_url /x/"),
    ],
)
def test_the_folder_is_told_from_an_options_value(arguments, folder, options):
    found = split_arguments(arguments.split(), LabApp.flags)
    assert found == (Path.cwd() / folder, options.split())


def test_two_folders_are_refused():
    with pytest.raises(CommandError, match="one folder, not 2"):
        split_arguments(["my", "class"], LabApp.flags)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    line = complaint(run("lab", tmp_path / "file" / "notebooks"))
    assert "Can't write to" in line
    assert "Choose another folder" in line
