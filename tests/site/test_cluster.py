"""Starting on PostgreSQL and Redis."""

import subprocess
from contextlib import ExitStack

import pytest

from tests.rig.client import Client
from tests.services import find, free_port, fresh_database, user_environment
from tests.site.running import BACCARAT, MANAGE, Server, refusal, run

pytestmark = pytest.mark.needs("postgres", "redis")


@pytest.fixture
def cluster(postgres, redis, data_dir):
    with fresh_database(postgres.url) as url:
        shared = {"DATABASE_URL": url, "REDIS_URL": redis.url, "SECRET_KEY": "$hared" * 10}
        yield user_environment(data_dir) | shared


def test_servers_started_together_migrate_once_and_share_their_tables(cluster):
    with ExitStack() as stack:
        servers = [
            Server([*BACCARAT, "serve", "--port", port], cluster, port)
            for port in (free_port(), free_port())
        ]
        for server in servers:
            stack.push(server)
        for server in servers:
            server.wait()
        ann = Client(servers[0].url).open_table("Ann")
        ann.disconnect()
        ann.url = servers[1].url
        assert ann.connect().seat["name"] == "Ann"
        ann.disconnect()


def test_an_upgrade_dumps_the_database_first(cluster, data_dir):
    assert run([*MANAGE, "migrate", "table"], cluster).returncode == 0
    port = free_port()
    with Server([*BACCARAT, "serve", "--port", port], cluster, port):
        [backup] = (data_dir / "backups").iterdir()
    contents = subprocess.check_output([find("pg_restore"), "--list", backup], text=True)
    assert "table_seat" in contents
    assert "django_session" not in contents


def test_a_missing_database_gets_one_line_without_its_password(cluster, postgres):
    url = f"postgres://postgres:hunter2@127.0.0.1:{postgres.port}/missing"
    line = refusal([*BACCARAT, "serve", "--port", free_port()], cluster | {"DATABASE_URL": url})
    assert 'database "missing" does not exist' in line
    assert "hunter2" not in line
