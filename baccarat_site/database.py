"""Copying the database and bringing it up to date, on SQLite and PostgreSQL alike."""

import logging
import os
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

logger = logging.getLogger(__name__)

UPGRADE_LOCK = 0xBACCA7


def upgrade() -> None:
    """Apply the migrations that are due, after backing up whatever is there."""
    try:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:  # Servers that start together take turns.
                cursor.execute("SELECT pg_advisory_lock(%s)", [UPGRADE_LOCK])
        executor = MigrationExecutor(connection)
        refuse_newer(executor)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if executor.loader.applied_migrations:
            copy = settings.DATA_DIR / "backups" / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}"
            back_up(copy)
            logger.info("Upgrading the database. The old one is saved as %s", copy)
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    finally:
        connection.close()  # This also lets go of the lock.


def refuse_newer(executor: MigrationExecutor) -> None:
    loader = executor.loader
    unknown = sorted(set(loader.applied_migrations) - set(loader.disk_migrations))
    if unknown:
        raise CommandError(
            f"This database is from a newer release (it has {'.'.join(unknown[-1])}). "
            "Install that release, or restore a backup made before it."
        )


def back_up(target: Path) -> None:
    """Write a consistent copy, even during play: an SQLite file, or a pg_dump archive."""
    draft = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        (_copy_sqlite if connection.vendor == "sqlite" else _dump_postgresql)(draft)
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot back up the database to {target}: {error}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_sqlite(target: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.


def _dump_postgresql(target: Path) -> None:
    # Django's arguments for psql suit pg_dump too, and keep the password off the command line.
    (_, *arguments), secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, ["--format=custom", f"--file={target}"]
    )
    dump = subprocess.run(
        ["pg_dump", *arguments], env=os.environ | (secrets or {}), capture_output=True, text=True
    )
    if dump.returncode:
        raise OSError(" ".join(dump.stderr.split()))
