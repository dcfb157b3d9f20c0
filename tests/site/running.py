"""The product's commands, run as a user runs them."""

import contextlib
import http.client
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.services import wait_until

ROOT = Path(__file__).resolve().parents[2]
BACCARAT = [sys.executable, "-c", "from baccarat_site.cli import main; main()"]
MANAGE = [sys.executable, "manage.py"]
DAPHNE = [sys.executable, "-m", "daphne"]


def run(command, environment, cwd=ROOT):
    words = list(map(str, command))
    return subprocess.run(
        words, env=environment, cwd=cwd, capture_output=True, text=True, timeout=300
    )


def refusal(command, environment):
    """The one line with which a command gives up."""
    result = run(command, environment)
    assert result.returncode == 1, result
    [line] = result.stderr.splitlines()
    return line


def fetch(port, path, **headers):
    """The response as sent, with its undecoded `body`."""
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as server:
        server.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        response = server.getresponse()
        response.body = response.read()
        return response


class Server:
    def __init__(self, command, environment, port, cwd=ROOT):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self._output = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            list(map(str, command)),
            env=environment,
            cwd=cwd,
            stdout=self._output,
            stderr=self._output,
            start_new_session=True,  # runserver has a child.
        )

    def __enter__(self):
        try:
            self.wait()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        print(self.output)
        self._output.close()

    def wait(self):
        wait_until(self._answers, "the server", seconds=180)

    def _answers(self):
        assert self.process.poll() is None, self.output
        with contextlib.suppress(ConnectionError):
            return fetch(self.port, "/healthz").status == 200

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read()


def play_a_coup(player):
    """Alone, on the real clock and an honest shoe. Checks that the bet is paid as the cards say."""
    player.do("configure", pace="quick").cut().bet(player=20).ready()
    while player.coup["step"] != "result":
        view = player.wait_for(
            lambda view: view["coup"]["winner"] or {"slide", "hand_back"} & set(view["you"]["can"])
        )
        if not view["coup"]["winner"]:
            player.take_turn()
    gain = {"player": 2000, "banker": -2000, "tie": 0}[player.coup["winner"]]
    assert player.seat["chips"] == player.seat["bought_in"] + gain
