"""A class that is open: its file, its pupils, and the lesson that is running, if any."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .._storage.class_file import ClassFile
from .._storage.files import PathLike
from .._teacher_error import ResourceError, TeacherError
from .lesson.lesson import ActivityName, Address, Lesson
from .lesson.running import Running
from .lesson.tries import LessonTries
from .pupils import History, Pupils


class Classroom:
    """Any thread may read the class under `lock`, or change it within `changing`."""

    def __init__(self, path: PathLike) -> None:
        self.lock = threading.RLock()
        if Path(f"{Path(path).expanduser()}-wal").exists():
            # Check the file read-only first. Opening it for writing would merge the write-ahead log
            # left by a crash, even into a file that we then refuse.
            with closing(ClassFile(path, read_only=True)) as file:
                file.run("BEGIN")
                _read(file, ())
        self.file = ClassFile(path)
        self._history: History = ()  # As of the last commit.
        self.trouble: TeacherError | None = None  # Why nothing can be saved just now.
        self.is_closed = False
        self.lesson: Lesson | None = None
        self.tries: LessonTries | None = None  # Kept after the lesson has ended.
        self._next_activity: ActivityName = "wait"
        try:
            self._load()
        except BaseException:
            self.file.close()
            raise

    @property
    def activity(self) -> ActivityName:
        return self.lesson.activity_name if self.lesson else self._next_activity

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One transaction. No device hears of a change until it is on the disk.

        A `TeacherError` must be raised before anything has changed. After any other error, the
        class is reloaded from its file, and the devices reconnect and send their taps again.
        """
        with self.lock:
            if self.is_closed:
                raise ResourceError("class_closed")
            if self.trouble:
                self._recover()
            lesson = self.lesson
            try:
                with self.file.transaction():
                    yield
                    if self.lesson:
                        self.lesson.save()
            except BaseException as error:
                if isinstance(error, ResourceError) or not isinstance(error, TeacherError):
                    self._fall_back(error, lesson)
                raise
            self._history = self.pupils.history
            if self.lesson:
                self.lesson.send()

    def choose_activity(self, name: ActivityName) -> None:
        with self.changing():
            if self.lesson:
                self.lesson.choose_activity(name)
            else:
                self._next_activity = name

    def start_lesson(self, address: Address) -> None:
        """If one is running, only its address changes."""
        with self.lock:
            with self.changing():
                if not self.lesson:
                    self.lesson = Lesson(Running(self.file), self.pupils, address, [])
                    self.lesson.choose_activity(self._next_activity)
                self.lesson.address, self.tries = address, self.lesson.tries
            self.file.use_log(True)

    def end_lesson(self) -> None:
        with self.lock:
            with self.changing():
                if not (lesson := self.lesson):
                    return
                lesson.end()
                self.lesson, self._next_activity = None, "wait"
            lesson.hang_up("ended")
            self.file.use_log(False)

    def erase(self, pupil: int) -> None:
        with self.lock:
            if not self.is_closed:
                # If another reader would block `scrub`, fail before erasing, so the teacher can
                # retry.
                self.file.empty_log()
            with self.changing():
                self.pupils.erase(pupil)
            self.file.scrub()

    def close(self) -> None:
        with self.lock:
            if self.is_closed:
                return
            with suppress(ResourceError), self.changing():
                if self.lesson:
                    self.lesson.save_seats()
            self.is_closed = True
            if self.lesson:
                self.lesson.hang_up("")
            self.file.use_log(False)
            self.file.close()

    def _load(self) -> None:
        pupils, lesson = _read(self.file, self._history)
        self.pupils, self.lesson, self.tries = pupils, lesson, lesson.tries if lesson else None

    def _fall_back(self, error: BaseException, lesson: Lesson | None) -> None:
        self.trouble = (
            error
            if isinstance(error, TeacherError)
            else TeacherError("failed", error=repr(error)[:200])
        )
        if lesson:
            lesson.hang_up("paused")
        with suppress(ResourceError):  # If this fails, `_recover` loads the class later.
            self._load()

    def _recover(self) -> None:
        self.file.check_writable()
        self._load()
        self.trouble = None


def _read(file: ClassFile, history: History) -> tuple[Pupils, Lesson | None]:
    try:
        with file.naming_errors():
            pupils = Pupils(file, history)
            return pupils, Lesson.resumed(Running(file), pupils)
    except ResourceError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        raise file.error("class_damaged") from error
