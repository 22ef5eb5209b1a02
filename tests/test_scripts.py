"""The two commands of a fresh clone, with a Python or a .venv that doesn't fit."""

import ast
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import environment


@pytest.fixture
def venv(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(environment, "PYTHON", str(tmp_path / ".venv/bin/python"))
    return tmp_path / ".venv"


@pytest.mark.parametrize(("script", "needed"), [("play", "3.10"), ("test", "3.11")])
def test_an_old_python_is_told_so_and_makes_nothing(venv, monkeypatch, script, needed):
    for name in (script, "environment", "get_chromium"):
        source = Path(environment.__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
        ast.parse(source, feature_version=(3, 7))
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    with pytest.raises(SystemExit, match=rf"needs Python {needed} or later, and .* is 3\.9"):
        runpy.run_module(f"scripts.{script}", run_name="__main__")
    assert not venv.exists()


def test_a_venv_that_does_not_fit_is_made_anew_and_one_that_does_is_kept(venv):
    (venv / "bin").mkdir(parents=True)
    (venv / "bin/python").symlink_to("python3.9")
    for oldest, is_kept in [((3, 10), False), ((3, 10), True), ((3, 99), False)]:
        (venv / "play.done").touch()
        environment.make_venv(oldest)
        assert (venv / "play.done").exists() == is_kept
    subprocess.run([environment.PYTHON, "-m", "pip", "--version"], check=True)
