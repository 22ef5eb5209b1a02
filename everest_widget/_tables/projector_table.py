"""A table with dice and the hint panel, for a whole class to look at."""

from .._rules.calculation import Calculation
from .._rules.dice import DICE_COUNT, Dice, dice_of_turn, seed_or_random, without
from .._rules.errors import Refusal
from .._rules.route import signs_of
from .._rules.sheet import Sheet
from .hints import at_level, ways_to_use
from .messages.commands import Command
from .messages.parts import note, sheet_view
from .messages.state import ProjectorScreen
from .table import Table
from .viewer import Viewer


class ProjectorTable(Table):
    """The dice are those of the sheet's route. With none, it waits for a roll."""

    def __init__(self, dice: Dice, sheet: Sheet | None) -> None:
        super().__init__()
        self.dice, self.sheet = dice, sheet
        self._rolls = 0
        self._count = len(dice) or DICE_COUNT
        self._found = frozenset[Calculation]()

    def pose(self, dice: Dice, sheet: Sheet | None) -> None:
        self.dice, self.sheet, self._found = dice, sheet, frozenset()
        self._count = len(dice) or self._count
        for viewer in self.viewers:
            viewer.revealed = 0
        # Keep the revision, so that a tap on Roll that is on its way isn't stale.
        self.changed(on_screen=False)

    def screen(self, viewer: Viewer) -> ProjectorScreen:
        sheet, waiting = self.sheet or Sheet(), self.waits_for_coach(viewer)
        coached = self.needs_coach(viewer) and not waiting
        known = self._found if viewer.hints == "ask" else None
        hints = ways_to_use(sheet, self.dice, range(len(self.dice)), coached=coached, known=known)
        if waiting or not self.dice:
            hints = {**hints, "footer": note("coach_loading" if self.dice else "ways_empty")}
        return {
            "kind": "projector",
            "count": self._count,
            "faces": sorted(set(sheet.route.faces)),
            "signs": signs_of(sheet.route),
            "rolls": self._rolls,
            "sheet": sheet_view(self.sheet) if self.sheet else None,
            "hints": at_level(hints, viewer.hints, viewer.revealed, known),
        }

    def needs_coach(self, viewer: Viewer) -> bool:
        return viewer.hints == "best"

    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        if command["do"] == "roll" and viewer.plays:
            self._rolls += 1
            self.revision += 1
            faces = (self.sheet or Sheet()).route.faces
            self.pose(dice_of_turn(seed_or_random(), 0, self._count, faces), self.sheet)
        elif command["do"] == "show" and viewer.plays:
            shown = Calculation(tuple(command["terms"]), tuple(command["signs"]))
            if without(self.dice, shown.terms) is None or len(shown.signs) != len(shown.terms) - 1:
                raise Refusal("That is no calculation of these dice.")
            self._found |= {shown.in_order}
            self.changed()
        elif command["do"] == "reveal":
            viewer.reveal()
        else:
            raise Refusal(f"{command['do']!r} is not possible here.")
