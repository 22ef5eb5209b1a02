"""All that goes down to the teacher's screen. Times are milliseconds since 1970."""

from typing import Literal, TypedDict

from ..._keys import TeacherKey
from ..._pupil.fact_table import FactTable
from ..._rules.players import Climber
from ..._rules.route import RouteName
from ..._tables.messages.parts import Demonstration, HintLevel, Line, Note, SheetView, Sound
from ..._tables.messages.state import Personal, Reply, State
from ..lesson.activities import ActivityName
from ..progress import Trend
from .commands import Tab


class PupilRow(TypedDict):
    id: int
    name: str
    climber: Climber
    route: RouteName
    language: str
    hints: HintLevel
    sound: Sound
    login: str
    is_placed: bool


class Tile(TypedDict):
    pupil: int
    presence: Literal["here", "away", "absent"]  # "absent": no device has their name.
    step: int
    steps: int  # 0 if they have no board.
    missed: str | None  # The calculation of their last try, if that was wrong.
    misses: int  # In a row.
    is_idle: bool
    is_stuck: bool
    is_done: bool
    has_turn: bool
    partners: list[str]


class GroupView(TypedDict):
    pupils: list[int]
    has_computer: bool


class RollView(TypedDict):
    number: int
    dice: list[int]
    route: RouteName | None  # None for a teacher's own.
    sheet: SheetView | None  # A posed position.
    goal: Note | None
    done: int
    playing: int
    ways: list[tuple[Line, int]] | None  # Once they are shown, with how many chose each.
    partly: int  # Of those who are done: how many used only some of the dice, and how many none.
    passed: int


class JoinView(TypedDict):
    address: str  # To type.
    link: str
    code: str
    qr_size: int
    qr_path: str
    is_local: bool


class LessonView(TypedDict):
    """Any of it may be on the projector."""

    activity: ActivityName
    is_short: bool
    join: JoinView | None
    here: list[int]
    tries: tuple[int, int]  # Which edition of their list this is, and its length.
    roll: RollView
    demonstration: Demonstration | None


class WatchedBoard(TypedDict):
    """One pupil's board, as that pupil's widget gets it."""

    state: State
    personal: Personal


class LiveView(TypedDict):
    """For the teacher's eyes only."""

    tiles: list[Tile]
    groups: list[GroupView]
    missed: list[tuple[str, int, int]]  # A fact, its misses and its tries.
    watched: int
    board: WatchedBoard | None


class GridRow(TypedDict):
    pupil: int
    cells: list[str]  # By item: nothing, "✓", or "✗" and the wrong answer.
    score: tuple[int, int]


class TaskView(TypedDict):
    id: str
    name: str
    check: bool
    items: list[str]
    is_given: bool  # The class is working on it.
    link: str | None
    rows: list[GridRow]
    totals: list[tuple[int, int]]  # By item: right, and answered.


class TasksView(TypedDict):
    all: list[tuple[str, str]]  # An id and a label.
    seen: TaskView | None
    given: str  # The one that the class is working on, if any.


class HomeworkView(TypedDict):
    task: str  # Its id, or nothing for practice.
    name: str  # The task's.
    rounds: int
    due: str
    done: list[tuple[int, int]]  # Each pupil's rounds.


class HubView(TypedDict):
    homework: HomeworkView | None


class NetworkView(TypedDict):
    ip: str
    port: int
    has_fixed_port: bool
    networks: list[tuple[str, str]]  # An address, and its interface.


class ListRow(TypedDict):
    id: int
    line: int
    name: str
    note: TeacherKey | None


class ListView(TypedDict):
    """A class list that has been read, and of which nothing is stored yet."""

    number: int  # New for each list.
    names: list[ListRow]
    left_out: list[tuple[TeacherKey, list[ListRow]]]  # By reason.
    column: int  # 0 while none is clearly the names.
    columns: list[tuple[int, str]]
    encoding: str
    encodings: list[tuple[str, TeacherKey]]  # Empty if the choice makes no difference.
    is_guessed: bool  # The encoding.


class RemovedPupil(TypedDict):
    id: int
    name: str
    merged_into: str | None


class SettingChoices(TypedDict):
    route: list[RouteName]
    hints: list[HintLevel]
    sound: list[Sound]
    climber: list[Climber]


class RouteProposal(TypedDict):
    pupil: int
    route: RouteName
    is_up: bool
    right: int
    tried: int


class PupilsView(TypedDict):
    proposals: list[RouteProposal]
    removed: list[RemovedPupil]
    class_list: ListView | None


class Chart(TypedDict):
    pupil: int  # 0 for the class.
    scores: list[tuple[int, int]]  # For each week: right, and tried.
    known: list[tuple[int, int] | None]  # For each week: the facts known, and those by heart.
    trend: Trend | None
    facts: list[tuple[str, int]]  # To practise, and for how many pupils.


class MapView(TypedDict):
    pupil: int
    day: str
    tables: list[FactTable]
    why: list[str]


class ProgressView(TypedDict):
    weeks: list[str]  # Each one's Monday, such as "2026-09-07".
    charts: list[Chart]
    shown: MapView
    groups: list[tuple[list[int], str]]  # Pupils who need the same thing, and what to do.


class AnswerRow(TypedDict):
    number: int
    time: int
    text: str
    is_right: bool


class AnswersView(TypedDict):
    """One pupil's answers in one lesson, oldest first."""

    pupil: int
    lessons: list[tuple[int, int]]  # Each one's id, and when it began.
    lesson: int
    answers: list[AnswerRow]


class Change(TypedDict):
    id: int
    kind: TeacherKey


class Unmatched(TypedDict):
    name: str
    tries: int
    likely: int  # A pupil, or 0.


class WorkView(TypedDict):
    """What came of the files that were brought in."""

    files: int
    read: int
    is_done: bool  # If not, the screen asks for the next step.
    tries: int
    pupils: int
    skipped: list[str]
    unmatched: list[Unmatched]


class PaperView(TypedDict):
    what: str
    has_key: bool
    tasks: list[tuple[str, str]]
    size: int
    groups: list[list[str]]
    preview: str  # HTML.
    page: str


class Download(TypedDict):
    name: str
    base64: str


class TeacherState(TypedDict):
    """A tab's data is sent only while that tab is open."""

    name: str
    language: str
    tab: Tab
    is_closed: bool
    reply: Reply | None
    download: Download | None
    notices: list[str]
    news: list[tuple[str, int]]  # They stay until she closes them. Each may have a change to undo.
    undo: dict[str, Change]  # By view, its own last change. Under "", the last of all.
    off_route: list[int]  # The pupils whose new route waits for their next game or round.
    pupils: list[PupilRow]
    choices: SettingChoices
    lesson: LessonView | None
    network: NetworkView | None  # None where no lesson can run.
    hub: HubView | None
    live: LiveView | None
    tasks: TasksView | None
    pupils_tab: PupilsView | None
    progress: ProgressView | None
    answers: AnswersView | None
    work: WorkView | None
    paper: PaperView | None
