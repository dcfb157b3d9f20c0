"""Putting a backup in the database's place, all at once or not at all.

The backup is made ready where no server can see it: in a draft file on SQLite, and in an open
transaction on PostgreSQL. One commit then replaces the data, so a kill at any moment is safe.
"""

import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import takewhile
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError, OperationalError, connection, transaction
from django.utils import timezone

from table.ops import backups, database, disk, folder

_RUNNING = "A server is using the database. Stop every server first."


def restore(file: Path, make_ready: Callable[[], None]) -> Path | str | None:
    """`make_ready` sees the backup as the database. Returns where the old one is kept, if any."""
    try:
        kind = backups.kind_of(file)
        if kind is None:
            raise CommandError("It is not a backup.")
        if kind != connection.display_name:
            raise CommandError(f"It is from {kind}, and this site uses {connection.display_name}.")
        folder.claim(settings.DATA_DIR)
        return (_restore_sqlite if kind == "SQLite" else _restore_postgresql)(file, make_ready)
    except ImproperlyConfigured:
        reason = _RUNNING
    except CommandError as error:
        reason = str(error)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        reason = str(error).partition("\n")[0]  # PostgreSQL goes on to quote rows.
    raise CommandError(f"{file} was not restored. {reason}")


def _restore_sqlite(file: Path, make_ready: Callable[[], None]) -> Path | None:
    live = Path(connection.settings_dict["NAME"])
    with _draft() as draft:
        _copy(file, draft)
        if not backups.is_intact(draft):
            raise CommandError("It is damaged.")
        with _database_at(draft):
            make_ready()
        try:
            kept = _keep_a_copy()
        except (OperationalError, sqlite3.OperationalError):
            raise
        except (DatabaseError, sqlite3.DatabaseError):  # Too damaged to copy.
            kept = _move_aside(live)
        connection.close()
        _copy(draft, live)
    return kept


@contextmanager
def _draft() -> Iterator[Path]:
    drafts = settings.DATA_DIR / "restoring"
    shutil.rmtree(drafts, ignore_errors=True)  # Left by a restore that was killed.
    drafts.mkdir(mode=0o700)
    try:
        yield drafts / "draft.sqlite3"
    finally:
        shutil.rmtree(drafts)


@contextmanager
def _database_at(file: Path) -> Iterator[None]:
    usual = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = file
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = usual


def _copy(source: Path, target: Path) -> None:
    """One transaction on the target, which takes care of its write-ahead log as a rename cannot."""

    def give_up_if_locked(status: int, left: int, total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # Python would retry for ever.
            raise CommandError("Another program has the database locked.")

    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as reading,
        closing(sqlite3.connect(target)) as writing,
    ):
        writing.executescript(disk.DURABLE_SQLITE)
        reading.backup(writing, progress=give_up_if_locked)


def _move_aside(live: Path) -> Path:
    kept = backups.place_before("restore")
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{live}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    disk.flush_folder(kept.parent)
    live.touch(mode=0o600)
    disk.flush_folder(live.parent)
    return kept


def _restore_postgresql(file: Path, make_ready: Callable[[], None]) -> Path | str | None:
    with connection.cursor() as cursor:
        # A running server holds an advisory lock, and one that starts now waits for this one.
        cursor.execute("SELECT pg_advisory_lock(%s)", [database.UPGRADE_LOCK])
        cursor.execute(
            "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database"
            " WHERE locktype = 'advisory' AND granted AND pid <> pg_backend_pid()"
            " AND datname = current_database()"
        )
        if cursor.fetchone():
            raise CommandError(_RUNNING)
    try:
        copy, uncopied = _keep_a_copy(), False  # Now, because the transaction locks pg_dump out.
    except backups.DumpError:
        copy, uncopied = None, True
    with transaction.atomic():
        try:
            kept = _set_tables_aside() if uncopied else copy
            _load_archive(file)
            make_ready()
        except Exception:
            if copy:
                copy.unlink()
            raise
    return kept


def _load_archive(file: Path) -> None:
    """pg_restore would commit by itself, so it only writes the script, which is run here."""
    command = ["pg_restore", "--clean", "--if-exists", "--no-owner", "--no-acl", "--file=-"]
    with connection.cursor() as cursor, tempfile.TemporaryFile(dir=settings.DATA_DIR) as script:
        run = subprocess.run([*command, file.resolve()], stdout=script, stderr=subprocess.PIPE)
        if run.returncode:
            raise CommandError(" ".join(run.stderr.decode(errors="replace").split()))
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        script.seek(0)
        statements = b""
        for line in script:
            if line.startswith(b"COPY ") and line.endswith(b" FROM stdin;\n"):
                cursor.execute(statements.decode())
                statements = b""
                with connection.wrap_database_errors, cursor.copy(line) as copy:
                    for row in takewhile(lambda row: row != b"\\.\n", script):
                        copy.write(row)
            elif not line.startswith(b"\\"):  # Those lines are for psql.
                statements += line
        cursor.execute(statements.decode())
        cursor.execute("RESET ALL")  # The script empties the search path, among other settings.


def _set_tables_aside() -> str:
    schema = f"{backups.SET_ASIDE}{timezone.now():%Y%m%d_%H%M%S_%f}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE SCHEMA {schema}")
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"ALTER TABLE {connection.ops.quote_name(table)} SET SCHEMA {schema}")
    return f"the schema {schema} in the same database, since pg_dump could not copy it."


def _keep_a_copy() -> Path | None:
    """Unchecked, because a damaged database is worth keeping too."""
    if not connection.introspection.table_names():
        return None
    kept = backups.place_before("restore")
    with disk.draft_of(kept) as draft:
        backups.copy_to(draft)
    return kept
