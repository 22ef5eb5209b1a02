import pytest

from everest_widget import ClassWidget
from everest_widget._web.server import class_server
from tests.support.lesson import Device, InNotebook

NAMES = ("Ada", "Emil", "Nora", "Omar", "Åse")


@pytest.fixture(autouse=True)
def no_pings(monkeypatch):
    """A test's device answers one only while it reads."""
    monkeypatch.setattr(class_server, "_PING_SECONDS", 0)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "3B.sqlite"


@pytest.fixture
def open_class(path):
    opened = []

    def open_class(file=path, **options):
        opened.append(ClassWidget(file, **options))
        return InNotebook(opened[-1])

    yield open_class
    for widget in opened:
        widget.close()


@pytest.fixture
def teacher(open_class):
    return open_class(pupils=NAMES)


@pytest.fixture
def join(teacher):
    """Starts a lesson. Each call is a new device, which taps the name if it is given one."""
    teacher.widget.start_lesson(port=0)
    link, devices = teacher.widget.url, []

    def join(name="", **options):
        devices.append(Device(link, name, **options))
        return devices[-1]

    yield join
    for device in devices:
        device.socket.shutdown()
