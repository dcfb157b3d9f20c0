"""However `serve` is asked to stop, the database's one file then holds the whole night."""

import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.reliability import patches
from tests.reliability.commands import baccarat, command_line, query
from tests.rig.client import Client
from tests.services import free_port, user_environment
from tests.site.running import Server


def serve(folder, patch):
    port = free_port()
    command = command_line("serve", "--port", port, patch=patch)
    return Server(command, user_environment(folder), port)


@pytest.mark.parametrize("how", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_a_stopped_server_leaves_everything_in_one_file(tmp_path, how):
    database = tmp_path / "data/baccarat.sqlite3"
    # SQLite empties the log unasked only when the last connection closes, so one is kept open.
    with (
        serve(database.parent, patches.as_in_a_terminal) as server,
        closing(sqlite3.connect(database)) as other,
    ):
        other.execute("SELECT * FROM table_seat").fetchall()
        ann = Client(server.url).open_table("Ann")
        server.process.send_signal(how)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output
        ann.disconnect()
        shutil.copy(database, tmp_path)
    assert query(user_environment(tmp_path), "SELECT name FROM table_seat") == [("Ann",)]


def test_under_nohup_it_plays_on(tmp_path):
    with serve(tmp_path, patches.as_under_nohup) as server:
        server.process.send_signal(signal.SIGHUP)
        ann = Client(server.url).open_table("Ann")
        assert ann.cut().coup["step"] != "cut"
        ann.disconnect()


def test_commits_ask_for_the_disk_itself(sqlite_site):
    shown = baccarat(sqlite_site, "audit", patch=patches.show_pragmas)
    assert shown.stdout.split()[:3] == ["2", "1", "1"]
