"""The code in the README, the docs and the example notebooks runs."""

import doctest
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NOTEBOOKS = sorted(ROOT.glob("examples/*.ipynb"))


def blocks(page):
    return re.findall(r"^```(python|pycon)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_a_pages_code_runs_and_prints_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, runner = {}, doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for kind, code in blocks(page):
        if kind == "python":
            exec(compile(code, page.name, "exec"), names)
        else:
            test = doctest.DocTestParser().get_doctest(code, {}, page.name, None, 0)
            test.globs = names
            assert runner.run(test, clear_globs=False).failed == 0


def test_the_readmes_links_lead_somewhere():
    """MkDocs checks the manual's."""
    links = re.findall(r"\]\((?!https?:)([^)]*)\)", PAGES[0].read_text("utf-8"))
    assert [link for link in links if not (ROOT / link).exists()] == []


def test_no_command_has_an_ampersand_which_powershell_would_refuse():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    commands = re.findall(r"^```text\n(.*?)^```", text, re.M | re.S)
    commands += re.findall(r"`((?:everest-widget|py|pip|npm)[^`\n]*)`", text)
    assert [each for each in commands if "&" in each] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_a_notebook_runs_twice_and_shows_something(path, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    folder = shutil.copytree(path.parent, tmp_path / "examples")
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "commit it without outputs"
    if "chance" not in path.name:  # That one is slow, and keeps nothing from one run to the next.
        notebook.cells += nbformat.read(path, as_version=4).cells
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("data" in output for output in outputs)
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []


def test_the_reference_has_every_public_name_and_the_colours_are_all_described():
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    pinned = (ROOT / "tests/api.txt").read_text("utf-8").splitlines()
    names = {re.findall(r"\w+", re.sub(r"\(.*?\)+|\[.*?\]", "", line))[-1] for line in pinned}
    assert [name for name in names if not re.search(rf"`[^`]*\b{name}\b", reference)] == []
    palette = (ROOT / "js/src/styles/theme.css").read_text("utf-8").partition("}")[0]
    described = (ROOT / "docs/notebooks.md").read_text("utf-8")
    assert set(re.findall(r"--ew-[\w-]+", palette)) == set(re.findall(r"--ew-[\w-]+", described))
