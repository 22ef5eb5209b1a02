"""What the teacher sees of the pupils."""

from ..._pupil.placing import proposal
from ..._rules.players import CLIMBERS
from ..._rules.route import ROUTES
from ..._tables.viewer import HINT_LEVELS, SOUNDS
from ..pupils import Pupil, Pupils
from .state import (
    ListView,
    PupilRow,
    PupilsView,
    RemovedPupil,
    RouteProposal,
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
        "is_placed": pupil.is_placed,
        "login": pupil.login,
    }


def pupils_view(pupils: Pupils, class_list: ListView | None, language: str) -> PupilsView:
    names = {pupil.id: pupil.name for pupil in (*pupils, *pupils.removed)}
    removed: list[RemovedPupil] = [
        {"id": each.id, "name": each.name, "merged_into": names.get(each.merged_into or 0)}
        for each in pupils.removed
    ]
    proposals: list[RouteProposal] = [
        {
            "pupil": each.id,
            "route": found.route,
            "is_up": found.is_up,
            "right": found.right,
            "tried": found.tried,
        }
        for each in pupils.in_order(language)
        if (found := proposal(pupils.learning.of(each.id).knowledge, each.route))
    ]
    return {"proposals": proposals, "removed": removed, "class_list": class_list}
