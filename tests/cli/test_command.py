import sys

import pytest

from everest_widget._cli import main


@pytest.mark.parametrize(
    ("arguments", "missing", "extra", "requirement"),
    [
        (["lab"], "jupyterlab", "lab", '"jupyterlab>='),
        (["play"], "tornado", "play", '"tornado>='),
        (["site", "out"], "jupyterlite_pyodide_kernel", "site", '"jupyterlite-pyodide-kernel=='),
    ],
)
def test_a_missing_extra_gets_one_line_with_the_command_that_installs_it(
    arguments, missing, extra, requirement, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    (line,) = stop.value.code.splitlines()
    assert f"'{extra}' extra" in line
    assert "pip install" in line
    assert requirement in line
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--port", "70000"], "from 0 to 65535"),
        (["play", "--port", "eight"], "invalid number"),
        (["play", "--idle-minutes", "nan"], "must be from"),
        (["play", "--max-tables", "0"], "from 1 to"),
        (["play", "--token", ""], "must not be empty"),
        (["play", "--ip", ""], "must not be empty"),
        (["play", "--colour"], "doesn't know --colour"),
        (["site"], "FOLDER"),
        (["site", "my", "class"], "doesn't know class"),
    ],
)
def test_a_bad_option_is_named(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err
