"""What the teacher sees of her pupils' progress."""

import time
from datetime import date, datetime, timedelta

from ..._pupil.drawing import what_to_do, why_they_miss
from ..._pupil.knowledge import Knowledge
from ..._pupil.together import small_groups, tables, to_practise
from ..._teacher_error import TeacherError
from ..learning import Week
from ..progress import by_week, of_class, trend, weeks_of
from ..pupils import Pupils
from ..tries import Tries
from .state import AnswerRow, AnswersView, Chart, MapView, ProgressView

_PAUSE_SECONDS = 1
_PAUSE_FACTOR = 30  # The pause after reading the progress, against the time that it took.


class ProgressTab:
    """It follows the class. Reading it takes a while, and a lesson's taps wait for that."""

    def __init__(self) -> None:
        self.charts: ProgressView | None = None
        self.answers: AnswersView | None = None
        self._listed = (0, 0)  # A pupil and a lesson.
        self._shown = (0, "", 0)  # A pupil, a day, and when that day ends.
        self._version: object = None
        self._class_version: object = None
        self._due = 0.0

    def list_answers(self, pupil: int, lesson: int) -> None:
        self._listed = (pupil, lesson)

    def show(self, pupil: int, day: str) -> None:
        try:
            end = (
                datetime.combine(
                    date.fromisoformat(day) + timedelta(1), datetime.min.time()
                ).timestamp()
                if day
                else 0
            )
        except (ValueError, OverflowError, OSError):
            raise TeacherError("not_possible") from None
        self._shown = (pupil, day, int(end * 1000))

    def follow(self, pupils: Pupils, language: str, *, at_once: bool) -> None:
        tries, (pupil, lesson) = pupils.tries, self._listed
        class_version = (pupils, pupils.version, language, self._listed, self._shown)
        version = (class_version, tries.edits, tries.last_number())
        began = time.monotonic()
        is_urgent = at_once or class_version != self._class_version
        if version == self._version or not (is_urgent or began >= self._due):
            return
        learning = {each.id: pupils.learning.of(each.id) for each in pupils.in_order(language)}
        known = {p: each.knowledge for p, each in learning.items()}
        mondays = weeks_of(learning.values())
        weeks = {p: by_week(each, mondays) for p, each in learning.items()}
        charts = [_chart(0, of_class(weeks.values()), list(known.values()))]
        charts += [_chart(each, weeks[each], [known[each]]) for each in known]
        self.charts = {
            "weeks": list(map(str, mondays)),
            "charts": charts,
            "shown": self._map(pupils, known, language, is_urgent),
            "groups": [(each.pupils, what_to_do(each, language)) for each in small_groups(known)],
        }
        self.answers = _answers_view(tries, pupil, lesson) if pupil in pupils else None
        self._version, self._class_version = version, class_version
        self._due = began + max(_PAUSE_SECONDS, _PAUSE_FACTOR * (time.monotonic() - began))

    def _map(
        self, pupils: Pupils, known: dict[int, Knowledge], language: str, is_asked: bool
    ) -> MapView:
        pupil, day, end = self._shown
        ids = [pupil] if pupil in known else list(known)
        if day and self.charts and not is_asked:  # A lesson's taps change no earlier day.
            return self.charts["shown"]
        shown = [pupils.learning.before(p, end).knowledge if day else known[p] for p in ids]
        why = why_they_miss(shown[0], language) if pupil in known else []
        return {
            "pupil": pupil if pupil in known else 0,
            "day": day,
            "tables": tables(shown),
            "why": why,
        }


def _chart(pupil: int, weeks: list[Week | None], known: list[Knowledge]) -> Chart:
    return {
        "pupil": pupil,
        "scores": [week[:2] if week else (0, 0) for week in weeks],
        "known": [week and week[2:] for week in weeks],
        "trend": trend(weeks) if pupil else None,  # The class's average dips as pupils begin.
        "facts": to_practise(known),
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
