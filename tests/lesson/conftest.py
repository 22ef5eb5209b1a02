import pytest

from everest_widget import ClassWidget
from everest_widget._classroom.lesson import room
from everest_widget._web.server.limits import Allowance
from tests.support.lesson import Device, InNotebook

NAMES = ("Ada", "Emil", "Nora", "Omar", "Åse")


@pytest.fixture(autouse=True)
def any_pace_will_do(monkeypatch):
    """A test's device says no hello while it waits, and taps faster than a child."""
    monkeypatch.setattr(room, "AWAY_SECONDS", 1000)
    monkeypatch.setattr(Allowance, "spend", lambda *_: True)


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
    """Her pupils are placed on the classic route."""
    teacher = open_class(pupils=NAMES)
    with (classroom := teacher.widget._classroom).changing():
        classroom.pupils.set(list(classroom.pupils.all), "route", "classic", can_undo=False)
    return teacher


@pytest.fixture
def join(teacher):
    """Starts a lesson. Each call is a new device, which taps the name if it is given one."""
    teacher.widget.start_lesson(port=0)
    devices = []

    def join(name="", **options):
        devices.append(Device(teacher.widget.url, name, **options))
        return devices[-1]

    yield join
    for device in devices:
        device.socket.shutdown()


@pytest.fixture
def pair(teacher, join):
    """Ada and Emil in a game. The one whose turn it is comes first."""
    devices = [join("Ada"), join("Emil")]
    teacher.widget.activity = "groups"
    return sorted(devices, key=lambda device: device.look().match["main"])


@pytest.fixture
def restart(teacher):
    """Runs the cell again, and has these devices come back."""

    def restart(*devices):
        closed = teacher.widget
        teacher.__init__(ClassWidget(closed._path))
        closed.close()
        for device in devices:
            device.socket.shutdown()
            device.connect()

    yield restart
    teacher.widget.close()


@pytest.fixture
def bring_in(teacher):
    teacher.do("tab", tab="progress")
    return teacher.bring_in
