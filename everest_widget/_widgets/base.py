"""What all our widgets add to anywidget: clear errors, guarded traits, and whole exports."""

import json
import os
from pathlib import Path
from typing import Any

import anywidget
from traitlets import TraitError, Unicode

from .traits import SettingError

_STATIC = Path(__file__).parent.parent / "static"


def static(name: str) -> str:
    """Text and not a path: anywidget would watch a path, and hold on to every widget made."""
    return (_STATIC / name).read_text(encoding="utf-8")


class Widget(anywidget.AnyWidget):
    _id = Unicode(read_only=True, help="Its `model_id`, for the front end.").tag(sync=True)

    def __init__(self, **kwargs: Any) -> None:
        self._check_keywords(kwargs)
        self.set_trait("_id", kwargs.setdefault("model_id", os.urandom(16).hex()))
        super().__init__(**kwargs)
        # A layout is a widget too, which ipywidgets keeps until it is closed.
        self._own_layout = None if self.layout is kwargs.get("layout") else self.layout

    def _check_keywords(self, kwargs: dict[str, Any]) -> None:
        """Raise for a misspelt keyword, which traitlets only warns about."""
        for name in kwargs:
            if name != "model_id" and not self._is_settable(name):
                raise TypeError(f"{type(self).__name__} has no keyword argument {name!r}.")

    def __setattr__(self, name: str, value: object) -> None:
        try:
            super().__setattr__(name, value)
        except TraitError as error:
            raise SettingError(str(error)) from None

    def _is_settable(self, name: str) -> bool:
        trait = self.traits().get(name)
        return trait is not None and not (trait.read_only or name.startswith("_"))

    def _browser_may_set(self, name: str) -> bool:
        return self._is_settable(name)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take what the browser may set, and put the rest back. `read_only` doesn't stop it."""
        written = [name for name in sync_data if name in self.keys]
        try:
            super().set_state(
                {name: sync_data[name] for name in filter(self._browser_may_set, written)}
            )
        finally:
            # The round trip turns tuples into lists, as in the browser's data.
            ours = json.loads(json.dumps(self.get_state(written)))
            self.send_state([name for name in written if ours[name] != sync_data[name]])

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        """With the defaults too. An export would drop them, and our script is one of them."""
        return super().get_state(key)

    def close(self) -> None:
        """Remove the widget from the page."""
        if self.comm is not None and self._own_layout:
            self._own_layout.close()
        super().close()


class WidgetWithPicture(Widget):
    def _picture(self) -> str:
        """Plain HTML, for wherever the widget can't be drawn."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._picture()}, metadata
