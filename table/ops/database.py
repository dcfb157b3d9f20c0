"""Bringing the database up to date, on SQLite and PostgreSQL alike, and putting it away."""

import logging

from django.core.management import CommandError, call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from table.ops import backups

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
            copy = backups.place_before("upgrade")
            backups.back_up(copy)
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


def is_current() -> bool:
    """Whether it has this release's migrations, and no others."""
    loader = MigrationExecutor(connection).loader
    return set(loader.applied_migrations) == set(loader.disk_migrations)


def checkpoint() -> None:
    """Move SQLite's write-ahead log into the main file, so that a copy of that file is whole."""
    if connection.vendor != "sqlite":
        return
    try:
        with connection.cursor() as cursor:
            trouble = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] and "in use"
    except Error as error:
        trouble = str(error)
    finally:
        connection.close()
    if trouble:
        logger.warning("The latest play may be only in the database's -wal file: %s", trouble)
