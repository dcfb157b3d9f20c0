"""Backing up, and the copies made before an upgrade or a restore, on SQLite and on PostgreSQL."""

import gzip
import subprocess
from pathlib import Path

import pytest

from tests.reliability import patches
from tests.reliability.commands import baccarat, change, query
from tests.reliability.targets import DATA
from tests.rig.site import Site
from tests.services import Postgres, free_port, fresh_database, user_environment


def released_backup(kind):
    return gzip.decompress((DATA / f"release-0.1.0/{kind}.backup.gz").read_bytes())


def restored(environment, folder):
    """Fills the site from the last release's backup, and returns that file."""
    backup = folder / "backup"
    backup.write_bytes(released_backup("postgres" if "DATABASE_URL" in environment else "sqlite"))
    assert baccarat(environment, "restore", backup).returncode == 0
    return backup


def assert_refused(environment, file, reason, *flags):
    def look():
        return sorted(file.parent.glob("*.partial*")), file.is_file() and file.read_bytes()

    before = look()
    refusal = baccarat(environment, "backup", file, *flags)
    assert (refusal.returncode, reason in refusal.stderr) == (1, True), refusal.stderr
    assert len(refusal.stderr.splitlines()) == 1
    assert look() == before


def overwrite(file, offset, content):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(content)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.needs("postgres"))])
def fragile(request, tmp_path):
    """A site's environment, and a way to fill the first page of one of its tables with a byte."""
    environment = user_environment(tmp_path / "data")

    def spoil_sqlite(table, byte):
        [(page,)] = query(environment, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
        [(size,)] = query(environment, "PRAGMA page_size")
        overwrite(tmp_path / "data/baccarat.sqlite3", (page - 1) * size, byte * size)

    def spoil_postgres(table, byte):
        [(file,)] = query(environment, f"SELECT pg_relation_filepath('{table}')")
        server.stop()
        overwrite(Path(server.folder, "data", file), 0, byte * 8192)
        server.start()

    if request.param == "sqlite":
        yield environment, spoil_sqlite
        return
    with Postgres() as server:
        environment |= {"DATABASE_URL": server.url, "SECRET_KEY": "the same for all"}
        yield environment, spoil_postgres


def test_a_backup_is_one_private_file_and_touches_no_other(new_environment, tmp_path):
    environment, folder = new_environment(), tmp_path / "safe"
    folder.mkdir()
    backup, bystander = folder / "back up?#1", folder / "back up?#1.partial"
    bystander.write_text("Buy milk")
    with Site(environment, tmp_path / "rig"):
        for _ in range(2):
            assert baccarat(environment, "backup", backup).returncode == 0
    assert sorted(folder.iterdir()) == [backup, bystander]
    assert bystander.read_text() == "Buy milk"
    assert backup.stat().st_mode & 0o077 == 0


def test_it_is_on_the_disk_before_it_replaces_the_last_releases_backup(new_environment, tmp_path):
    environment = new_environment()
    backup = restored(environment, tmp_path)
    old = backup.read_bytes()
    done = baccarat(environment, "backup", backup, patch=patches.watch_the_disk)
    assert done.stdout.splitlines()[:3] == ["flush file", "rename", "flush folder"]
    assert backup.read_bytes() != old
    assert baccarat(environment, "restore", backup).returncode == 0


@pytest.mark.parametrize(
    ("table", "byte"),
    # PostgreSQL reads zeros as an empty page: no row points into the ledger, so none is orphaned.
    [("table_seat", b"\0"), ("table_ledgerentry", b"\0"), ("table_seat", b"\xff")],
)
def test_a_damaged_site_keeps_its_good_backup_and_is_restored(fragile, tmp_path, table, byte):
    environment, spoil = fragile
    backup = restored(environment, tmp_path)
    rows = query(environment, f"SELECT id FROM {table} ORDER BY id")
    talk = query(environment, "SELECT * FROM table_remark ORDER BY id")
    spoil(table, byte)
    assert_refused(environment, backup, "Cannot back up")
    assert_refused(environment, tmp_path / "new", "Cannot back up")
    if table == "table_seat":
        assert_refused(environment, backup, "Cannot back up", "--skip-audit")

    done = baccarat(environment, "restore", backup)
    assert done.returncode == 0, done.stderr
    assert query(environment, f"SELECT id FROM {table} ORDER BY id") == rows
    kept = done.stdout.split("saved as ")[1].strip()
    if kept.startswith("the schema "):
        assert (
            query(environment, f"SELECT * FROM {kept.split()[2]}.table_remark ORDER BY id") == talk
        )
    else:
        assert Path(kept).stat().st_size
    assert baccarat(environment, "backup", backup).returncode == 0


def test_a_damaged_site_is_not_upgraded(fragile, tmp_path):
    environment, spoil = fragile
    restored(environment, tmp_path)
    assert baccarat(environment, "migrate", "sessions", "zero").returncode == 0
    spoil("table_seat", b"\0")
    patch = patches.stop_short_of_serving
    refusal = baccarat(environment, "serve", "--port", free_port(), patch=patch)
    assert (refusal.returncode, "It is damaged" in refusal.stderr) == (1, True), refusal.stderr
    assert not query(environment, "SELECT * FROM django_migrations WHERE app = 'sessions'")


def test_books_that_do_not_balance_are_backed_up_only_if_asked(tmp_path):
    environment = user_environment(tmp_path / "data")
    backup = restored(environment, tmp_path)
    change(tmp_path / "data/baccarat.sqlite3", "UPDATE table_seat SET best_win = 999900")
    assert_refused(environment, backup, "--skip-audit")
    assert baccarat(environment, "backup", backup, "--skip-audit").returncode == 0


def test_backup_replaces_only_an_older_backup(sqlite_site, stored, tmp_path):
    (tmp_path / "notes").write_text("Buy milk")
    change(tmp_path / "recipes.sqlite3", "CREATE TABLE recipes (name)")
    for name in ("notes", "data", "recipes.sqlite3"):
        assert_refused(sqlite_site, tmp_path / name, "is not a backup")
    for name in ("baccarat.sqlite3", "baccarat.sqlite3-wal", "server.lock"):
        assert_refused(sqlite_site, tmp_path / "data" / name, "a site's own files")
    assert_refused(sqlite_site, tmp_path / "no/such/folder", "No such file")

    assert baccarat(user_environment(tmp_path / "typo"), "backup", tmp_path / "backup").returncode
    assert (tmp_path / "backup").read_bytes() == stored

    change(tmp_path / "data/baccarat.sqlite3", "UPDATE table_table SET name = 'The new name'")
    (tmp_path / "empty").touch()
    (tmp_path / "baccarat.sqlite3").write_bytes(stored)
    for name in ("backup", "empty", "baccarat.sqlite3"):
        assert baccarat(sqlite_site, "backup", tmp_path / name).returncode == 0
        assert b"The new name" in (tmp_path / name).read_bytes()


def test_another_sites_database_is_never_replaced(sqlite_site, stored, tmp_path):
    other, database = user_environment(tmp_path / "other"), tmp_path / "other/baccarat.sqlite3"
    restored(other, tmp_path)
    assert_refused(sqlite_site, database, "Choose another name")
    (tmp_path / "moved").write_bytes(database.read_bytes())
    assert_refused(sqlite_site, tmp_path / "moved", "is not a backup")
    with Site(other, tmp_path / "rig"):
        (tmp_path / "link").symlink_to(database)
        assert_refused(sqlite_site, tmp_path / "link", "Choose another name")
    for unopened in (b"", stored):
        database.write_bytes(unopened)
        assert_refused(sqlite_site, database, "Choose another name")


@pytest.mark.needs("postgres")
def test_another_programs_archive_is_not_replaced(sqlite_site, postgres, tmp_path):
    with fresh_database(postgres.url) as url:
        subprocess.run(["pg_dump", "--format=custom", "--file", tmp_path / "dump", url], check=True)
    assert_refused(sqlite_site, tmp_path / "dump", "is not a backup")
