"""Errors that a teacher can meet, and so must be told about in her own language."""

from typing import TypeVar

from ._keys import TeacherKey
from ._words import words

E = TypeVar("E", bound="TeacherError")


class TeacherError(ValueError):
    """Its message is in English until `in_language` is called. A value may be another of these."""

    def __init__(self, key: TeacherKey, /, **values: object) -> None:
        self.key, self.values = key, values
        super().__init__(self.text("en"))

    def text(self, language: str) -> str:
        values = {
            name: value.text(language) if isinstance(value, TeacherError) else value
            for name, value in self.values.items()
        }
        return str(words(language, "teacher")[self.key]).format(**values)

    def in_language(self: E, language: str) -> E:
        self.args = (self.text(language),)
        return self


class ResourceError(TeacherError, OSError):
    """The class's file, or the port or address of its lesson, can't be used."""
