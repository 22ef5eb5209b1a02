"""What a class database holds, as if it had been handed in."""

import json
from collections import defaultdict
from contextlib import closing

from ..._rules.players import name_key
from ..._rules.route import Route
from ..._rules.tries import TryEntry
from ..._storage.class_file import ClassFile
from ..._storage.files import PathLike
from ..pupils import Pupils
from ..stored_tries import read_tries
from .hand_ins import Folder, HandIn, Unused


def read_class(path: PathLike) -> Folder:
    """Removed pupils are left out."""
    with closing(ClassFile(path, read_only=True)) as file, file.transaction():
        file.run("BEGIN")  # A lesson may be writing.
        pupils = Pupils(file)
        stored = list(read_tries(file))
        seats = file.run(
            "SELECT record, made_by, is_practice, routes, unused FROM seats"
        ).fetchall()
    tries: dict[str, list[TryEntry]] = defaultdict(list)
    for record, made_by, entry in stored:
        if pupil := pupils.owner(made_by):
            tries[record].append(entry._replace(player=name_key(pupil.name)))
    hand_ins: dict[str, HandIn] = {}
    for record, made_by, is_practice, routes, unused in seats:
        if pupil := pupils.owner(made_by):
            so_far = hand_ins.get(record)
            turns = (Unused(name_key(pupil.name), 0, None),) * unused
            hand_ins[record] = HandIn(
                setting=record,
                is_practice=bool(is_practice),
                pupils=(),
                routes=frozenset(Route(**route) for route in json.loads(routes)),
                actions=(),
                tries=tuple(tries[record]),
                repeats=frozenset(),
                unused=(so_far.unused if so_far else ()) + turns,
            )
    return Folder(list(hand_ins.values()), 0, [], [pupil.name for pupil in pupils])
