"""Turns at SQLite's one write lock, among this process's threads.

SQLite has no queue: a waiting writer sleeps and tries again. The sockets' writer takes the lock
back as soon as it commits, so on a busy site a page's write would never find it free. Here, whoever
is waiting for the lock holds a turnstile that the next writer must pass.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

_turnstile = threading.Lock()
_TAKES_THE_LOCK = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")


def share_write_lock(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """A receiver for `connection_created`."""
    if connection.vendor == "sqlite" and _in_turn not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _in_turn)


def _in_turn(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
    connection = context["connection"]
    if connection.connection.in_transaction or not sql.startswith(_TAKES_THE_LOCK):
        return execute(sql, params, many, context)
    if not _turnstile.acquire(timeout=connection.settings_dict["OPTIONS"]["timeout"]):
        raise OperationalError("database is locked")
    try:
        return execute(sql, params, many, context)
    finally:
        _turnstile.release()
