"""Making a backup and knowing one: an SQLite file, or a pg_dump archive."""

import os
import sqlite3
import subprocess
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from table.ops import disk

# On PostgreSQL, a restore leaves tables that are too damaged to dump in a schema named like this.
SET_ASIDE = "before_restore_"

_SIGNATURES = {"SQLite": b"SQLite format 3\0", "PostgreSQL": b"PGDMP"}
_OUR_TABLE = "table_shoesecret"  # Every release has it, and no other program.


class DumpError(OSError):
    """pg_dump ran, and gave up."""


def back_up(target: Path, check: Callable[[], None] = lambda: None) -> None:
    """The copy takes its name only once it is known to be intact, and `check` has not objected."""
    try:
        with disk.draft_of(target) as draft:
            copy_to(draft)
            if not (is_intact(draft) if connection.vendor == "sqlite" else _no_row_is_orphaned()):
                raise CommandError("It is damaged. Restore an earlier backup.")
            check()
    except (CommandError, OSError, sqlite3.Error, DatabaseError) as error:
        reason = str(error).partition("\n")[0]  # PostgreSQL goes on to quote rows.
        raise CommandError(f"Cannot back up the database to {target}: {reason}") from None


def place_before(event: str) -> Path:
    """A new name in the data folder, for the copy made before an upgrade or a restore."""
    folder: Path = settings.DATA_DIR / "backups"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise CommandError(f"Cannot back up the database to {folder}: {error.strerror}.") from None
    disk.flush_folder(settings.DATA_DIR)
    return folder / f"before-{event}-{timezone.now():%Y%m%d-%H%M%S-%f}"


def copy_to(target: Path) -> None:
    """The database as of one moment, even during play, and with any damage that it has."""
    (_copy_sqlite if connection.vendor == "sqlite" else _dump_postgresql)(target)


def _copy_sqlite(target: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.


def _dump_postgresql(target: Path) -> None:
    options = ["--format=custom", f"--file={target}", f"--exclude-schema={SET_ASIDE}*"]
    # Django's arguments for psql suit pg_dump too, and keep the password off the command line.
    (_, *arguments), secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, options
    )
    dump = subprocess.run(
        ["pg_dump", *arguments], env=os.environ | (secrets or {}), capture_output=True, text=True
    )
    if dump.returncode:
        raise DumpError(" ".join(dump.stderr.split()))


def is_intact(file: Path) -> bool:
    """Of an SQLite file that nothing has open."""
    with _reading(file) as database:
        try:
            sound = database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            return sound and not database.execute("PRAGMA foreign_key_check").fetchone()
        except sqlite3.DatabaseError:
            return False


def _no_row_is_orphaned() -> bool:
    """PostgreSQL takes a zeroed page for an empty one, so pg_dump writes an archive that cannot be
    loaded and says nothing. Loading it would take a second database, so its source is checked."""
    quote, introspection = connection.ops.quote_name, connection.introspection
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_indexonlyscan = off")  # An index remembers lost rows.
        for table in introspection.table_names(cursor):
            for column, (key, parent) in introspection.get_relations(cursor, table).items():
                cursor.execute(
                    f"SELECT 1 FROM {quote(table)} child WHERE {quote(column)} IS NOT NULL"
                    f" AND NOT EXISTS (SELECT 1 FROM {quote(parent)} parent"
                    f" WHERE parent.{quote(key)} = child.{quote(column)}) LIMIT 1"
                )
                if cursor.fetchone():
                    return False
    return True


def kind_of(file: Path) -> str | None:
    """The database that wrote this file, going by its first bytes."""
    start = _header(file)
    return next((kind for kind, mark in _SIGNATURES.items() if start.startswith(mark)), None)


def is_backup(file: Path) -> bool:
    """Whether it holds a baccarat site's tables, and is not a database that a site has run on."""
    try:
        match kind_of(file):
            case "SQLite" if not _keeps_a_log(file):
                with _reading(file) as database:
                    return (_OUR_TABLE,) in database.execute("SELECT name FROM sqlite_master")
            case "PostgreSQL":
                contents = subprocess.run(["pg_restore", "--list", file], capture_output=True)
                return _OUR_TABLE.encode() in contents.stdout.split()
    except (sqlite3.Error, FileNotFoundError):  # It is unreadable, or there is no pg_restore.
        pass
    return False


def _keeps_a_log(file: Path) -> bool:
    """A site's database is in WAL mode, which SQLite notes in its header. A backup never is."""
    return _header(file)[18:20] == b"\2\2"


def _header(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(20)


def _reading(file: Path) -> closing[sqlite3.Connection]:
    """It takes no lock, and leaves no file beside this one."""
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro&immutable=1", uri=True))
