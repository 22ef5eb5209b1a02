"""A class that is open: its file, its pupils, and the lesson that is running, if any."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .._practice.task import Task
from .._storage.class_file import ClassFile
from .._storage.class_versions import UNREADABLE
from .._storage.files import PathLike
from .._teacher_error import ResourceError, TeacherError
from .lesson.activities import Activities, ActivityName
from .lesson.lesson import ON_HUB, Address, Lesson
from .lesson.room import Room
from .pupils import Pupils


class Classroom:
    """Any thread may read the class under `lock`, or change it within `changing`."""

    pupils: Pupils
    activities: Activities
    lesson: Lesson | None

    def __init__(self, path: PathLike) -> None:
        self.lock = threading.RLock()
        self.file = ClassFile(path)
        self.trouble: TeacherError | None = None  # Why nothing can be saved just now.
        self.news: list[TeacherError] = []  # What has happened, until the teacher has read it.
        self.is_closed = False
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
            self._check_file()
            lesson = self.lesson
            try:
                with self.file.transaction():
                    yield
                    self._save()
                self._put_back()
            except BaseException as error:
                if isinstance(error, ResourceError) or not isinstance(error, TeacherError):
                    self._fall_back(error, lesson)
                raise
            if self.lesson:
                self.lesson.send()

    def choose_activity(self, name: ActivityName) -> None:
        with self.changing():
            if self.lesson:
                self.lesson.choose_activity(name)
            else:
                self._next_activity = name

    def give_task(self, task: Task) -> None:
        with self.changing():
            self.activities.working.give(self.pupils.tasks.keep(task))
        self.choose_activity("task")

    def start_lesson(self, address: Address) -> None:
        """If one is running, only its address changes."""
        with self.changing():
            if not self.lesson:
                self.lesson = Lesson(self.activities, address, [])
                self.lesson.choose_activity(self._next_activity)
            self.lesson.move_to(address)

    def end_lesson(self, then: ActivityName | None = None) -> None:
        """On a hub the next begins at once, with the activity `then`."""
        with self.lock:
            with self.changing():
                if lesson := self.lesson:
                    lesson.end()
                    self.activities.save()
                    self._store_learning()
                    self.lesson, self._next_activity = None, "wait"
                if then:
                    self.lesson = Lesson(self.activities, ON_HUB, [])
                    self.lesson.choose_activity(then)
            if lesson:
                lesson.hang_up("" if then else "ended")

    def erase(self, pupil: int) -> None:
        with self.lock:
            with self.changing():
                self.pupils.erase(pupil)
            self.news.clear()  # It may name the pupil.
            self.file.scrub()

    def watch_file(self) -> None:
        """Between changes too, a sync client may replace what we have written."""
        with self.lock:
            if self.file.has_written and not self.is_closed:
                self._put_back()

    def close(self) -> None:
        with self.lock:
            if self.is_closed:
                return
            with suppress(ResourceError):
                self.watch_file()
                if self.file.has_written and not (
                    self.trouble or self.file.was_changed_by_another()
                ):
                    with self.file.transaction():
                        self._store_learning()
            if self.lesson:
                self.lesson.hang_up("")
            self.is_closed = True
            self.file.close()

    def _load(self) -> None:
        """A file that is refused is left as it was, since its upgrade is in this transaction."""
        with self.file.transaction():
            self.file.upgrade()
            try:
                pupils = Pupils(self.file)
            except UNREADABLE as error:
                raise ResourceError("class_damaged", file=self.file.name) from error
            activities = Activities(Room(pupils, self.news))
            lesson = Lesson.resumed(activities)
            if lesson:
                lesson.tries.read_on()
        self.pupils, self.activities, self.lesson = pupils, activities, lesson
        self.file.use_journal()

    def _save(self) -> None:
        if (changed := self.activities.follow_pupils()) and self.lesson:
            self.lesson.follow_pupils(changed)
        (self.lesson or self.activities).save()
        if tries := self.activities.room.lesson_tries:
            tries.read_on()

    def _store_learning(self) -> None:
        for pupil in self.pupils:
            self.pupils.learning.store(pupil.id)

    def _check_file(self) -> None:
        """Go on with the file as it is now, after trouble or after another program wrote to it."""
        try:
            self._put_back()
            # SQLite also says so after a write of ours has failed.
            if self.file.was_changed_by_another() and not self.trouble:
                self.trouble = TeacherError("class_changed", file=self.file.name)
                self.news.append(self.trouble)
            if self.trouble:
                self._load_again()
        except ResourceError as error:
            self._fall_back(error, self.lesson)
            raise

    def _load_again(self) -> None:
        """If an older copy was written over the file, the lesson's answers are added to it."""
        before = self.lesson
        if before:
            before.hang_up("paused")
        self._load()
        self.file.check_writable()
        if before and self.lesson and before.code == self.lesson.code:
            with self.file.transaction():
                self.pupils.tries.add(before.tries.stored)
                for task in before.tries.tasks.values():
                    self.pupils.tasks.note(task, before.tries.started)
        self.trouble = None

    def _put_back(self) -> None:
        if news := self.file.put_back():
            self.news.append(news)

    def _fall_back(self, error: BaseException, lesson: Lesson | None) -> None:
        self.trouble = (
            error
            if isinstance(error, TeacherError)
            else TeacherError("failed", error=repr(error)[:200])
        )
        if lesson:
            lesson.hang_up("paused")
        with suppress(ResourceError):  # If this fails, `_check_file` loads the class later.
            self._load()
