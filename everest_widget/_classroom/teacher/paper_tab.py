"""What the teacher can print, and groups for a lesson with real dice."""

from ..._paper.page import page_html, preview_html
from ..._paper.sheets import PaperSheet, sheet_parts
from ..._practice.worksheet import Items, key_html, worksheet_html
from ..._rules.dice import seed_or_random
from ..._rules.route import ROUTES
from ..._words import words
from ..groups import make_groups
from ..home_page import home_page
from ..pupils import Pupil, Pupils
from .state import PaperView

_MOST_FACTS = 12


class PaperTab:
    def __init__(self) -> None:
        self.what, self.has_key = "sheets", True
        self._made: tuple[object, PaperView] | None = None
        self.draw_groups(2)

    def draw_groups(self, size: int) -> None:
        self._groups = (size, seed_or_random())

    def view(self, pupils: Pupils, language: str) -> PaperView:
        """A worksheet stays as it is while she looks at it, also if a lesson goes on."""
        version = (pupils, pupils.version, pupils.tasks.version, language)
        key = (version, self.what, self.has_key, self._groups)
        if not self._made or self._made[0] != key:
            self._made = (key, self._make(pupils, language))
        return self._made[1]

    def forget(self) -> None:
        self._made = None

    def _make(self, pupils: Pupils, language: str) -> PaperView:
        (size, seed), listed = self._groups, pupils.in_order(language)
        tasks = [(each.id, each.label) for each in pupils.tasks.all() if not each.is_removed]
        what = self.what if self.what in ("missed", "home", *dict(tasks)) else "sheets"
        if what == "sheets":
            parts = sheet_parts([PaperSheet(p.name, ROUTES[p.route], p.language) for p in listed])
        elif what == "home":
            parts = [home_page(pupil, pupils.learning.of(pupil.id).knowledge) for pupil in listed]
        else:
            parts = self._worksheets(what, pupils, listed, language)
        return {
            "what": what,
            "has_key": self.has_key,
            "tasks": tasks,
            "size": size,
            "groups": list(map(list, make_groups([p.name for p in listed], size=size, seed=seed))),
            "preview": preview_html(parts, language) if parts else "",
            "page": page_html(parts, language),
        }

    def _worksheets(
        self, what: str, pupils: Pupils, listed: list[Pupil], language: str
    ) -> list[str]:
        keys: list[tuple[str, Items]]
        if what == "missed":
            missed = {
                p: [
                    each.question
                    for each in pupils.learning.of(p.id).knowledge.to_practise()[:_MOST_FACTS]
                ]
                for p in listed
            }
            keys = [(pupil.name, items) for pupil, items in missed.items() if items]
            parts = [
                worksheet_html(p.name, words(p.language, "paper")["to_practise"], items, p.language)
                for p, items in missed.items()
                if items
            ]
        else:
            task = pupils.tasks[what]
            keys = [(task.name, task.items)]
            parts = [worksheet_html(p.name, task.name, task.items, p.language) for p in listed]
        return [*parts, key_html(keys, language)] if parts and self.has_key else parts
