"""Giving a class's database today's schema. The caller has begun a transaction."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path
from time import time_ns
from typing import Any

VERSION = 2
APPLICATION_ID = int.from_bytes(b"EVRS", "big")
# What reading a stored state raises, if that state is damaged.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


def create(db: sqlite3.Connection) -> None:
    schema = Path(__file__).with_name("class_schema.sql").read_text(encoding="utf-8")
    for statement in schema.split(";\n"):  # `executescript` would commit.
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def from_version_1(db: sqlite3.Connection) -> None:
    running = db.execute("SELECT kind, id, state FROM running").fetchall()
    for name in ("tries_by_lesson", "tries_by_fact"):
        db.execute(f"DROP INDEX {name}")
    for name in ("tries", "seats"):
        db.execute(f"ALTER TABLE {name} RENAME TO old_{name}")
    db.execute("ALTER TABLE pupils ADD COLUMN is_placed INTEGER NOT NULL DEFAULT 1")
    db.execute("ALTER TABLE pupils ADD COLUMN login TEXT NOT NULL DEFAULT ''")
    create(db)
    db.execute(
        "INSERT INTO tries SELECT rowid, id, record, 0, turn, made_by, pupil, lesson,"
        " CASE WHEN has_time THEN time END, min(time, ?), question, fact, answer, is_right,"
        " is_shown, counts, NULL, NULL, NULL, NULL, NULL FROM old_tries",
        (time_ns() // 10**6,),
    )
    db.execute(
        "INSERT INTO seats SELECT record || '-' || made_by, record, made_by, is_practice, routes,"
        " unused, NULL FROM old_seats"
    )
    for kind, key, text in running:
        with suppress(*UNREADABLE):  # Opening the class then sets it aside.
            state = json.loads(text)
            if kind == "table":
                _upgrade_table(db, key, state)
            elif kind == "device":
                del state["load"], state["done"]
                (state["reply"] or {}).pop("note", None)
                state |= {"claims": [], "mistaken": None, "is_reviewing": False}
            else:
                state["address"]["host"] = state["address"]["ip"]
                state["task"] = ""
            sql = "UPDATE running SET state = ? WHERE kind = ? AND id = ?"
            db.execute(sql, (json.dumps(state), kind, key))
    for name in ("old_tries", "old_seats", "actions"):
        db.execute(f"DROP TABLE {name}")


def _upgrade_table(db: sqlite3.Connection, key: str, state: dict[str, Any]) -> None:
    rows = db.execute("SELECT action FROM actions WHERE record = ? ORDER BY number", (key,))
    actions = [json.loads(action) for (action,) in rows]
    ends = [at for at, action in enumerate(actions) if action == ["end_turn"]]
    for turn in state.pop("skipped"):
        if turn < len(ends):  # It may have been undone.
            actions[ends[turn]] = ["skip"]
    pupils = state["seats"]
    seats = [{"pupil": each or 0, "record": key, "number": at} for at, each in enumerate(pupils)]
    state |= {"seats": seats, "actions": actions, "aside": None, "wants_again": []}
    for at, pupil in enumerate(pupils):
        sql = "UPDATE tries SET seat = ?, turn = turn / ? WHERE record = ? AND made_by = ?"
        db.execute(sql, (at, len(pupils), key, pupil))
        sql = "UPDATE seats SET id = ? WHERE record = ? AND made_by = ?"
        db.execute(sql, (f"{key}/{at}", key, pupil))
