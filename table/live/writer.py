"""The one thread that writes for the sockets. Whatever is waiting is committed together."""

import asyncio
import os
import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.db import Error, OperationalError, connection

from table.models import Table
from table.play import Outcome, Queued, play_together, unsaved
from table.ritual.state import State
from table.store import sql

T = TypeVar("T")

# On PostgreSQL a server is alive for as long as it holds the advisory lock (this, its id).
_SERVERS = 0xBACC


class Writer:
    def __init__(self) -> None:
        self.server = secrets.randbelow(2**31 - 1) + 1
        self._thread = ThreadPoolExecutor(1, "writer")
        self._file: int | None = None

    def play(
        self, batch: Sequence[Queued], known: Mapping[int, State]
    ) -> "asyncio.Future[list[Outcome]]":
        return self._run(lambda: self._play(batch, known))

    def versions(self, tables: Collection[int]) -> "asyncio.Future[dict[int, int]]":
        return self._run(lambda: self._ask(lambda: _versions(tables)))

    def attended_podiums(self) -> "asyncio.Future[dict[int, list[int]]]":
        """Clubs' finished tables that are still open, each with the servers said to be there."""
        return self._run(lambda: self._ask(_attended_podiums))

    async def dead_among(self, servers: Collection[int]) -> frozenset[int]:
        others = frozenset(servers) - {self.server}
        return others - await self._run(lambda: self._ask(self._living)) if others else others

    def _run(self, job: Callable[[], T]) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._thread, job)

    def _play(self, batch: Sequence[Queued], known: Mapping[int, State]) -> list[Outcome]:
        try:
            return self._ask(lambda: play_together(batch, known))
        except Exception as error:  # Whatever it is, every move must get an answer.
            return unsaved(batch, error)

    def _ask(self, question: Callable[[], T]) -> T:
        try:
            self._connect()
            return question()
        finally:
            with suppress(Error):
                connection.close_if_unusable_or_obsolete()

    def _connect(self) -> None:
        """No request cycle looks after this thread's connection: it stays open until it fails."""
        if connection.connection is None:
            connection.ensure_connection()
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SET lock_timeout = '5s'")
                    cursor.execute("SELECT pg_advisory_lock(%s, %s)", [_SERVERS, self.server])
            connection.close_at = None
            self._file = _sqlite_file()
        elif self._file != _sqlite_file():
            # SQLite would go on committing to a file that nobody can open again.
            raise OperationalError("its file was deleted, moved or replaced")

    def _living(self) -> set[int]:
        if connection.vendor != "postgresql":
            return {self.server}  # An SQLite data folder has one server at a time.
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND classid = %s",
                [_SERVERS],
            )
            return {server for (server,) in cursor.fetchall()}


def _versions(tables: Collection[int]) -> dict[int, int]:
    return sql.versions(Table, list(tables), lock=False) if tables else {}


def _attended_podiums() -> dict[int, list[int]]:
    podiums = Table.objects.filter(closed_at=None, finished_at__isnull=False, club__isnull=False)
    rows = podiums.values_list("id", "attendance")
    return {table: [int(server) for server in servers] for table, servers in rows if servers}


def _sqlite_file() -> int | None:
    if connection.vendor != "sqlite":
        return None
    try:
        return os.stat(connection.settings_dict["NAME"]).st_ino
    except OSError:
        return None
