"""A test's handle on its own server."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.rig.client import Client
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
        reading, writing = os.pipe()
        rig = [sys.executable, "-m", "tests.rig.server", self._rig_folder, self.now, writing]
        self.process = subprocess.Popen(
            [*map(str, rig), "--port", str(self.port), *self.flags],
            cwd=ROOT,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            text=True,
            pass_fds=[writing],
        )
        os.close(writing)
        self._answers = os.fdopen(reading)
        assert self._answers.readline(), f"The server did not start:\n{self.log}"

    def kill(self, how=signal.SIGKILL):
        """Returns its exit status."""
        if self.process.poll() is None:
            with suppress(OSError, ValueError):
                self.run("")  # Keep the time that it has reached.
            self.process.send_signal(how)
        status = self.process.wait(60)
        self._answers.close()
        with suppress(OSError):
            self.process.stdin.close()
        return status

    def restart(self):
        self.kill()
        self.start()

    def run(self, code):
        """Run Python in the server, off its event loop. Returns what that leaves in `result`."""
        print(json.dumps(code), file=self.process.stdin, flush=True)
        answer = json.loads(self._answers.readline())
        assert "error" not in answer, answer["error"]
        self.now = answer["now"]
        return answer["result"]

    def stack(self, cards):
        """The cards that every shoe cut from now on deals first: P, B, P, B, third cards, ..."""
        (self._rig_folder / "next").write_text(cards)

    def advance(self, seconds):
        """Move the clock on. One step falls due at most, since the next one's time starts then."""
        self.run(f"rig.advance({round(seconds * 1000)})")

    def hurry(self, on=True):
        """Let the croupier and the practice players take no time. People's clocks stand still."""
        self.run(f"rig.hurry({on})")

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
