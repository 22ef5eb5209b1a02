"""All that comes up from the teacher's screen. A pupil is given by their id."""

from typing import Literal, TypedDict

from ..._rules.route import RouteName
from ..lesson.activities import LessonActivity
from ..pupils import PupilSetting

Tab = Literal["lesson", "pupils", "progress", "paper"]
UploadPurpose = Literal["list", "work"]


class PlainCommand(TypedDict):
    do: Literal[
        "hello",
        "close_news",
        "new_routes",
        "end",
        "roll",
        "show_ways",
        "new_groups",
        "drop_list",
        "read_work",
        "drop_work",
        "workbook",
    ]


class OpenTab(TypedDict):
    do: Literal["tab"]
    tab: Tab


class SetLanguage(TypedDict):
    do: Literal["language"]
    language: str


class StartLesson(TypedDict):
    do: Literal["start"]
    ip: str
    port: int


class ChooseActivity(TypedDict):
    do: Literal["activity"]
    activity: LessonActivity


class SetLength(TypedDict):
    do: Literal["short"]
    on: bool


class AboutPupil(TypedDict):
    """To watch pupil 0 is to watch nobody."""

    do: Literal["watch", "free", "skip", "remove", "bring_back", "erase"]
    pupil: int


class JoinPupils(TypedDict):
    """To move to pupil 0 is to move to a new group."""

    do: Literal["merge", "move"]
    pupil: int
    to: int


class SetComputer(TypedDict):
    do: Literal["computer"]
    pupil: int  # Any of the group.
    on: bool


class AddPupils(TypedDict):
    do: Literal["add"]
    names: list[str]


class Rename(TypedDict):
    do: Literal["rename"]
    pupil: int
    name: str


class SetPupils(TypedDict):
    do: Literal["set"]
    pupils: list[int]
    setting: PupilSetting
    value: str


class Upload(TypedDict):
    """A piece of a file, whose bytes come beside the message. Jupyter drops a large message."""

    do: Literal["upload"]
    purpose: UploadPurpose
    name: str
    size: int
    offset: int
    saved: int  # Milliseconds since 1970.


class ChooseColumn(TypedDict):
    do: Literal["column"]
    column: int


class ChooseEncoding(TypedDict):
    do: Literal["encoding"]
    encoding: str


class AssignWork(TypedDict):
    """The work under a name in the files belongs to this pupil, or with 0 to a new one."""

    do: Literal["assign"]
    name: str
    pupil: int


class Undo(TypedDict):
    do: Literal["undo"]
    change: int


class ListAnswers(TypedDict):
    """Of pupil 0, none are listed. Lesson 0 is the pupil's last."""

    do: Literal["answers"]
    pupil: int
    lesson: int


class MoveAnswers(TypedDict):
    """From `first` to `last` in that list, by their numbers. To move to pupil 0 is to drop."""

    do: Literal["move_answers"]
    pupil: int
    lesson: int
    first: int
    last: int
    to: int


class DrawGroups(TypedDict):
    do: Literal["paper_groups"]
    size: int


class OwnRoll(TypedDict):
    """As they were typed. With no boxes, the pupils have their own sheets."""

    do: Literal["own_roll"]
    dice: str
    boxes: str
    route: RouteName


class Demonstrate(TypedDict):
    """With no question, none is shown."""

    do: Literal["demonstrate"]
    question: str
    step: int


class AboutTask(TypedDict):
    do: Literal["see_task", "give_task", "remove_task"]
    task: str


class ShowItem(TypedDict):
    do: Literal["show_item"]
    task: str
    item: int


class KeepTask(TypedDict):
    do: Literal["keep_task"]
    replaces: str
    name: str
    items: str
    check: bool


class LinkTask(TypedDict):
    do: Literal["link_task"]
    address: str


class ChoosePaper(TypedDict):
    do: Literal["paper"]
    what: str  # "sheets", "missed", "home", or a task.
    has_key: bool


class ShowMap(TypedDict):
    do: Literal["fact_map"]
    pupil: int  # 0 for the class.
    day: str  # Such as "2026-09-07", or nothing for today.


class AcceptRoutes(TypedDict):
    do: Literal["routes"]
    routes: list[tuple[int, RouteName]]


class SetHomework(TypedDict):
    do: Literal["homework"]
    task: str
    rounds: int
    due: str


class SendTask(TypedDict):
    """From a cell, to a hub. The task comes beside it, as in a saved file."""

    do: Literal["set_task"]


class AskForTries(TypedDict):
    """From a cell, to a hub: a pupil's tries, with 0 everyone's, or with none this lesson's."""

    do: Literal["tries"]
    pupil: int | None
    start: int


TeacherCommand = (
    PlainCommand
    | OpenTab
    | SetLanguage
    | StartLesson
    | ChooseActivity
    | SetLength
    | AboutPupil
    | JoinPupils
    | SetComputer
    | AddPupils
    | Rename
    | SetPupils
    | Upload
    | ChooseColumn
    | ChooseEncoding
    | AssignWork
    | Undo
    | ListAnswers
    | MoveAnswers
    | DrawGroups
    | OwnRoll
    | Demonstrate
    | AboutTask
    | ShowItem
    | KeepTask
    | LinkTask
    | ChoosePaper
    | ShowMap
    | AcceptRoutes
    | SetHomework
    | SendTask
    | AskForTries
)


class TeacherRequest(TypedDict):
    view: str
    id: int
    revision: int  # Always 0: her screen changes all the time, and no command of hers goes stale.
    command: TeacherCommand
