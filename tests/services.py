"""Real servers and other browsers for the tests that need them: a pytest plugin.

Mark such a test `needs("postgres", "redis")`. Where a program is missing the test is left out
and named at the end of the run, or fails if TEST_NEEDS_ALL is set.
"""

import atexit
import contextlib
import functools
import glob
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

PROGRAMS = {
    "postgres": "initdb",
    "redis": "redis-server",
    "nginx": "nginx",
    "firefox": "firefox-esr",
    "webkit": "WebKitWebDriver",
    "xvfb": "xvfb-run",
    "gettext": "xgettext",
}
LEFT_OUT = "not installed: "


def find(program):
    """Debian keeps PostgreSQL's programs, and nginx, off an ordinary user's PATH."""
    folders = [os.environ["PATH"], "/usr/sbin", *glob.glob("/usr/lib/postgresql/*/bin")]
    return shutil.which(program, path=os.pathsep.join(folders))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Service:
    """A throw-away server on loopback. It can be stopped, and started again on the same port."""

    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = tempfile.mkdtemp(prefix="baccarat-service-")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        with open(f"{self.folder}/log", "a") as log:
            self.process = subprocess.Popen(
                self.command(),
                stdout=log,
                stderr=log,
                cwd=self.folder,
                user=self.user,
                env=os.environ | {"HOME": self.folder},
            )
        wait_until(lambda: self.process.poll() is not None or self.ready(), type(self).__name__)
        with open(f"{self.folder}/log") as log:
            assert self.process.poll() is None, log.read()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [find("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Service):
    stop_signal = signal.SIGINT  # Without waiting for its clients.

    def __init__(self):
        super().__init__()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        if os.geteuid() == 0:  # It refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        initdb = [find("initdb"), "-N", "-U", "postgres", "-A", "trust", "-E", "UTF8", "data"]
        subprocess.run(initdb, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        listen = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [find("postgres"), "-D", "data", *listen, "-c", "max_connections=300"]

    def ready(self):
        ask = [find("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres"]
        return subprocess.run(ask).returncode == 0


@contextlib.contextmanager
def fresh_database(server_url, template="template1"):
    """The address of a new database on that PostgreSQL server: empty, or a template's copy."""
    import psycopg

    name = f"baccarat_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(server_url, autocommit=True) as server:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def user_environment(data_dir):
    """The environment of someone who runs the product on SQLite in `data_dir`."""
    environment = {**os.environ, "BACCARAT_DATA_DIR": str(data_dir)}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    return environment


@functools.cache
def migrated_template(server_url):
    """The name of a database that lasts the run. To copy it is far cheaper than to migrate."""
    until_exit = contextlib.ExitStack()
    atexit.register(until_exit.close)
    url = until_exit.enter_context(fresh_database(server_url))
    manage = Path(__file__).resolve().parents[1] / "manage.py"
    with tempfile.TemporaryDirectory() as data_dir:
        environment = user_environment(data_dir) | {"DATABASE_URL": url, "SECRET_KEY": "k" * 50}
        subprocess.run([sys.executable, manage, "migrate", "-v0"], env=environment, check=True)
    return urlsplit(url).path.removeprefix("/")


@contextlib.contextmanager
def server_environment(data_dir):
    """The same, but on a database of its own when the suite is running on PostgreSQL."""
    if "TEST_DATABASE_URL" not in os.environ:
        yield user_environment(data_dir)
        return
    server_url = os.environ["TEST_DATABASE_URL"]
    with fresh_database(server_url, migrated_template(server_url)) as url:
        yield user_environment(data_dir) | {"DATABASE_URL": url, "SECRET_KEY": secrets.token_hex()}


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


def pytest_configure(config):
    config.addinivalue_line("markers", f"needs(*services): any of {', '.join(PROGRAMS)}")


def pytest_runtest_setup(item):
    needed = [service for marker in item.iter_markers("needs") for service in marker.args]
    if missing := [service for service in needed if not find(PROGRAMS[service])]:
        give_up = pytest.fail if os.environ.get("TEST_NEEDS_ALL") else pytest.skip
        give_up(LEFT_OUT + ", ".join(missing))


def pytest_terminal_summary(terminalreporter):
    for report in terminalreporter.stats.get("skipped", []):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        terminalreporter.write_line(f"Left out {report.nodeid} ({reason})", yellow=True)
