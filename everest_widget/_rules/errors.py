"""Errors that a child can cause, and so must be told about in their own language."""

from __future__ import annotations  # Without this, help() would list every key.

from typing import Any

from .._keys import BoardKey


class Refusal(ValueError):
    """The message is for a programmer. `key` and `values` word it for a child, from `locales/`."""

    def __init__(self, message: str, key: BoardKey = "not_now", **values: Any) -> None:
        super().__init__(message)
        self.key = key
        self.values = values


class IllegalMoveError(Refusal):
    """The rules don't allow this move now. The game is left unchanged."""

    __module__ = "everest_widget"
