"""One teacher's screen. An adapter passes messages to it, and carries its states away."""

import base64
import json
import logging
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import cast

import msgspec

from ..._practice.task import loaded_task
from ..._rules.players import MOST_PLAYERS
from ..._storage.class_file import IS_IN_BROWSER, naming_errors
from ..._tables.connection import words_for
from ..._tables.messages.state import Outcome, Reply
from ..._teacher_error import ResourceError, TeacherError
from ..._words import LANGUAGES, teachers_language, words
from ..hosting import CAN_HOST, Hosting
from ..lesson.lesson import Lesson
from ..lesson.lesson_tries import LONGEST_LESSON
from ..network import is_loopback, networks
from ..tries import now
from ..workbook import sheets, workbook
from .commands import AskForTries, Tab, TeacherCommand, TeacherRequest
from .editing import change_class
from .lesson_view import hub_view, lesson_view, live_view
from .paper_tab import PaperTab
from .progress_tab import ProgressTab
from .state import Change, Download, NetworkView, TasksView, TeacherState
from .tabs import CHOICES, pupil_row, pupils_view
from .task_card import TaskCard
from .uploads import ListUpload
from .work import WorkUpload

HIGHEST_PORT = 65535
_OF_ANSWERS = ("undo_bring_in", "undo_move", "undo_drop")
_NETWORKS_SECONDS = 5  # Listing them is slow on some systems.

_logger = logging.getLogger("everest_widget")


class Teacher:
    """`send` is given each state as JSON with its reply, on whichever thread made the change."""

    def __init__(
        self, hosting: Hosting, language: str, send: Callable[[str, Reply | None], None]
    ) -> None:
        self.language, self._pupils_language = teachers_language(language), language
        self._hosting, self._classroom, self._send = hosting, hosting.classroom, send
        self._tab: Tab = "lesson" if any(self._classroom.pupils) and CAN_HOST else "pupils"
        self._watched = 0
        self._error: TeacherError | None = None  # From her last command.
        self._list, self._progress = ListUpload(), ProgressTab()
        self._work: WorkUpload | None = None
        self._view = ""  # Where her last command came from.
        self._made_in: dict[int, str] = {}  # By change, the view that asked for it.
        self._paper, self._tasks = PaperTab(), TaskCard(self._classroom)
        self._tasks_view: TasksView = {"all": [], "seen": None, "given": ""}
        self._download: Download | None = None
        self._networks: tuple[float, dict[str, str]] = (-_NETWORKS_SECONDS, {})
        self._sending = threading.RLock()  # So that no old state overtakes a new one.
        self._sent = ""

    def receive(self, request: TeacherRequest, file: bytes | None = None) -> Reply:
        outcome: Outcome = "done"
        if is_command := request["command"]["do"] != "hello":
            self._error, self._view = None, request["view"]
            try:
                outcome = "done" if self._act(request["command"], file or b"") else "refused"
            except TeacherError as error:
                self._error, outcome = error, "refused"
            except Exception as error:
                _logger.exception("Error while handling a click")
                self._error, outcome = TeacherError("failed", error=repr(error)[:200]), "failed"
        ids = {"view": request["view"], "id": request["id"], "revision": 0}
        self.update(reply := cast(Reply, {**ids, "outcome": outcome, "note": None}))
        if is_command:
            self._hosting.tell_listeners()
        return reply

    def update(self, reply: Reply | None = None, *, always: bool = False) -> None:
        """Send the state, if it has changed or there is a reply."""
        with self._sending:
            with self._classroom.lock:
                state = self._state(is_asked=reply is not None)
            text = json.dumps(state, separators=(",", ":"))
            if reply:
                self._send(json.dumps(state | {"reply": reply, "download": self._download}), reply)
                self._download = None
            elif always or text != self._sent:
                self._send(text, None)
            self._sent = text

    def close(self) -> None:
        with self._classroom.lock:
            if work := self._work:
                self._work = None
                work.close()

    def _act(self, command: TeacherCommand, file: bytes) -> bool:
        """False if the rest of an upload is not wanted."""
        if self._classroom.is_closed:
            raise ResourceError("class_closed")
        if command["do"] == "tab":
            self._tab, self._watched, self._progress = command["tab"], 0, ProgressTab()
            self._paper.forget()
        elif command["do"] == "language" and command["language"] in LANGUAGES:
            self.language = self._pupils_language = teachers_language(command["language"])
        elif command["do"] == "watch":
            self._watched = command["pupil"]
        elif command["do"] == "paper_groups" and 2 <= command["size"] <= MOST_PLAYERS:
            self._paper.draw_groups(command["size"])
        elif command["do"] == "paper":
            self._paper.what, self._paper.has_key = command["what"], command["has_key"]
        elif command["do"] == "see_task":
            self._tasks.see(command["task"])
        elif command["do"] == "keep_task":
            self._tasks.keep(command)
        elif command["do"] == "link_task":
            self._tasks.make_link(command["address"])
        elif command["do"] == "start":
            if not 0 <= command["port"] <= HIGHEST_PORT:
                raise TeacherError("bad_port", highest=HIGHEST_PORT)
            self._hosting.start(command["ip"], command["port"])
        elif command["do"] == "end":
            self._hosting.end()
        elif command["do"] == "activity":
            self._hosting.choose_activity(command["activity"])
        elif command["do"] == "erase":
            self._classroom.erase(command["pupil"])
        elif command["do"] == "close_news":
            self._classroom.news.clear()
        elif command["do"] == "answers":
            self._progress.list_answers(command["pupil"], command["lesson"])
        elif command["do"] == "set_task":
            task = loaded_task(json.loads(file))
            self._hosting.choose_activity("task")
            self._classroom.give_task(task)
        elif command["do"] == "tries":
            self._give_tries(command)
        elif command["do"] == "fact_map":
            self._progress.show(command["pupil"], command["day"])
        elif command["do"] == "workbook":
            self._make_workbook()
        else:
            return self._act_on_files(command, file)
        return True

    def _act_on_files(self, command: TeacherCommand, file: bytes) -> bool:
        if command["do"] == "upload" and command["purpose"] == "work":
            self._work = self._work or WorkUpload(self._classroom)
            return self._work.receive(command, file)
        if command["do"] == "upload":
            self._list.receive(command, file)
        elif command["do"] == "column":
            self._list.choose_column(command["column"])
        elif command["do"] == "encoding":
            self._list.choose_encoding(command["encoding"])
        elif command["do"] == "drop_list":
            self._list.drop()
        elif command["do"] == "drop_work":
            self.close()
        elif command["do"] == "read_work" and self._work:
            self._work.go_on()
            self._made_in[self._work.change] = self._view
        else:
            self._change_class(command)
        return True

    def _change_class(self, command: TeacherCommand) -> None:
        with self._classroom.lock:
            before = self._classroom.pupils.changes.kinds
            if command["do"] == "assign" and self._work:
                self._work.assign(command["name"], command["pupil"], self._pupils_language)
            else:
                change_class(self._classroom, command, self._pupils_language)
            new = self._classroom.pupils.changes.kinds.keys() - before
            self._made_in |= dict.fromkeys(new, self._view)

    def _make_workbook(self) -> None:
        classroom = self._classroom
        with classroom.lock, naming_errors(classroom.file.name):
            content = sheets(classroom.pupils, self.language)
        data = base64.b64encode(workbook(content)).decode()
        self._download = {"name": f"{classroom.file.path.stem}.xlsx", "base64": data}

    def _give_tries(self, command: AskForTries) -> None:
        with self._classroom.lock:
            pupils, lesson = self._classroom.pupils, self._classroom.activities.room.lesson_tries
            if command["pupil"] is None:
                tries = list(lesson.public() if lesson else ())[command["start"] :]
            else:
                asked = [pupils[command["pupil"]]] if command["pupil"] else pupils
                tries = [tried for each in asked for tried in pupils.tries_of(each)]
        self._download = {
            "name": "",
            "base64": base64.b64encode(msgspec.json.encode(tries)).decode(),
        }

    def _state(self, *, is_asked: bool) -> TeacherState:
        classroom, language = self._classroom, self.language
        tab = None if classroom.is_closed else self._tab
        lesson, pupils = self._lesson if tab else None, classroom.pupils.in_order(language)
        is_on_hub = self._hosting.is_on_hub
        watched = self._watched if self._watched in classroom.pupils else 0
        unreadable = None
        try:  # All else is in memory.
            with naming_errors(classroom.file.name):
                if tab == "progress":
                    self._progress.follow(classroom.pupils, language, at_once=is_asked)
                elif tab == "lesson":
                    self._tasks_view = self._tasks.view(pupils)
        except ResourceError as error:
            unreadable = error
        return {
            "name": classroom.file.path.stem,
            "language": language,
            "tab": self._tab,
            "is_closed": not tab,
            "reply": None,
            "download": None,
            "notices": self._notices(unreadable),
            "news": self._news(),
            "undo": self._undo(),
            "off_route": sorted(classroom.activities.off_route()) if tab else [],
            "pupils": list(map(pupil_row, pupils)) if tab else [],
            "choices": CHOICES,
            "lesson": lesson_view(lesson, self._hosting.url) if lesson else None,
            "network": self._network_view() if CAN_HOST and tab and not is_on_hub else None,
            "hub": hub_view(classroom, pupils) if is_on_hub and tab else None,
            "live": live_view(lesson, pupils, watched) if lesson and tab == "lesson" else None,
            "tasks": self._tasks_view if tab == "lesson" else None,
            "pupils_tab": pupils_view(classroom.pupils, self._list.view(classroom), language)
            if tab == "pupils"
            else None,
            "progress": self._progress.charts if tab == "progress" else None,
            "answers": self._progress.answers if tab == "progress" else None,
            "work": self._work.view(language) if self._work and tab else None,
            "paper": self._paper.view(classroom.pupils, language) if tab == "paper" else None,
        }

    @property
    def _lesson(self) -> Lesson | None:
        lesson = self._classroom.lesson
        return None if lesson and lesson.is_at_home else lesson

    def _news(self) -> list[tuple[str, int]]:
        changes, news = self._classroom.pupils.changes, []
        for each in self._classroom.news:
            change = cast(int, each.values.get("change", 0))
            if change not in changes.undone:
                news.append((each.text(self.language), change if change in changes.kinds else 0))
        return list(dict.fromkeys(news))

    def _undo(self) -> dict[str, Change]:
        """A screen undoes its own changes first, whatever another screen has done since."""
        undo: dict[str, Change] = {}
        for change, kind in self._classroom.pupils.changes.kinds.items():
            if self._tab == ("pupils" if kind in _OF_ANSWERS else "progress"):
                continue  # Each tab undoes only what it shows.
            for view in ("", self._made_in.get(change, "")):
                undo[view] = {"id": change, "kind": kind}
        return undo

    def _notices(self, unreadable: TeacherError | None) -> list[str]:
        hosting, lesson = self._hosting, self._lesson
        if self._classroom.is_closed:
            return [TeacherError("class_closed").text(self.language)]
        errors = [
            self._error,
            unreadable,
            self._classroom.trouble if self._classroom.lesson else None,
            hosting.trouble,
        ]
        is_known = hosting.ip in ("0.0.0.0", *self._own_networks()) or is_loopback(hosting.ip)
        if hosting.url and not is_known:
            errors.append(TeacherError("network_gone", ip=hosting.ip))
        if lesson and now() - lesson.tries.started > LONGEST_LESSON:
            errors.append(TeacherError("old_lesson"))
        if IS_IN_BROWSER:
            errors.append(TeacherError("class_in_browser", file=self._classroom.file.name))
        return list(dict.fromkeys(error.text(self.language) for error in errors if error))

    def _own_networks(self) -> dict[str, str]:
        if time.monotonic() - self._networks[0] >= _NETWORKS_SECONDS:
            self._networks = (time.monotonic(), networks())
        return self._networks[1]

    def _network_view(self) -> NetworkView:
        hosting = self._hosting
        return {
            "ip": hosting.ip,
            "port": hosting.port,
            "has_fixed_port": hosting.has_fixed_port,
            "networks": list(self._own_networks().items()),
        }


@cache
def teacher_words(language: str) -> dict[str, object]:
    """The board's words, the teacher's words, and the languages that have a teacher's screen."""
    own = [each for each in LANGUAGES if teachers_language(each) == each]
    return {"board": words_for(language), "teacher": words(language, "teacher"), "languages": own}
