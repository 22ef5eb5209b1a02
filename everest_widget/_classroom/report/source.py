"""What a report is made from: a store of tries, which is its own, and the pupils in it."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from ..._keys import ReportKey
from ..._storage.class_file import naming_errors, temporary_class
from ..._storage.class_versions import UNREADABLE
from ..._teacher_error import ResourceError
from ..._words import words
from ..hand_ins.hand_ins import Counts, HandIns
from ..hand_ins.sources import Unusable, files_in
from ..pupils import Pupils
from ..tries import Tries


class Source(NamedTuple):
    tries: Tries
    names: dict[
        int, str
    ]  # By id in the store. A pupil may have several, and has their tries under the first.
    counts: Counts
    skipped: Sequence[tuple[str, ReportKey]] = ()  # A file's name, and why.
    namesakes: Sequence[str] = ()  # The names that more than one pupil has.


def read_source(path: Path) -> Source:
    if not path.is_file() or path.suffix.lower() == ".zip":
        return _read_folder(path)
    try:
        return _read_class(path)
    except ResourceError as error:
        if error.key != "class_foreign":
            raise
        raise NotADirectoryError(f"{path} is no folder, zip or class database.") from None


def _read_folder(path: Path) -> Source:
    with ExitStack() as unless_it_works:
        hand_ins = unless_it_works.enter_context(closing(HandIns()))
        try:
            for file in files_in(path):
                hand_ins.add(file)
        except Unusable as error:
            cause = words("en", "report")[error.key].format(file=path)
            raise ValueError(f"{cause} Give a folder, or a zip of one.") from None
        unless_it_works.pop_all()
    pupils = hand_ins.pupils()
    names = {part.id: str(who) for who, parts in pupils.items() for part in parts}
    hand_ins.tries.db.run_many(
        "UPDATE tries SET pupil = ? WHERE pupil = ?",
        ((parts[0].id, part.id) for parts in pupils.values() for part in parts[1:]),
    )
    namesakes = sorted({who.name for who in pupils if who.place})
    return Source(hand_ins.tries, names, hand_ins.counts(), hand_ins.skipped, namesakes)


def _read_class(path: Path) -> Source:
    """Removed pupils are left out."""
    db = temporary_class(copy_of=path.resolve())
    try:
        with naming_errors(path.name):
            pupils = Pupils(db)
            seats = db.run("SELECT DISTINCT made_by, record, is_practice FROM seats")
            names = {each.id: each.name for each in pupils}
            names |= {each: owner.name for each in pupils.all if (owner := pupils.owner(each))}
            records = {record: is_practice for who, record, is_practice in seats if who in names}
    except UNREADABLE as error:
        db.close()
        raise ResourceError("class_damaged", file=path.name) from error
    practice = sum(records.values())
    return Source(pupils.tries, names, Counts(len(records) - practice, practice))
