"""What the teacher sees of the pupils, their progress and their paper."""

from ..._rules.players import CLIMBERS
from ..._rules.route import ROUTES
from ..._tables.viewer import HINT_LEVELS, SOUNDS
from ..groups import make_groups
from ..paper import PaperSheet, page_html, preview_html
from ..progress import Progress, Score, trend
from ..pupils import Pupil, Pupils
from .state import (
    Chart,
    ListView,
    PaperView,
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
    return {
        "last_change": pupils.last_change,
        "removed": removed,
        "class_list": class_list,
    }


def progress_view(progress: Progress) -> ProgressView:
    charts = [_chart(0, progress.of_class, [(str(f), n) for f, n in progress.class_facts()])]
    for pupil, scores in progress.scores.items():
        charts.append(_chart(pupil, scores, [(str(f), 1) for f in progress.to_practise[pupil]]))
    return {"lessons": progress.lessons, "charts": charts}


def _chart(pupil: int, scores: list[Score], facts: list[tuple[str, int]]) -> Chart:
    return {"pupil": pupil, "scores": list(scores), "trend": trend(scores), "facts": facts}


def paper_view(pupils: list[Pupil], size: int, seed: int, language: str) -> PaperView:
    sheets = [PaperSheet(pupil.name, ROUTES[pupil.route], pupil.language) for pupil in pupils]
    groups = make_groups([pupil.name for pupil in pupils], size=size, seed=seed)
    return {
        "size": size,
        "groups": list(map(list, groups)),
        "preview": preview_html(sheets, language),
        "page": page_html(sheets, language),
    }
