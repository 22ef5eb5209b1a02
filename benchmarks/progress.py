"""Progress for a school year, against the class report on the same work as files."""

import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from everest_widget._classroom.report.class_report import class_report
from everest_widget._widgets.class_widget import ClassWidget
from tests.support.lesson import InNotebook
from tests.support.weeks import weeks

NAMES = [f"Pupil {number}" for number in range(30)]
LESSONS, TRIES = 75, 60


def main() -> None:
    with TemporaryDirectory() as home:
        path, folder = Path(home, "3B.sqlite"), Path(home, "files")
        folder.mkdir()
        with closing(ClassWidget(path, pupils=NAMES)) as widget:
            teacher = InNotebook(widget)
            for name, data in weeks(dict.fromkeys(NAMES, (0.8,) * LESSONS), TRIES, days=4):
                (folder / name).write_bytes(data)
                teacher.upload("work", name, data)

        began = time.perf_counter()
        with closing(ClassWidget(path)) as widget:
            opened = time.perf_counter()
            charts = InNotebook(widget).do("tab", tab="progress")["progress"]["charts"]
            ours, opening = time.perf_counter() - opened, opened - began
        began = time.perf_counter()
        report = class_report(folder)
        report._repr_html_()
        theirs = time.perf_counter() - began
    print(f"{len(report.tries)} tries, {len(charts)} charts")
    print(f"Progress: {ours:.2f} s. The report: {theirs:.1f} s. Opening the class: {opening:.2f} s")
    print(
        f"Ratio: {ours / theirs:.3f} (at most 0.05); with opening {(ours + opening) / theirs:.3f}"
    )


if __name__ == "__main__":
    main()
