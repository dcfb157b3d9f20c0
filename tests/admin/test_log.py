"""Who may read the log, and what becomes of it when a member of staff goes."""

import gzip
from pathlib import Path

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, User

from tests.admin.office import TABLES, Office
from tests.reliability.commands import query
from tests.rig.site import Site
from tests.services import user_environment

LOG, USERS = "/admin/admin/logentry/", "/admin/auth/user/"


def pit_boss_opens(table):
    user = User.objects.create_user("pat", is_staff=True)
    user.groups.add(Group.objects.get(name="Pit boss"))
    boss = Office(user)
    boss.submit(boss.get(f"{TABLES}add/"), f"{TABLES}add/", name=table)
    return user, boss


def test_a_pit_boss_reads_the_log(db):
    _, boss = pit_boss_opens("Salon")
    assert LOG in boss.get("/admin/").links
    assert "Added “Salon”" in boss.get(LOG).text


def test_the_pit_bosses_of_an_earlier_release_are_given_the_log(tmp_path):
    stored = Path(__file__).parents[1] / "data/release-0.1.0/sqlite.backup.gz"
    (tmp_path / "baccarat.sqlite3").write_bytes(gzip.decompress(stored.read_bytes()))
    environment = user_environment(tmp_path)
    granted = """SELECT codename FROM auth_permission JOIN auth_group_permissions
        ON permission_id = auth_permission.id"""
    assert ("view_logentry",) not in query(environment, granted)
    with Site(environment, tmp_path / "rig"):
        assert {("view_logentry",), ("change_club",)} <= set(query(environment, granted))


@pytest.mark.parametrize("from_the_list", [False, True])
def test_a_deleted_user_leaves_their_log_behind(office, from_the_list):
    for table in ("Salon", "Attic"):  # The name is free again, and can be deleted again.
        user, boss = pit_boss_opens(table)
        page = f"{USERS}{user.id}/delete/"
        if from_the_list:
            office.submit(office.choose(USERS, "delete_selected", user.id), USERS)
        else:
            office.submit(office.get(page), page)
        assert not User.objects.filter(username="pat").exists()
        assert "Log in" in boss.get(TABLES).text
        assert str(LogEntry.objects.get(object_repr=table).user) == "pat (deleted)"
    assert office.get(LOG).text.count("pat (deleted)") == 2
    assert "(deleted)" not in office.get(USERS).text
    assert [user.username for user in User.objects.filter(is_active=True)] == ["olga"]
