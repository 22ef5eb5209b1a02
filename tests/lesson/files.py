"""What the tests of the class's file share."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.support.server import free_port

SAMPLE = Path(__file__).with_name("samples") / "class-v1.sqlite"


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def run_and_die(path, sql):
    code = """import os, sqlite3, sys
(db := sqlite3.connect(sys.argv[1])).executescript(sys.argv[2])
os._exit(0)"""
    subprocess.run([sys.executable, "-c", code, path, sql], check=True)


def copy_sample(path, version=1):
    """With its lesson on a port that is free."""
    shutil.copy(SAMPLE.with_name(f"class-v{version}.sqlite"), path)
    with closing(sqlite3.connect(path)) as db, db:
        state = json.loads(db.execute("SELECT state FROM running WHERE id = ''").fetchone()[0])
        state["address"]["port"] = free_port()
        db.execute("UPDATE running SET state = ? WHERE id = ''", [json.dumps(state)])
