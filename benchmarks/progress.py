"""A school year: its progress against the report on its files, and ten years in the report."""

import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from everest_widget._widgets.class_widget import ClassWidget
from tests.support.lesson import Device, InNotebook
from tests.support.weeks import weeks, zipped

NAMES = [f"Pupil {number}" for number in range(30)]
LESSONS, TRIES, YEARS = 75, 60, 10
REPORT = """import sys, time, everest_widget as ew
began = time.perf_counter()
ew.class_report(sys.argv[1])._repr_html_()
status = open("/proc/self/status").read()
print(time.perf_counter() - began, int(status.split("VmHWM:")[1].split()[0]) / 1000)"""


def report(source: Path) -> tuple[float, float]:
    """Its seconds, and its process's peak of memory in MB. That is read as Linux gives it."""
    command = [sys.executable, "-c", REPORT, str(source)]
    seconds, memory = map(float, subprocess.check_output(command).split())
    print(f"The report on {source.name}: {seconds:.1f} s, {memory:.0f} MB", flush=True)
    return seconds, memory


def more_years(folder: Path, path: Path) -> tuple[Path, Path]:
    """The same work again and again, under other ids."""
    (many := folder.with_name("ten years of files")).mkdir()
    for year in range(YEARS):
        for file in folder.iterdir():
            text = file.read_text().replace('"id": "', f'"id": "{year}')
            (many / f"{year}-{file.name}").write_text(text)
    with closing(sqlite3.connect(long := shutil.copy(path, path.with_stem("ten years")))) as db, db:
        db.execute("CREATE TEMP TABLE year AS SELECT * FROM tries")
        for year in range(1, YEARS):
            db.execute("UPDATE year SET number = NULL, id = id || ?", [year])
            db.execute("INSERT INTO tries SELECT * FROM year")
    return many, Path(long)


def tap(path: Path) -> float:
    """The median seconds of a tap in practice."""
    with closing(ClassWidget(path, pupils=NAMES)) as widget:
        InNotebook(widget).set(NAMES[0], route="teens")
        widget.activity = "practice"
        widget.start_lesson(port=0)
        device, times = Device(widget.url or "", NAMES[0]), []
        for _ in range(60):
            time.sleep(0.1)  # The server limits how fast a device may tap.
            began = time.perf_counter()
            device.work_out()
            times.append(time.perf_counter() - began)
        widget.end_lesson()
    return median(times)


def main() -> None:
    with TemporaryDirectory() as home:
        path, folder = Path(home, "one year.sqlite"), Path(home, "one year of files")
        folder.mkdir()
        files = list(weeks(dict.fromkeys(NAMES, (0.8,) * LESSONS), TRIES, days=4))
        for name, data in files:
            (folder / name).write_bytes(data)
        with closing(ClassWidget(path, pupils=NAMES)) as widget:
            data, began = zipped(files), time.perf_counter()
            tries = InNotebook(widget).bring_in("year.zip", data)["tries"]
            print(f"Bringing in {tries} tries: {time.perf_counter() - began:.1f} s")

        began = time.perf_counter()
        with closing(ClassWidget(path)) as widget:
            opened = time.perf_counter()
            InNotebook(widget).do("tab", tab="progress")
            ours, opening = time.perf_counter() - opened, opened - began
        one = [report(each) for each in (folder, path)]
        print(f"Progress: {ours:.2f} s. Opening the class: {opening:.2f} s.")
        print(f"Against the report on the files: {ours / one[0][0]:.3f} (at most 0.05)")
        old, new = tap(Path(shutil.copy(path, path.with_stem("copy")))), tap(path.with_stem("new"))
        print(
            f"A tap after a year: {1000 * old:.1f} ms, which is {old / new:.2f} of a new class's."
        )
        for (_, few), (_, many) in zip(one, map(report, more_years(folder, path)), strict=True):
            print(f"Memory for ten years against one: {many / few:.2f}")


if __name__ == "__main__":
    main()
