import gzip
import re
import signal
import socket
import sqlite3
import stat
from contextlib import closing

import brotli
import pytest
from rjsmin import jsmin

from tests.rig.client import Client
from tests.services import free_port, user_environment, wait_until
from tests.site.running import BACCARAT, DAPHNE, MANAGE, ROOT, Server, fetch, refusal, run


def serve(environment, *flags):
    port = free_port()
    return Server([*BACCARAT, "serve", "--port", port, *flags], environment, port)


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    home = tmp_path_factory.mktemp("first")
    folder = home / "new folder #1 100%?" / "données"
    with serve(user_environment(home / "unused"), "--data-dir", folder) as server:
        server.folder = folder
        yield server
    assert not (home / "unused").exists()


def test_the_first_run_says_where_it_is_and_how_to_invite_friends(first_run):
    wait_until(lambda: "Ctrl-C" in first_run.output, "the welcome")
    assert f"ready at {first_run.url}/" in first_run.output
    assert "--lan" in first_run.output
    assert re.search(rf"{first_run.url}/admin/welcome/#\w{{32,}}", first_run.output)
    assert not (first_run.folder / "backups").exists()


def test_another_admin_link_leads_to_where_the_site_is_running(first_run):
    wait_until(lambda: "Ctrl-C" in first_run.output, "the welcome")
    command, environment = [*BACCARAT, "admin-link"], user_environment(first_run.folder)
    assert f"{first_run.url}/admin/welcome/#" in run(command, environment).stdout
    assert "https://a.test/admin/" in run([*command, "--url", "a.test"], environment).stdout


def test_the_data_is_private(first_run):
    assert stat.S_IMODE(first_run.folder.stat().st_mode) == 0o700
    for name in "secret-key", "baccarat.sqlite3":
        assert stat.S_IMODE((first_run.folder / name).stat().st_mode) == 0o600
    assert query(first_run.folder / "baccarat.sqlite3", "PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize(("encoding", "library"), [("br", brotli), ("gzip", gzip)])
def test_static_files_are_compressed_and_kept_for_good(first_run, encoding, library):
    prefix = re.search(r"/static/\w{12}/", fetch(first_run.port, "/").body.decode())[0]
    script = fetch(first_run.port, f"{prefix}js/site/home.js", Accept_Encoding=encoding)
    assert library.decompress(script.body) == jsmin((ROOT / "static/js/site/home.js").read_bytes())
    assert script.headers.get_content_type() == "text/javascript"
    assert "immutable" in script.headers["Cache-Control"]
    assert fetch(first_run.port, f"{prefix}admin/css/base.css").status == 200
    assert fetch(first_run.port, "/static/another-build/js/site/home.js").status == 404


def test_pages_are_compressed(first_run):
    page = fetch(first_run.port, "/", Accept_Encoding="gzip")
    assert b"Open a table" in gzip.decompress(page.body)


def test_an_unknown_host_name_is_told_what_to_do(first_run):
    page = fetch(first_run.port, "/", Host="elsewhere.test")
    assert (page.status, b"--url" in page.body) == (400, True)
    assert "Traceback" not in first_run.output


@pytest.mark.parametrize("command", ["serve", "runserver", "daphne"])
def test_a_second_server_on_the_folder_is_refused(first_run, command):
    port = free_port()
    words = {
        "serve": [*BACCARAT, "serve", "--port", port],
        "runserver": [*MANAGE, "runserver", port],
        "daphne": [*DAPHNE, "-p", port, "baccarat_site.asgi:application"],
    }
    line = refusal(words[command], user_environment(first_run.folder))
    assert f"Another server is already using the data folder {first_run.folder}" in line


def test_a_busy_port_gets_one_line(environment):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal([*BACCARAT, "serve", "--port", port], environment)
    assert f"Port {port} is in use" in line


def test_a_folder_that_cannot_be_written_gets_one_line(environment, tmp_path):
    (tmp_path / "file").touch()
    line = refusal([*BACCARAT, "serve", "--data-dir", tmp_path / "file" / "data"], environment)
    assert line.startswith(f"Cannot write to the data folder {tmp_path}/file/data")


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    (tmp_path / "baccarat.sqlite3").write_text("not a database" * 100)
    line = refusal([*BACCARAT, "serve", "--port", free_port()], user_environment(tmp_path))
    assert "Cannot use the database" in line
    assert (tmp_path / "baccarat.sqlite3").read_text() == "not a database" * 100


def test_a_database_that_goes_missing_is_not_replaced_by_an_empty_one(environment, data_dir):
    database = data_dir / "baccarat.sqlite3"
    with serve(environment) as server:
        moved = database.rename(data_dir / "elsewhere")
        assert fetch(server.port, "/healthz").status == 503
        assert not database.exists()
        moved.rename(database)
        assert fetch(server.port, "/healthz").status == 200


def test_a_restart_keeps_the_seat_and_stops_cleanly(environment, data_dir):
    with serve(environment) as server:
        ann = Client(server.url).open_table("Ann")
        [compressed] = data_dir.glob("served-static/*/css/base.css.br")
        made_at = compressed.stat().st_ctime_ns
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output
        assert ann.code not in server.output
        ann.disconnect()
    with serve(environment) as server:
        ann.url = server.url
        assert ann.connect().seat["name"] == "Ann"
        ann.disconnect()
    assert compressed.stat().st_ctime_ns == made_at


def test_lan_prints_a_code_to_scan_and_shares_that_address(environment):
    with serve(environment, "--lan") as server:
        wait_until(lambda: "Ctrl-C" in server.output, "the welcome")
        address = re.search(r"ready at http://(\S+)/", server.output)[1]
        assert ("no network address" if address.startswith("127.") else "█") in server.output
        assert fetch(server.port, "/", Host=address).status == 200
        ann = Client(server.url).open_table("Ann")
        ann.disconnect()
        link = f"http://{address}/t/{ann.code}/"
        assert link.encode() in fetch(server.port, f"/t/{ann.code}/").body


def test_an_upgrade_backs_up_first(environment, data_dir):
    assert run([*MANAGE, "migrate", "sessions", "zero"], environment).returncode == 0
    with serve(environment) as server:
        [backup] = (data_dir / "backups").iterdir()
        assert str(backup) in server.output
    sessions = "SELECT count(*) FROM django_migrations WHERE app = 'sessions'"
    assert query(backup, sessions) == [(0,)]
    assert query(backup, "SELECT count(*) FROM table_table") == [(0,)]
    assert query(data_dir / "baccarat.sqlite3", sessions) == [(1,)]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


def test_without_a_backup_there_is_no_upgrade(environment, data_dir):
    database = data_dir / "baccarat.sqlite3"
    query(database, "DELETE FROM django_migrations WHERE app = 'sessions'")
    before = query(database, "SELECT * FROM django_migrations")
    (data_dir / "backups").touch()
    assert "Cannot back up" in refusal([*BACCARAT, "serve", "--port", free_port()], environment)
    assert query(database, "SELECT * FROM django_migrations") == before


def test_a_database_from_a_newer_release_is_refused(environment, data_dir):
    query(
        data_dir / "baccarat.sqlite3",
        "INSERT INTO django_migrations (app, name, applied) VALUES ('table', '9999_x', 0)",
    )
    line = refusal([*BACCARAT, "serve", "--port", free_port()], environment)
    assert "newer release (it has table.9999_x)" in line
