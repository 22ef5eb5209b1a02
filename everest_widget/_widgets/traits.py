"""What the traits of several widgets share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from traitlets import Dict, Enum, TraitError

from .._keys import BoardKey
from .._rules.checks import sequence
from .._rules.dice import HIGHEST_FACE, Dice, check_dice
from .._rules.move import example_roll
from .._rules.route import CLASSIC, Route, SavedRoute, saved_route
from .._rules.sheet import Sheet, loaded_sheet
from .._shapes import check_shape
from .._tables.messages.parts import SheetView, sheet_view
from .._tables.viewer import HINT_LEVELS
from .._words import words

# As a default argument, this means the example roll of whichever route is in use.
ANY_FACE = range(1, HIGHEST_FACE + 1)  # On any route.
USUAL_DICE = example_roll(CLASSIC)


class SettingError(TraitError, ValueError):
    """Traitlets expects a `TraitError`, and the rest of this package raises `ValueError`."""


@contextmanager
def as_setting_error() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:
        raise SettingError(str(error)) from None


def hint_level() -> "Enum[str]":
    about = "The hint panel: 'all', 'ask' (hide the answers), 'reveal', 'best' or 'off'."
    return Enum(HINT_LEVELS, "all", help=about)


def dice_or_none(dice: object, faces: Sequence[int]) -> Dice | None:
    """No dice at all is `None`, as on a board between two rolls."""
    with as_setting_error():
        given = () if dice is None else sequence(dice, "The dice", "[2, 3, 5]")
        return check_dice(given, faces=faces) if given else None


def english(*keys: BoardKey) -> "Dict[str, Any]":
    """A trait with only the sentences that a part needs, which are for screen readers."""
    sentences = {key: words("en", "board")[key] for key in keys}
    chosen = {"language": "en", "locales": ["en"], "sentences": sentences, "languages": []}
    return Dict(default_value=chosen, help="Its sentences.").tag(sync=True)


class _SyncedSheet(SheetView):
    route: SavedRoute


def _sheet_to_json(sheet: Sheet | None, widget: object) -> _SyncedSheet | None:
    return {**sheet_view(sheet), "route": saved_route(sheet.route)} if sheet else None


def _sheet_from_json(synced: Any, widget: object) -> Sheet | None:
    with as_setting_error():
        check_shape(synced, _SyncedSheet | None, "sheet")
        return synced and loaded_sheet(synced["open"], Route(**synced["route"]), "sheet.open")


SHEET_AS_JSON = {"to_json": _sheet_to_json, "from_json": _sheet_from_json}
