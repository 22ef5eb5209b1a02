from itertools import count
from types import SimpleNamespace

import IPython.display
import pytest

from everest_widget import Computer, simulate
from everest_widget._coach import progress_bar as progress


@pytest.fixture
def slow(monkeypatch):
    """Each look at the clock takes a second."""
    monkeypatch.setattr(progress, "monotonic", count().__next__)


@pytest.fixture
def shown(monkeypatch):
    """What a notebook would display."""
    widgets = []
    monkeypatch.setattr(IPython, "get_ipython", lambda: SimpleNamespace(kernel=object()))
    monkeypatch.setattr(IPython.display, "display", widgets.append)
    return widgets


def test_a_short_run_shows_nothing(monkeypatch, shown, capsys):
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    simulate(Computer("Robo"), games=5)
    assert (shown, *capsys.readouterr()) == ([], "", "")


@pytest.mark.usefixtures("slow")
def test_a_long_run_draws_on_stderr(capsys):
    simulate(Computer("Robo"), games=4)
    out, err = capsys.readouterr()
    assert out == ""
    assert err.startswith(f"\r[{'#' * 15}{' ' * 15}] 2 of 4 games\r")
    assert err.endswith(f"\r[{'#' * 30}] 4 of 4 games\n")


@pytest.mark.usefixtures("slow")
def test_a_long_run_in_a_notebook_shows_one_widget(shown, capsys):
    simulate("most", games=10_000)
    ((bar, label),) = [box.children for box in shown]
    assert (bar.value, bar.bar_style, label.value) == (1, "success", "10,000 of 10,000 games")
    assert capsys.readouterr().err == ""


@pytest.mark.usefixtures("slow")
def test_an_interrupted_run_shows_how_far_it_came(shown):
    calls = count()

    def interrupted(sheet, dice):
        if next(calls) == 100:
            raise KeyboardInterrupt
        return sheet.legal_moves(dice)[0]

    with pytest.raises(KeyboardInterrupt):
        simulate(interrupted, games=100, seed=1)
    bar, _ = shown[0].children
    assert 0 < bar.value < 0.1
    assert bar.bar_style == "warning"
