import json
import re
from importlib import metadata
from zipfile import ZipFile

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from everest_widget._web.errors import CommandError
from everest_widget._web.site import pyodide
from everest_widget._web.site.wheels import pack
from everest_widget._words import LANGUAGES
from tests.cli.running import complaint, run


@pytest.fixture(scope="module")
def site(tmp_path_factory, installed_wheel):
    home = tmp_path_factory.mktemp("site")
    result = run("site", home / "klasse 3å", PYTHONPATH=str(installed_wheel), PYTHONSAFEPATH="1")
    assert result.returncode == 0, result.stderr
    return home / "klasse 3å"


def test_a_site_from_a_wheel_holds_that_package(site, installed_wheel):
    assert (site / "files/from-the-wheel.txt").exists()
    (wheel,) = site.glob("wheels/*/everest_widget-*.whl")
    with ZipFile(wheel) as packed:
        for name in ("everest_widget/static/widget.js", "everest_widget/locales/nb.json"):
            assert packed.read(name) == (installed_wheel / name).read_bytes()
        assert any(name.endswith("LICENSE") for name in packed.namelist())
        assert not any("direct_url" in name for name in packed.namelist())


def test_the_versions_that_must_match_do(site):
    (wheel,) = site.glob("wheels/*/anywidget-*.whl")
    in_page = json.loads((site / "extensions/anywidget/package.json").read_bytes())["version"]
    assert wheel.name.split("-")[1] == in_page == metadata.version("anywidget")
    assert f"/v{PYODIDE_VERSION}/" in (site / "jupyter-lite.json").read_text(encoding="utf-8")
    assert not (site / "pyodide").exists()


def test_the_front_page_leads_to_a_lesson_in_each_language(site):
    lessons = re.findall(r'"([\w-]+\.ipynb)"', (site / "index.html").read_text(encoding="utf-8"))
    assert len(set(lessons)) == len(LANGUAGES)
    assert all((site / "files" / lesson).is_file() for lesson in lessons)


def test_no_notebook_opens_a_class_since_a_browser_may_delete_it(site):
    notebooks = {each.name: each.read_text("utf-8") for each in site.glob("files/*.ipynb")}
    assert "03-lesson.ipynb" in notebooks
    assert [name for name, text in notebooks.items() if "ClassWidget(" in text] == []


def test_a_wheel_is_the_same_each_time_and_holds_nothing_compiled(tmp_path):
    first, second = (pack("psygnal", tmp_path / folder) for folder in "ab")
    assert first.parent.name == second.parent.name
    assert first.read_bytes() == second.read_bytes()
    with ZipFile(first) as wheel:
        assert not [name for name in wheel.namelist() if name.endswith((".so", ".pyd", ".pyc"))]


@pytest.fixture
def release(tmp_path):
    """The outline of an unpacked Pyodide."""
    depends = {
        name: [] for name in [*pyodide.FOR_WIDGETS, "numpy", "tqdm", "pure-eval", "pillow", "scipy"]
    }
    depends |= {"ipython": ["pure_eval"], "matplotlib": ["numpy", "Pillow"]}
    packages = {name: {"depends": on, "file_name": f"{name}.whl"} for name, on in depends.items()}
    for name in [*pyodide._RUNTIME, *(f"{name}.whl" for name in packages)]:
        (tmp_path / name).touch()
    (tmp_path / "pyodide-lock.json").write_text(json.dumps({"packages": packages}))
    (tmp_path / "package.json").write_text(json.dumps({"version": PYODIDE_VERSION}))
    return tmp_path


def test_only_the_needed_part_of_pyodide_is_bundled(release):
    left_out = set(release.iterdir()) - set(pyodide.files_to_bundle(release))
    assert {path.name for path in left_out} == {"scipy.whl", "package.json"}


def test_a_pyodide_without_charts_will_do_and_says_so(release, capsys):
    (release / "pillow.whl").unlink()
    assert release / "matplotlib.whl" not in pyodide.files_to_bundle(release)
    assert "charts" in capsys.readouterr().out


def test_a_pyodide_that_would_fail_in_class_is_refused(release):
    (release / "pure-eval.whl").unlink()
    with pytest.raises(CommandError, match=r"lacks pure-eval\.whl"):
        pyodide.files_to_bundle(release)
    (release / "package.json").write_text('{"version": "0.27.0"}')
    with pytest.raises(CommandError, match=r"holds Pyodide 0\.27\.0"):
        pyodide.files_to_bundle(release)


def test_a_folder_that_is_not_pyodide_gets_one_line(tmp_path):
    line = complaint(run("site", tmp_path / "site", "--pyodide", tmp_path))
    assert f"pyodide-{PYODIDE_VERSION}.tar.bz2" in line
    assert not (tmp_path / "site").exists()
