"""What stands on the paper sheets. How they print is tested in a browser."""

import re

import pytest

from everest_widget import printable_sheets


@pytest.mark.parametrize(
    ("language", "rule"), [("en", "The youngest starts."), ("nb", "Yngste spiller begynner.")]
)
def test_each_sheet_has_a_name_both_rows_and_the_rules(tmp_path, language, rule):
    sheets = printable_sheets(["Åse", "Emil"], language=language)
    sheets.save(tmp_path / "sheets.html")
    for page in (sheets._repr_html_(), (tmp_path / "sheets.html").read_text(encoding="utf-8")):
        assert re.findall("<bdi.*?>(.*?)</bdi>", page) == ["Åse", "Emil"]
        boxes = [int(number) for number in re.findall(r"<span>(\d+)</span>", page)]
        assert boxes == [*range(1, 13), *range(12, 0, -1)] * 2
        assert page.count(rule) == 2
        assert f'lang="{language}"' in page


def test_a_name_stays_text():
    assert "&lt;img src=x&gt;" in printable_sheets(["<img src=x>"])._repr_html_()


def test_the_repr_names_the_pupils():
    assert repr(printable_sheets(["Ada", "Emil"])) == "<Printable sheets for Ada, Emil>"


@pytest.mark.parametrize(
    ("names", "language", "cause"),
    [([], "en", "no names"), ("Ada", "en", "must be a list"), (["Ada"], "no", "'en', 'nb'")],
)
def test_bad_input(names, language, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        printable_sheets(names, language=language)


def test_each_sheet_follows_its_pupils_route():
    html = printable_sheets(["Ada", "Emil"], route={"Ada": "times", "Emil": "minus"})._repr_html_()
    ada, emil = html.split("Emil")
    assert ("<span>30</span>" in ada, "multiply" in ada, "<b>1→2</b>" in ada) == (True,) * 3
    assert ("<span>30</span>" in emil, "subtract" in emil, "6→9" in emil) == (False, True, True)
    with pytest.raises(ValueError, match="no route for 'Emil'"):
        printable_sheets(["Ada", "Emil"], route={"Ada": "times"})
