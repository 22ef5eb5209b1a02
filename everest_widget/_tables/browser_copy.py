"""The saved file for the browser to keep, sent as edits so that a long game costs no more."""

import zlib
from typing import Any, cast

from .._keys import BoardKey
from .._rules.log import shared_start
from .._storage.file_format import SEPARATOR
from .._storage.records import file_name_of, sections_of
from .._words import words
from .current import Current
from .messages.parts import note
from .messages.state import CopyUpdate, Edit


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"


class BrowserCopy:
    """Remembers what one browser has been sent."""

    def __init__(self) -> None:
        self._serial = 0
        self._number = 0  # The `Current.number` of the record that was sent.
        self._sent: list[list[str]] = []
        self._wants_whole = False
        self._file_name = self._title = self._setting = self._language = ""

    def start_over(self) -> None:
        """The browser has missed an update, so the next one is the whole file."""
        self._wants_whole = True

    def next_update(
        self, current: Current[Any], record_id: str, language: str
    ) -> CopyUpdate | None:
        if not (record := current.record):
            return None
        sections, base = sections_of(record), self._serial
        is_new = current.number != self._number
        if is_new:
            self._sent, self._number = [[] for _ in sections], current.number
            # Send a checksum, since posed questions make the title long.
            self._title, self._setting = checksum(record.title), checksum(record.setting)
        if is_new or language != self._language:
            game = str(words(language, "board")[cast(BoardKey, record.game)])
            self._language, self._file_name = language, file_name_of(record, game)
        edits = [edit for n, lines in enumerate(sections) if (edit := self._edit(n, lines))]
        self._serial += bool(edits)  # Only for a change, since the browser stores only those.
        is_whole, self._wants_whole = is_new or self._wants_whole, False
        if is_whole:
            edits = [{"section": n, "keep": 0, "add": all_[:]} for n, all_ in enumerate(sections)]
        return {
            "id": record_id,
            "base": None if is_whole else base,
            "serial": self._serial,
            "edits": edits,
            "separator": SEPARATOR,
            "game": record.game,
            "players": list(record.names),
            "file_name": self._file_name,
            "title": self._title,
            "setting": self._setting,
            "progress": note(record.progress_key, number=record.progress),
            "played": record.was_played,
            "finished": record.is_over,
            "download_only": record.is_check and record.is_over,
            "untouched": current.is_untouched,
        }

    def _edit(self, section: int, lines: list[str]) -> Edit | None:
        sent = self._sent[section]
        if len(lines) == 1 and sent == lines:
            sent[0] = lines[0]  # The file's fixed parts are written anew each time.
        keep = shared_start(sent, lines)
        if keep == len(sent) == len(lines):
            return None
        sent[keep:] = added = lines[keep:]
        return {"section": section, "keep": keep, "add": added}
