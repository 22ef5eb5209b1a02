"""The teacher's widget."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

from traitlets import Bool, Dict, Enum, Tuple, Unicode, validate

from .._classroom.classroom import Classroom
from .._classroom.hosting import DEFAULT_PORT, Hosting, Server
from .._classroom.lesson.activities import ACTIVITIES
from .._classroom.network import LOOPBACK
from .._classroom.pupils import tidy_name
from .._classroom.teacher.commands import TeacherRequest
from .._classroom.teacher.teacher import HIGHEST_PORT, Teacher, teacher_words
from .._practice.task import Task, check_task
from .._pupil.fact_map import FactMap
from .._rules.checks import sequence, whole_number
from .._rules.players import check_name, name_key
from .._shapes import well_formed
from .._storage.files import PathLike
from .._teacher_error import ResourceError, TeacherError
from .._words import check_language
from .base import Widget, static


class ClassWidget(Widget):
    """A teacher's screen: her class list, live lessons, and progress over the weeks.

        ClassWidget("3B.sqlite")

    `path` is the class's SQLite file, which is made if it is missing. A lesson that was running
    goes on at the same link. `pupils` adds the names that the class has never had.
    """

    _esm, _css = static("teacher.js"), static("teacher.css")

    # The screen is pupils' data. It travels in messages, and none of these is synced, so that no
    # saved notebook holds any of it.
    activity: Any = Enum(ACTIVITIES, "wait", help="What every device shows.")
    pupils = Tuple(read_only=True, help="The names in the class.")
    present = Tuple(read_only=True, help="The names of those whose device is connected.")
    url = Unicode(
        None, allow_none=True, read_only=True, help="The pupils' link, or None between lessons."
    )
    tries = Tuple(read_only=True, help="Every answer in this lesson, right or wrong.")

    _words = Dict(help="The sentences of her language.").tag(sync=True)
    _any_language = Bool(help="Whether the browser may pick the language.").tag(sync=True)

    _open: ClassVar[dict[Path, "ClassWidget"]] = {}

    def __init__(
        self,
        path: PathLike,
        *,
        pupils: Iterable[str] | None = None,
        language: str | None = None,
        **kwargs: Any,
    ) -> None:
        self._check_keywords(kwargs)
        self._any_language = language is None
        language = check_language("en" if language is None else language)
        given = sequence(() if pupils is None else pupils, "pupils", "['Ada', 'Emil']")
        names = [tidy_name(check_name(name)) for name in given]
        if len(set(map(name_key, names))) < len(names):
            twice = next(
                n for at, n in enumerate(names) if name_key(n) in map(name_key, names[:at])
            )
            raise ValueError(f"Two pupils have the same name: {twice!r}. Add a letter to one.")
        self._path = Path(path).expanduser().resolve()
        if earlier := self._open.get(self._path):
            earlier._let_go()  # noqa: SLF001 (the cell is run again)
        with _errors_in(language):
            self._classroom = _open_class(self._path, names, language)
        self._hosting = Hosting(self._classroom, self._make_server)
        self._teacher = Teacher(self._hosting, language, self._send_state)
        self._words, self._copying = teacher_words(self._teacher.language), threading.RLock()
        super().__init__(**kwargs)
        self._open[self._path] = self
        self.on_msg(self._receive)
        self._hosting.listeners.append(self._tick)
        self._hosting.resume()
        self._update()

    @classmethod
    def from_hub(cls, group: str | None = None, **kwargs: Any) -> "ClassWidget":
        """On a JupyterHub: the screen for one of her groups. With one, she need not name it."""
        from .hub_class_widget import HubClassWidget

        return HubClassWidget(group, **kwargs)

    def __repr__(self) -> str:
        return f"ClassWidget({self._path.name!r})"

    def start_lesson(self, *, ip: str = LOOPBACK, port: int = DEFAULT_PORT) -> None:
        """Open the pupils' link, and return at once. `port=0` picks a free port.

        `ip` is one of this computer's own addresses. A lesson that is running goes on, and keeps
        its link if this is how it was started.
        """
        if not isinstance(ip, str):
            raise TypeError(f"ip must be text such as {LOOPBACK!r}, not {ip!r}.")
        port, lesson = whole_number(port, "port", 0, HIGHEST_PORT), self._classroom.lesson
        if not (lesson and self._hosting.url and lesson.address["asked"] == [ip, port]):
            with _errors_in(self._teacher.language):
                self._hosting.start(ip, port, asked=(ip, port))
        self._update()

    def set_task(self, task: Task) -> None:
        """Give every pupil this task, now or when the lesson starts. The class keeps it."""
        check_task(task)
        with _errors_in(self._teacher.language):
            self._classroom.give_task(task)
        self._update()

    def fact_map(self, pupil: str | None = None) -> FactMap:
        """What this pupil knows, over all lessons. With `None`, the whole class."""
        with self._classroom.lock, _errors_in(self._teacher.language):
            if self._classroom.is_closed:
                raise ResourceError("class_closed")
            pupils = self._classroom.pupils
            one = None if pupil is None else pupils.named(check_name(pupil))
            if pupil is not None and not one:
                raise ValueError(f"The class has no pupil called {pupil!r}.")
            tries = [
                tried for each in ([one] if one else pupils) for tried in pupils.tries_of(each)
            ]
        return FactMap(tries)

    def end_lesson(self) -> None:
        """The code stops working, and unfinished games wait for the next lesson."""
        with _errors_in(self._teacher.language):
            self._hosting.end()
        self._update()

    def close(self) -> None:
        """Stop the server and let go of the file. A lesson goes on when the class is reopened."""
        if self.comm is not None:
            self._let_go()
        super().close()

    def _let_go(self) -> None:
        if self._open.get(self._path) is self:
            del self._open[self._path]
        self._hosting.close()
        self._teacher.close()
        self._update()

    def _make_server(self) -> Server:
        from .._web.server.lessons import class_server  # JupyterLite has no Tornado.

        return class_server(self._hosting)

    @validate("activity")
    def _choose_activity(self, proposal: Any) -> Any:
        """Save here and not in an observer, so that the trait is unchanged if saving fails."""
        self._set_activity(proposal.value)
        return proposal.value

    def _set_activity(self, name: Any) -> None:
        if name != self._classroom.activity:
            with _errors_in(self._teacher.language):
                self._classroom.choose_activity(name)
            self._teacher.update()

    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if request := well_formed(message, TeacherRequest):
            self._teacher.receive(request, bytes(buffers[0]) if buffers else None)
        self._copy_traits()  # The teacher has sent her screen, with the reply.
        self.activity = self._classroom.activity

    def _send_state(self, state: str, reply: object) -> None:
        self._words = teacher_words(self._teacher.language)
        self._any_language &= self._teacher.language == "en"
        self.send({"state": state})

    def _update(self) -> None:
        """After the teacher or a cell has changed something."""
        self._tick()
        self.activity = self._classroom.activity

    def _tick(self) -> None:
        """Also called on the clock's thread."""
        self._teacher.update()
        self._copy_traits()

    def _copy_traits(self) -> None:
        """Observers run outside the class's lock."""
        # The lock stops one thread from setting an old value over another's newer one.
        with self._copying:
            for name in ("pupils", "url", "tries", "present"):
                # Read the values anew each time, since an observer may change them.
                self.set_trait(name, self._values()[name])

    def _values(self) -> dict[str, object]:
        classroom = self._classroom
        with classroom.lock:
            room = classroom.activities.room
            return {
                "pupils": tuple(pupil.name for pupil in classroom.pupils),
                "present": tuple(p.name for p in classroom.pupils if room.is_here(p.id)),
                "url": self._hosting.url,
                "tries": room.lesson_tries.public() if room.lesson_tries else (),
            }


def _open_class(path: Path, names: list[str], language: str) -> Classroom:
    """A pupil who was renamed, removed or erased is not added again when the cell is rerun."""
    classroom = Classroom(path)
    try:
        with classroom.changing():
            classroom.pupils.add(
                [name for name in names if not classroom.pupils.has_had(name)], language
            )
    except BaseException:
        classroom.close()
        raise
    return classroom


@contextmanager
def _errors_in(language: str) -> Iterator[None]:
    try:
        yield
    except TeacherError as error:
        raise error.in_language(language) from None
