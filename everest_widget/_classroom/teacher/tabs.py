"""What the teacher sees of the pupils and their progress."""

import time

from ..._rules.players import CLIMBERS
from ..._rules.route import ROUTES
from ..._tables.viewer import HINT_LEVELS, SOUNDS
from ..progress import Score, read_progress, trend
from ..pupils import Pupil, Pupils
from ..tries import Tries
from .state import (
    AnswerRow,
    AnswersView,
    Chart,
    ListView,
    ProgressView,
    PupilRow,
    PupilsView,
    RemovedPupil,
    SettingChoices,
)

CHOICES: SettingChoices = {
    "route": list(ROUTES),
    "hints": list(HINT_LEVELS),
    "sound": list(SOUNDS),
    "climber": list(CLIMBERS),
}
_FEW_TRIES = 5
_PAUSE_SECONDS = 1
_PAUSE_FACTOR = 30  # The pause after reading the progress, against the time that it took.


def pupil_row(pupil: Pupil) -> PupilRow:
    return {
        "id": pupil.id,
        "name": pupil.name,
        "climber": pupil.climber,
        "route": pupil.route,
        "language": pupil.language,
        "hints": pupil.hints,
        "sound": pupil.sound,
    }


def pupils_view(pupils: Pupils, class_list: ListView | None) -> PupilsView:
    names = {pupil.id: pupil.name for pupil in (*pupils, *pupils.removed)}
    removed: list[RemovedPupil] = [
        {"id": each.id, "name": each.name, "merged_into": names.get(each.merged_into or 0)}
        for each in pupils.removed
    ]
    return {"removed": removed, "class_list": class_list}


class ProgressTab:
    """It follows the class. Reading it takes a while, and a lesson's taps wait for that."""

    def __init__(self) -> None:
        self.charts: ProgressView | None = None
        self.answers: AnswersView | None = None
        self._listed = (0, 0)  # A pupil and a lesson.
        self._version: object = None
        self._class_version: object = None
        self._due = 0.0

    def list_answers(self, pupil: int, lesson: int) -> None:
        self._listed = (pupil, lesson)

    def follow(self, pupils: Pupils, language: str, *, at_once: bool) -> None:
        tries, (pupil, lesson) = pupils.tries, self._listed
        class_version = (pupils, pupils.version, language, self._listed)
        version = (class_version, tries.edits, tries.last_number())
        began = time.monotonic()
        is_urgent = at_once or class_version != self._class_version
        if version == self._version or not (is_urgent or began >= self._due):
            return
        progress = read_progress(tries, [each.id for each in pupils.in_order(language)])
        charts = [_chart(0, progress.of_class, [(str(f), n) for f, n in progress.class_facts()])]
        for week, of_all in enumerate(zip(*progress.scores.values(), strict=True)):
            charts[0]["are_few"][week] |= 2 * sum(bool(s.tried) for s in of_all) < len(of_all)
        for each, scores in progress.scores.items():
            charts.append(_chart(each, scores, [(str(f), 1) for f in progress.to_practise[each]]))
        self.charts = {"weeks": list(map(str, progress.weeks)), "charts": charts}
        self.answers = _answers_view(tries, pupil, lesson) if pupil in pupils else None
        self._version, self._class_version = version, class_version
        self._due = began + max(_PAUSE_SECONDS, _PAUSE_FACTOR * (time.monotonic() - began))


def _chart(pupil: int, scores: list[Score], facts: list[tuple[str, int]]) -> Chart:
    are_few = [score.tried < _FEW_TRIES for score in scores]
    return {
        "pupil": pupil,
        "scores": list(scores),
        "are_few": are_few,
        "trend": trend(scores),
        "facts": facts,
    }


def _answers_view(tries: Tries, pupil: int, lesson: int) -> AnswersView:
    lessons = tries.lessons_of(pupil)
    if lesson not in dict(lessons):
        lesson = lessons[-1][0] if lessons else 0
    answers: list[AnswerRow] = [
        {
            "number": row.number or 0,
            "time": min(row.time or row.sort_time, row.sort_time),
            "text": row.text,
            "is_right": bool(row.is_right),
        }
        for row in tries.in_lesson(lesson, pupil)
    ]
    return {"pupil": pupil, "lessons": lessons, "lesson": lesson, "answers": answers}
