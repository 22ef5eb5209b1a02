import signal
import subprocess
import sys
from pathlib import Path

import pytest

# A shell's background job ignores Ctrl+C, and so would the servers that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def installed_wheel(tmp_path_factory):
    """A folder for PYTHONPATH, with the package as a user gets it: from a wheel."""
    scratch = tmp_path_factory.mktemp("wheel")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    checkout = Path(__file__).parents[1]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, checkout], check=True)
    (wheel,) = scratch.glob("*.whl")
    subprocess.run([*pip, "install", "--no-deps", "--target", scratch / "lib", wheel], check=True)
    # The mark shows in whatever is copied from this installation, and not from the checkout.
    (scratch / "lib/everest_widget/examples/from-the-wheel.txt").write_text("mark")
    return scratch / "lib"


@pytest.fixture(autouse=True)
def own_jupyter_data(tmp_path_factory, monkeypatch):
    """A `PupilWidget` keeps answers there."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("data")))
