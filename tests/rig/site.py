"""A test's handle on its own server."""

import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from multiprocessing import Pipe
from pathlib import Path

from tests.rig.client import Client
from tests.rig.control import Rig
from tests.services import free_port

ROOT = Path(__file__).resolve().parents[2]
OTHER_HOST = "table.test"  # For a browser that maps it to loopback: plain http, not localhost.


class Site:
    def __init__(self, environment, rig_folder, *flags):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.other_url = f"http://{OTHER_HOST}:{self.port}"
        self.data_dir = Path(environment["BACCARAT_DATA_DIR"])
        defaults = {"BACCARAT_RATE_LIMITS": "0", "BACCARAT_ORIGINS": self.other_url}
        self.environment = defaults | environment
        self.flags = flags
        self.now = time.time_ns() // 1_000_000
        self.process = None
        self.clients = []
        self._rig_folder = rig_folder
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        rig_folder.mkdir(exist_ok=True)
        (rig_folder / "next").touch()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()
        for client in self.clients:
            client.disconnect()
        print(self.log, file=sys.stderr)
        self._log.close()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def start(self):
        self._pipe, far_end = Pipe()
        with far_end:
            arguments = self._rig_folder, self.now, far_end.fileno(), "--port", self.port
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.rig.server", *map(str, arguments), *self.flags],
                cwd=ROOT,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                pass_fds=[far_end.fileno()],
            )
        try:
            self._pipe.recv()
        except EOFError:
            raise AssertionError(f"The server did not start:\n{self.log}") from None

    def kill(self, how=signal.SIGKILL):
        """Returns its exit status."""
        if self.process.poll() is None:
            with suppress(OSError, EOFError):
                self.now = self._order(Rig.tell_time)
            self.process.send_signal(how)
        status = self.process.wait(60)
        self._pipe.close()
        return status

    def restart(self):
        self.kill()
        self.start()

    def call(self, function, /, *arguments, **keywords):
        """Call a function in the server, off its event loop, and return its result.

        The server imports it by name, so it is the product's or a helper's: see inside.py.
        """
        return self._order(Rig.call, partial(function, *arguments, **keywords))

    def stack(self, cards):
        """The cards that every shoe cut from now on deals first: P, B, P, B, third cards, ..."""
        (self._rig_folder / "next").write_text(cards)

    def advance(self, seconds):
        """Move the clock on. One step falls due at most, since the next one's time starts then."""
        self._order(Rig.advance, round(seconds * 1000))

    def set_time(self, now):
        """Put the clock at that millisecond. Nothing falls due until the next `advance`."""
        self._order(Rig.set_time, now)

    def hurry(self, on=True):
        """Let the croupier and the practice players take no time. People's clocks stand still."""
        self._order(Rig.hurry, on)

    def client(self):
        self.clients.append(Client(self.url))
        return self.clients[-1]

    def table(self, *names, **settings):
        """Open a table and seat these people in order. The first is its host."""
        host = self.client().open_table(names[0])
        if settings:
            host.do("configure", **settings)
        people = [host, *(self.client().connect(host.code).sit(name) for name in names[1:])]
        for person in people:
            person.wait_for(lambda view: len(view["seats"]) == len(names))
        return people

    def _order(self, method, *arguments):
        self._pipe.send((method, *arguments))
        error, result, self.now = self._pipe.recv()
        assert error is None, error
        return result
