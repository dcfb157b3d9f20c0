"""The private data folder: its secret key, and the lock that keeps it to one server."""

import os
import secrets
import sqlite3
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_dir

from table.ops import disk


def locate(chosen: str) -> Path:
    """The full path of the folder that was chosen, or else of this user's own."""
    try:
        return Path(chosen or user_data_dir("baccarat-table", False)).expanduser().resolve()
    except RuntimeError:  # An unknown ~user, or a loop of links.
        raise _unusable(chosen, "there is no such place") from None


def prepare(folder: Path) -> str:
    """Make the folder and its secret key if they are missing, and return the key."""
    key_file = folder / "secret-key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "setup.lock"):
            if not (key_file.exists() and key_file.read_text().strip()):
                with disk.draft_of(key_file) as draft:
                    draft.write_text(secrets.token_urlsafe(50))
            # SQLite gives its journal the mode of the database, which holds the live shoes.
            database = sqlite_file(folder)
            if not database.exists():
                database.touch(mode=0o600)
            return key_file.read_text().strip()
    except FileExistsError:
        raise _unusable(folder, "it is a file") from None
    except OSError as error:
        raise _unusable(folder, error.strerror) from None


def _unusable(folder: Path | str, why: str | None) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot write to the data folder {folder} ({why}). Choose another with --data-dir."
    )


def sqlite_file(folder: Path) -> Path:
    return folder / "baccarat.sqlite3"


def is_a_sites_own(file: Path) -> bool:
    """Whether it is, or would pass for, the database or a lock in any site's data folder."""
    folder = file.parent
    in_use = folder == settings.DATA_DIR or (folder / "setup.lock").exists()
    return in_use and file.name.startswith((sqlite_file(folder).name, "setup.lock", "server.lock"))


class ExistingDatabase(sqlite3.Connection):
    """If the file goes missing, SQLite would make an empty one and discard the old one's log."""

    def __init__(self, database: str | Path, **options: Any) -> None:
        super().__init__(f"{Path(database).absolute().as_uri()}?mode=rw", **options)


def address_file(folder: Path) -> Path:
    return folder / "address"


def served_origin() -> str:
    """For a command that prints a link: the address it was given, or else the last served."""
    told = any(f"BACCARAT_{name}" in os.environ for name in ("URL", "LAN", "HOST", "PORT"))
    file = address_file(settings.DATA_DIR)
    return str(settings.ORIGINS[0]) if told or not file.exists() else file.read_text()


@cache
def claim(folder: Path) -> BaseFileLock:
    """Hold the folder until this process ends, however it ends."""
    lock = FileLock(folder / "server.lock", blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise ImproperlyConfigured(
            f"Another server is already using the data folder {folder}. "
            "Stop it, or choose another folder with --data-dir."
        ) from None
    return lock
