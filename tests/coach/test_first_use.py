"""The solver runs once, when it is first needed."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from everest_widget import Sheet, expected_turns
from everest_widget._coach import ranking, solver


def test_numpy_waits_until_the_solver_is_needed():
    script = """
import sys
from everest_widget import Computer, Game, Sheet, expected_turns, review, simulate
from everest_widget._coach import advice, odds
for level in ("easy", "medium"):
    Computer("Robo", level=level).choose(Sheet(), [2, 3, 5])
Game([Computer("Robo", level="best")]).roll()
print("numpy" in sys.modules)
expected_turns(Sheet())
print("numpy" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert output.splitlines() == ["False", "True"]


def test_threads_share_one_solve(monkeypatch):
    solve, solves, start = solver.solve, [], threading.Barrier(4)

    def counted(route):
        solves.append(threading.get_ident())
        return solve(route)

    def ask(_):
        start.wait(timeout=60)
        return expected_turns(Sheet())

    monkeypatch.setattr(ranking, "_solutions", {})
    monkeypatch.setattr(solver, "solve", counted)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(4))) == pytest.approx([18.452970627] * 4)
    assert len(solves) == 1


def test_an_interrupted_solve_leaves_nothing_behind(monkeypatch):
    step, calls = solver._best_of_each_roll, []

    def interrupted_once(*args):
        calls.append(None)
        if len(calls) == 100:
            raise KeyboardInterrupt
        return step(*args)

    monkeypatch.setattr(ranking, "_solutions", {})
    monkeypatch.setattr(solver, "_best_of_each_roll", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        expected_turns(Sheet())
    assert ranking._solutions == {}
    assert expected_turns(Sheet()) == pytest.approx(18.452970627)


def test_every_sheet_is_solved():
    table = ranking.solution(Sheet().route)
    assert table.shape == (3**12,)
    assert table[1:].min() > 1
    assert table.max() == expected_turns(Sheet())
