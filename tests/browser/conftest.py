import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from everest_widget._cli import main
from tests.browser.chromium import PATIENCE_MS, chromium
from tests.browser.jupyter import jupyter
from tests.browser.local_pyodide import local_pyodide
from tests.browser.plain_page import plain_page

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="package")
def browser():
    """Not for the session: Playwright's event loop would stop other tests from running theirs."""
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="package")
def shared_notebook(lab, browser):
    with lab.notebook(browser, reduced_motion="reduce") as notebook:
        yield notebook


@pytest.fixture
def notebook(shared_notebook, tmp_path):
    """Tests share a page and a kernel, but each has its own folder and storage."""
    # Widgets that are left open would slow every later reload.
    shared_notebook.run(
        "from ipywidgets import Widget; Widget.close_all()\n"
        f"import os; os.chdir({str(tmp_path)!r}); from everest_widget import *"
    )
    shared_notebook.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    yield shared_notebook
    (tmp_path / "go").touch()  # A cell may be waiting for it, if the test has failed.
    errors, shared_notebook.errors = shared_notebook.errors, []
    assert errors == []


@pytest.fixture(scope="package")
def shared_plain_page(browser):
    with plain_page(browser, has_touch=True) as plain:
        yield plain


@pytest.fixture
def plain(shared_plain_page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shared_plain_page.start_afresh()
    yield shared_plain_page
    errors, shared_plain_page.errors = shared_plain_page.errors, []
    assert errors == []


@pytest.fixture
def show(plain):
    return plain.board


@pytest.fixture
def page(browser):
    """In a browser profile of its own."""
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    main(["site", str(folder), "--pyodide", str(local_pyodide())])
    return folder


@pytest.fixture
def computer(lab, browser, tmp_path):
    """Opens an example in the folder named, with a kernel and a browser profile of its own."""

    @contextmanager
    def computer(example, folder):
        path = lab.folder / tmp_path.name / folder / f"{example}.ipynb"
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(EXAMPLES / f"{example}.ipynb", path)
        name = path.relative_to(lab.folder).as_posix()
        with lab.notebook(browser, name, reduced_motion="reduce") as notebook:
            notebook.folder = path.parent
            yield notebook
            assert notebook.errors == []

    return computer
