"""Writing a file so that a power cut leaves the old one or the new one, whole."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp

# On macOS a plain fsync stops at the drive's cache. Elsewhere the last two change nothing.
DURABLE_SQLITE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty private file, which takes the target's name unless the block raises."""
    descriptor, name = mkstemp(".partial", "baccarat-", target.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        _flush(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    flush_folder(target.parent)


def flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Not every file system can.
        _flush(folder)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # A network drive may not know it.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
