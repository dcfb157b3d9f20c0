import re
import sys

import pytest

from tests.rig.client import Client
from tests.services import free_port, user_environment
from tests.site.running import BACCARAT, DAPHNE, MANAGE, ROOT, Server, fetch, refusal, run

POSTGRES, REDIS = "postgres://127.0.0.1:1/unused", "redis://127.0.0.1:1"


def test_help_lists_the_products_commands_and_makes_no_folder(tmp_path):
    result = run([*BACCARAT, "--help"], user_environment(tmp_path / "data"))
    assert all(command in result.stdout for command in ("serve", "admin-link", "verify"))
    assert "makemigrations" not in result.stdout
    assert not (tmp_path / "data").exists()


def test_a_mistyped_command_gets_a_suggestion_and_makes_no_folder(tmp_path):
    assert "Did you mean serve?" in refusal(
        [*BACCARAT, "serv"], user_environment(tmp_path / "data")
    )
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(("command", "option"), [("verify", "FILE"), ("admin-link", "--data-dir")])
def test_help_explains_one_command(tmp_path, command, option):
    assert option in run([*BACCARAT, "help", command], user_environment(tmp_path)).stdout


def test_a_data_folder_may_start_with_a_dollar_sign(tmp_path):
    environment = user_environment(tmp_path / "unused") | {"XDG_DATA_HOME": str(tmp_path / "own")}
    run(
        [sys.executable, ROOT / "manage.py", "check", "--data-dir", "$cards"], environment, tmp_path
    )
    assert [path.name for path in tmp_path.iterdir()] == ["$cards"]


@pytest.mark.parametrize("program", [BACCARAT, MANAGE], ids=["baccarat", "manage.py"])
def test_verify_needs_no_folder_or_sound_settings(tmp_path, program):
    environment = user_environment(tmp_path / "data") | {"DATABASE_URL": "nonsense"}
    result = run([*program, "verify", ROOT / "tests/data/shoe.json"], environment)
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "The shoe checks out.")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("flags", "variables", "words"),
    [
        (["--port", "70000"], {}, "from 1 to 65535"),
        (["--port", "eighty"], {}, "from 1 to 65535"),
        (["--url", "https://cards.test/baccarat"], {}, "with no path"),
        (["--port", "0"], {}, "from 1 to 65535"),
        (["--data-dir", __file__], {}, "(it is a file)"),
        (["--data-dir", "~no-such-user/data"], {}, "(there is no such place)"),
        ([], {"BACCARAT_TIME_ZONE": "Casino"}, "BACCARAT_TIME_ZONE must be"),
        ([], {"DATABASE_URL": POSTGRES, "REDIS_URL": REDIS}, "set SECRET_KEY"),
        ([], {"DATABASE_URL": "mysql://unused"}, "must start with postgres://"),
        ([], {"REDIS_URL": REDIS}, "need a DATABASE_URL"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, flags, variables, words):
    assert words in refusal([*BACCARAT, "serve", *flags], user_environment(tmp_path) | variables)


@pytest.mark.parametrize(
    "flags",
    [
        ["--lan", "--url", "https://cards.test"],
        ["--por", "8123"],
        ["--url", ""],
        ["--data-dir", ""],
    ],
)
def test_flags_that_would_be_ignored_are_refused(tmp_path, flags):
    result = run([*BACCARAT, "serve", *flags], user_environment(tmp_path))
    assert (result.returncode, flags[-2] in result.stderr) == (2, True)


def test_the_deployment_checks_are_clean_under_an_https_url(tmp_path):
    check = [*MANAGE, "check", "--deploy", "--fail-level", "WARNING"]
    result = run([*check, "--url", "https://cards.test"], user_environment(tmp_path))
    assert (result.returncode, result.stderr) == (0, "")
    assert run(check, user_environment(tmp_path)).returncode == 1


def test_migrate_and_createsuperuser_work_on_a_new_folder(tmp_path):
    environment = user_environment(tmp_path / "unused") | {"DJANGO_SUPERUSER_PASSWORD": "x" * 20}
    folder = ["--data-dir", tmp_path / "data"]
    assert "Applying table.0001" in run([*MANAGE, "migrate", *folder], environment).stdout
    create = ["createsuperuser", "--no-input", "--username", "boss", "--email", ""]
    assert "created successfully" in run([*MANAGE, *create, *folder], environment).stdout
    assert not (tmp_path / "unused").exists()


@pytest.mark.parametrize("command", ["runserver", "daphne"])
def test_a_developers_server_plays_on_a_port_of_its_own(environment, command):
    port = free_port()
    words = {
        "runserver": [*MANAGE, "runserver", port],
        "daphne": [*DAPHNE, "-p", port, "baccarat_site.asgi:application"],
    }
    with Server(words[command], environment, port) as server:
        stylesheet = re.search(r"/static/\S+\.css", fetch(port, "/").body.decode())[0]
        assert fetch(port, stylesheet).status == 200
        ann = Client(server.url).open_table("Ann").cut()
        assert ann.coup["step"] == "betting"
        ann.disconnect()
