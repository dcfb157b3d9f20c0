"""The `baccarat` command as an operator runs it, and a look at the rows that it leaves."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tests.site.running import BACCARAT, run


def command_line(*arguments, patch=None):
    """`patch` is a function of patches.py that runs first, in the same process."""
    program = [sys.executable, "-m", patch.__module__, patch.__name__] if patch else BACCARAT
    return [*program, *map(str, arguments)]


def baccarat(environment, *arguments, patch=None):
    return run(command_line(*arguments, patch=patch), environment)


def query(environment, sql):
    """It cannot write to SQLite, so the next server still has a killed one's log to recover."""
    if "DATABASE_URL" in environment:
        import psycopg

        database = psycopg.connect(environment["DATABASE_URL"])
    else:
        file = Path(environment["BACCARAT_DATA_DIR"], "baccarat.sqlite3")
        database = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)
    with closing(database):
        return database.execute(sql).fetchall()


def change(file, sql):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(sql)
