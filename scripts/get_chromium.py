"""Make sure that there is a Chromium for the browser tests."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome")


def get_chromium(python: str) -> None:
    if any(map(shutil.which, NAMES)):
        return
    # A bare container lacks the libraries for Playwright's build, and Debian's brings its own.
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if is_root and shutil.which("apt-get") and _from_apt():
        return
    with_libraries = ["--with-deps"] if is_root else []
    install = [python, "-m", "playwright", "install", *with_libraries, "chromium"]
    if subprocess.run(install, check=False).returncode:
        sys.exit("Could not get a Chromium. Install one, put it on PATH, and run this again.")


def _from_apt() -> bool:
    quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for command in (
        ["apt-get", "update", "-qq"],
        ["apt-get", "install", "-qq", "-y", "chromium", "fonts-noto-color-emoji"],
    ):
        subprocess.run(command, env=quietly, stdout=subprocess.DEVNULL, check=False)
    return shutil.which("chromium") is not None
