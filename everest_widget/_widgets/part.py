"""What the dice and the sheet share. They hold no rule, and so need no table."""

from typing import Any

from traitlets import Dict

from .._keys import BoardKey
from .._words import words
from .base import Widget


def english(*keys: BoardKey) -> "Dict[str, Any]":
    """A trait with only the sentences that a part needs, which are for screen readers."""
    sentences = {key: words("en", "board")[key] for key in keys}
    chosen = {"language": "en", "locales": ["en"], "sentences": sentences, "languages": []}
    return Dict(default_value=chosen, help="Its sentences.").tag(sync=True)


class Part(Widget):
    def _picture(self) -> str:
        """Plain HTML, for wherever the widget can't be drawn."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._picture()}, metadata
