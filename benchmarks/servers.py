"""The servers under test, each a process of its own on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import playwright

from benchmarks.visitor import SECRET_KEY
from tests.services import free_port

ROOT = Path(__file__).resolve().parents[1]
BACCARAT = [sys.executable, "-c", "from baccarat_site.cli import main; main()"]
NODE = Path(playwright.__path__[0], "driver", "node")  # Current, whatever the system has.


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


def environment(folder: Path, **extra: str) -> dict[str, str]:
    """For a site in `folder`, with nothing of any real site that this shell is set up for."""
    real = ("BACCARAT_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(real)}
    ours = {"BACCARAT_DATA_DIR": str(folder), "BACCARAT_RATE_LIMITS": "0", "SECRET_KEY": SECRET_KEY}
    return inherited | ours | extra


@contextmanager
def baccarat(folder: Path, **extra: str) -> Iterator[Server]:
    port = free_port()
    serve = [*BACCARAT, "serve", "--port", str(port)]
    with _serving(serve, port, environment(folder, **extra)) as server:
        yield server


@contextmanager
def boardgame_io(folder: Path | None) -> Iterator[Server]:
    """With flat-file storage in `folder`, or else in memory."""
    port = free_port()
    serve = [str(NODE), "benchmarks/boardgame-io.js", str(port), str(folder or "")]
    with _serving(serve, port, {"NODE_ENV": "production"}) as server:
        yield server


@contextmanager
def _serving(command: Sequence[str], port: int, env: dict[str, str]) -> Iterator[Server]:
    """It ends by SIGKILL, so whatever is in its database afterwards had been committed."""
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + 120
            while not _listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise ConnectionError("The server did not start.")
                time.sleep(0.01)
            yield Server(port, process.pid)
        finally:
            process.kill()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
