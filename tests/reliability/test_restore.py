"""Restoring a backup, on SQLite and on PostgreSQL."""

import signal
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.reliability import patches
from tests.reliability.commands import baccarat, change, query
from tests.rig import inside
from tests.rig.client import play_until
from tests.rig.site import Site
from tests.services import fresh_database, user_environment


@pytest.fixture(scope="module")
def night(new_environment, tmp_path_factory):
    """Backed up in a squeeze. The coup was then finished, and the server killed."""
    folder, environment = tmp_path_factory.mktemp("night"), new_environment()
    night = SimpleNamespace(environment=environment, backup=folder / "back up?#1")
    with Site(environment, folder / "rig") as site:
        people = ann, bo = site.table("Ann", "Bo")
        site.call(inside.leave_links_and_a_session)
        ann.cut().bet(banker=25).ready()
        bo.bet(player=50, tie=10).ready()
        play_until(site, people, "squeeze")
        assert baccarat(environment, "backup", night.backup).returncode == 0
        night.during_play = baccarat(environment, "restore", night.backup)
        night.result, night.bo = play_until(site, people), bo
        ann.do("give", seat=2, amount=700, bought_in=1_000_000)
        site.call(inside.migrate_to_a_future_release)
        night.newer = folder / "newer"
        assert baccarat(environment, "backup", night.newer).returncode == 0
    return night


def everything(environment):
    tables = ("table_table", "table_seat", "table_shoe", "table_round", "table_ledgerentry")
    return [query(environment, f"SELECT * FROM {table} ORDER BY id") for table in tables]


def assert_refused(environment, file, reason, *flags):
    before = everything(environment)
    refusal = baccarat(environment, "restore", file, *flags)
    assert (refusal.returncode, reason in refusal.stderr) == (1, True), refusal.stderr
    assert "Traceback" not in refusal.stderr
    assert everything(environment) == before


def test_it_is_refused_while_a_server_runs(night):
    assert night.during_play.returncode == 1
    assert "Stop every server first" in night.during_play.stderr


def test_a_file_that_is_no_sound_backup_changes_nothing(night, tmp_path):
    whole = night.backup.read_bytes()
    other_kind = b"SQLite format 3\0" if whole.startswith(b"PGDMP") else b"PGDMP"
    for content, reason in [
        (b"", "It is not a backup."),
        (other_kind, "and this site uses"),
        (whole[: len(whole) * 9 // 10], "was not restored"),
        (night.newer.read_bytes(), "from a newer release"),
    ]:
        (tmp_path / "file").write_bytes(content)
        assert_refused(night.environment, tmp_path / "file", reason)
    assert_refused(night.environment, tmp_path / "missing", "No such file")
    assert not [*Path(night.environment["BACCARAT_DATA_DIR"]).glob("backups/before-restore*[0-9]")]


@pytest.mark.parametrize(
    "death",
    [
        patches.die_while_ending_a_shoe,
        patches.die_while_saving_the_old_data,
        patches.die_half_way_through_the_last_step,
    ],
)
def test_a_restore_that_is_killed_leaves_the_old_data(night, death):
    before = everything(night.environment)
    killed = baccarat(night.environment, "restore", night.backup, patch=death)
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    assert everything(night.environment) == before
    for copy in Path(night.environment["BACCARAT_DATA_DIR"]).glob("backups/*"):
        copy.unlink()


def test_on_a_new_machine_the_coup_is_played_out_and_the_shoe_ended(night, new_environment):
    environment = new_environment()
    assert baccarat(environment, "restore", night.backup).returncode == 0
    chips = [(seat["chips"],) for seat in night.result["seats"]]
    assert query(environment, "SELECT chips FROM table_seat ORDER BY id") == chips
    live = "SELECT number, cut FROM table_shoe WHERE ended_at IS NULL"
    assert query(environment, live) == [(2, None)]
    for table in ("table_adminlink", "table_movelink", "django_session"):
        assert query(night.environment, f"SELECT * FROM {table}")
        assert query(environment, f"SELECT * FROM {table}") == []


def test_it_replaces_newer_data_keeps_a_copy_and_play_goes_on(night, new_environment, tmp_path):
    environment = new_environment() | {"SECRET_KEY": "not the key that it was made under"}
    with Site(environment, tmp_path / "rig") as site:
        site.table("Cy")
        site.call(inside.migrate_to_a_future_release)
        site.kill()
        restored = baccarat(environment, "restore", night.backup)
        kept = Path(restored.stdout.split("saved as ")[1].strip())
        assert "9999_future" in baccarat(environment, "restore", kept).stderr

        site.start()
        bo = site.client()
        bo.jar = night.bo.jar
        bo.connect(night.bo.code).do("back")
        assert (bo.seat["name"], bo.seat["chips"]) == ("Bo", night.result["seats"][1]["chips"])
        assert (bo.coup["step"], bo.view["score"]["revealed"]["number"]) == ("cut", 1)
        site.advance(11)
        bo.cut().bet(player=10).ready()
        assert play_until(site, [bo])["coup"]["winner"]
        site.table("Di")
        assert "Tables: 2. Seats: 3. Bets: 4." in baccarat(environment, "audit").stdout


@pytest.mark.needs("postgres", "redis")
def test_a_server_on_another_machine_is_noticed(postgres, redis, tmp_path):
    with fresh_database(postgres.url) as url:
        shared = {"DATABASE_URL": url, "REDIS_URL": redis.url, "SECRET_KEY": "the same for all"}
        here = user_environment(tmp_path / "here") | shared
        with Site(user_environment(tmp_path / "there") | shared, tmp_path / "rig"):
            assert baccarat(here, "backup", tmp_path / "backup").returncode == 0
            assert_refused(here, tmp_path / "backup", "Stop every server first")


def test_books_that_do_not_balance_are_restored_only_if_asked(sqlite_site, tmp_path):
    change(tmp_path / "backup", "UPDATE table_seat SET best_win = 999900")
    assert_refused(sqlite_site, tmp_path / "backup", "Table 1, person 1: best win 9,999")
    assert baccarat(sqlite_site, "restore", tmp_path / "backup", "--skip-audit").returncode == 0
    assert query(sqlite_site, "SELECT DISTINCT best_win FROM table_seat") == [(999_900,)]


def test_other_and_broken_databases_are_refused(sqlite_site, tmp_path):
    change(tmp_path / "other", "CREATE TABLE recipes (name)")
    assert_refused(sqlite_site, tmp_path / "other", "not a baccarat site's")
    change(tmp_path / "backup", "DELETE FROM table_player")
    assert_refused(sqlite_site, tmp_path / "backup", "It is damaged.", "--skip-audit")


def test_a_database_too_damaged_to_open_is_replaced_and_kept(sqlite_site, stored, tmp_path):
    (tmp_path / "data/baccarat.sqlite3").write_bytes(stored[:5000])
    assert baccarat(sqlite_site, "restore", tmp_path / "backup").returncode == 0
    assert query(sqlite_site, "SELECT name FROM table_seat ORDER BY id") == [("Ann",), ("Bo",)]
    assert stored[:5000] in [file.read_bytes() for file in tmp_path.glob("data/backups/*")]
