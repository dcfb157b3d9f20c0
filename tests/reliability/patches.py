"""Changes to the product for one run of a command: `baccarat(..., patch=patches.watch_the_disk)`.

Usage: python -m tests.reliability.patches PATCH COMMAND [options]

Each runs before Django is set up, and imports for itself whatever is slow to load.
"""

import functools
import os
import signal
import sqlite3
import stat
import sys
from pathlib import Path

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created


def _die(*anything):
    os.kill(os.getpid(), signal.SIGKILL)


def die_while_ending_a_shoe():
    from table.ritual.shoe import life

    life.change_shoe = _die


def die_while_saving_the_old_data():
    Path.replace = _die


def die_half_way_through_the_last_step():
    class Dying(sqlite3.Connection):
        def backup(self, target, **options):
            if target.execute("PRAGMA database_list").fetchone()[2].endswith("baccarat.sqlite3"):
                options = {"pages": 20, "progress": _die}
            super().backup(target, **options)

    sqlite3.connect = functools.partial(sqlite3.connect, factory=Dying)
    if "DATABASE_URL" in os.environ:
        BaseDatabaseWrapper.commit = _die


def watch_the_disk():
    fsync, replace = os.fsync, os.replace

    def watched_fsync(file):
        print("flush", "folder" if stat.S_ISDIR(os.fstat(file).st_mode) else "file")
        fsync(file)

    def watched_replace(*names):
        print("rename")
        replace(*names)

    os.fsync, os.replace = watched_fsync, watched_replace


def show_pragmas():
    def show(connection, **details):
        for pragma in ("synchronous", "fullfsync", "checkpoint_fullfsync"):
            print(connection.connection.execute(f"PRAGMA {pragma}").fetchone()[0])

    connection_created.connect(show, weak=False)


def stop_short_of_serving():
    from daphne.server import Server

    Server.run = lambda self: None


def as_in_a_terminal():
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def as_under_nohup():
    signal.signal(signal.SIGHUP, signal.SIG_IGN)


def keep_open_bets_in_memory():
    """Its books balance, since every bet is written at the result. Until then a kill loses them."""
    from table.ops import database

    upgrade = database.upgrade

    def spoil_and_upgrade():
        from table.store import rows

        honest = rows.bet_rows
        rows.bet_rows = lambda table, coup, seat: honest(table, coup, seat) if coup.nets else []
        upgrade()

    database.upgrade = spoil_and_upgrade


if __name__ == "__main__":
    globals()[sys.argv.pop(1)]()

    from baccarat_site.cli import main

    main()
