"""Backing up, on SQLite and on PostgreSQL."""

from tests.keeping.commands import baccarat, change
from tests.rig.site import Site
from tests.services import user_environment


def test_a_backup_is_one_private_file(new_environment, tmp_path):
    environment, backup = new_environment(), tmp_path / "back up?#1"
    with Site(environment, tmp_path / "rig"):
        assert baccarat(environment, "backup", backup).returncode == 0
    assert [*tmp_path.glob("*back*")] == [backup]
    assert backup.stat().st_mode & 0o077 == 0


def test_backup_replaces_only_an_older_backup(sqlite_site, stored, tmp_path):
    (tmp_path / "notes").write_text("Buy milk")
    for name in ("notes", "data", "data/baccarat.sqlite3", "no/such/folder"):
        refusal = baccarat(sqlite_site, "backup", tmp_path / name)
        assert (refusal.returncode, len(refusal.stderr.splitlines())) == (1, 1), refusal.stderr
    assert (tmp_path / "notes").read_text() == "Buy milk"

    assert baccarat(user_environment(tmp_path / "typo"), "backup", tmp_path / "backup").returncode
    assert (tmp_path / "backup").read_bytes() == stored

    change(tmp_path / "data/baccarat.sqlite3", "UPDATE table_table SET name = 'The new name'")
    assert baccarat(sqlite_site, "backup", tmp_path / "backup").returncode == 0
    assert b"The new name" in (tmp_path / "backup").read_bytes()
