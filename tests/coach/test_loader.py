"""The loader against a stand-in for Pyodide. `tests/browser/test_site.py` has the real one."""

import asyncio
import sys
from types import ModuleType, SimpleNamespace
from unittest.mock import Mock

import pytest

from everest_widget._coach import loader as coach_loader


@pytest.fixture
def downloads(monkeypatch):
    """A browser without NumPy. Each fetch adds a future here, for the test to finish."""
    started = []

    def load_package(_):
        started.append(asyncio.get_running_loop().create_future())
        return started[-1]

    monkeypatch.setattr(coach_loader, "sys", SimpleNamespace(platform="emscripten"))
    monkeypatch.setattr(coach_loader, "find_spec", lambda name: sys.modules[name])
    monkeypatch.setitem(sys.modules, "pyodide_js", SimpleNamespace(loadPackage=load_package))
    monkeypatch.setitem(sys.modules, "numpy", None)
    return started


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def test_it_fetches_once_and_tells_each_waiter_once(downloads):
    async def scenario():
        loader, redraw = coach_loader.CoachLoader(), Mock()
        for _ in range(3):
            loader.request(redraw)
        await settle()
        sys.modules["numpy"] = ModuleType("numpy")
        assert not loader.is_ready  # Its files are there, but Pyodide is not done.
        (download,) = downloads
        download.set_result(None)
        await settle()
        redraw.assert_called_once()
        assert loader.is_ready

    asyncio.run(scenario())


@pytest.mark.parametrize("ending", ["error", "nothing came", "stall"])
def test_a_failure_is_told_and_tried_again_only_when_asked(downloads, ending, monkeypatch):
    async def scenario():
        loader, redraw = coach_loader.CoachLoader(), Mock()
        with monkeypatch.context() as patch:
            patch.setattr(coach_loader, "_PATIENCE", 0 if ending == "stall" else 60)
            loader.request(redraw)
            await settle()
        if ending == "error":
            downloads[0].set_exception(OSError("Failed to fetch"))
        elif ending == "nothing came":
            downloads[0].set_result(None)
        await settle()
        assert not loader.is_ready
        loader.request(redraw)
        await settle()
        assert (len(downloads), loader.has_failed, redraw.call_count) == (1, True, 1)

        loader.fetch()
        await settle()
        sys.modules["numpy"] = ModuleType("numpy")
        downloads[1].set_result(None)
        await settle()
        assert (loader.is_ready, redraw.call_count) == (True, 2)

    asyncio.run(scenario())
