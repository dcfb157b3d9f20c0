import re
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import Group, Permission, User
from django.core.management.sql import emit_post_migrate_signal
from django.db.models import F
from django.utils import timezone

from table.admin.invite import first_link, new_link
from table.models import AdminLink, Table
from tests.admin.office import BROWSERS, SEATS, TABLES, Night, Office
from tests.services import user_environment
from tests.site.running import BACCARAT, refusal, run

ORIGIN = "http://127.0.0.1:8000"
PASSWORD = "nine of hearts, twice"


def staff(*codenames, group=None):
    user = User.objects.create_user("pat", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    user.groups.set(Group.objects.filter(name=group))
    return Office(user)


def redeem(link, username="olga", password=PASSWORD):
    path, token = link.removeprefix(ORIGIN).split("#")
    fields = {"token": token, "username": username, "password1": password, "password2": password}
    return Office().post(path, fields)


def test_a_pit_boss_manages_tables_but_not_users(db):
    boss, night = staff(group="Pit boss"), Night("Ann", "Bo")
    boss.submit(boss.get(night.page), night.page, name="Salon")
    boss.do(SEATS, "ban", night.seat("Bo").id)
    assert (night.row.name, night.seat("Bo").removed_by) == ("Salon", "operator")
    for name in ("round", "bet", "shoe", "ledgerentry", "remark", "browser", "table/add"):
        assert boss.get(f"/admin/table/{name}/").status == 200
    for path in ("auth/user", "auth/user/add", "auth/group", "axes/accessattempt"):
        assert boss.get(f"/admin/{path}/").status == 403
    boss.do(TABLES, "close", night.id)
    boss.do(TABLES, "delete", night.id)
    assert not Table.objects.exists()


def test_a_migration_keeps_the_operators_changes_to_the_group(db):
    group = Group.objects.get(name="Pit boss")
    group.permissions.remove(Permission.objects.get(codename="delete_table"))
    emit_post_migrate_signal(0, False, "default")
    assert not group.permissions.filter(codename="delete_table")


def test_staff_who_may_only_look_can_change_nothing(db):
    night = Night("Ann", "Bo")
    looker, before = staff("view_table", "view_seat", "view_browser"), night.state
    page = looker.get(night.page)
    assert (page.status, page.buttons) == (200, [])
    assert looker.submit(page, night.page, name="Mine").status == 403
    assert looker.submit(page, f"{TABLES}add/").status == 403
    assert looker.get(f"{TABLES}{night.id}/delete/").status == 403
    looker.do(TABLES, "pause", night.id)
    looker.do(SEATS, "remove", night.seat("Bo").id)
    looker.do(BROWSERS, "ban", night.guests["Bo"])
    assert night.state == before


def test_changing_is_not_deleting_or_banning(db):
    night, user = Night("Ann"), staff("change_table", "change_seat")
    night.close()
    user.do(TABLES, "delete", night.id)
    user.do(SEATS, "ban", night.seat("Ann").id)
    assert not night.seat("Ann").browsers[0].banned


def test_staff_who_may_only_delete_are_shown_no_code(db):
    assert staff("delete_table").get(f"{TABLES}{Night().id}/delete/").status == 403


@pytest.mark.parametrize("listing", [TABLES, SEATS, BROWSERS])
@pytest.mark.parametrize("id", ["abc", "", "9" * 30, "\0"])
def test_an_action_on_a_made_up_id_is_refused(office, listing, id):
    action = "close" if listing == TABLES else "ban"
    assert office.choose(listing, action, id).messages == ["That no longer exists."]


def test_staff_without_permissions_see_no_table(db):
    night, user = Night("Ann", name="Friday"), staff()
    assert "Friday" not in user.get("/admin/").text
    assert user.get(night.page).status == user.get(TABLES).status == 403
    assert "Friday" not in Office().get(night.page).text


def test_a_link_creates_one_administrator_and_signs_them_in(db):
    link = new_link(ORIGIN)
    assert link.split("#")[1] not in str(list(AdminLink.objects.values()))
    assert Office().get(link.removeprefix(ORIGIN)).status == 200  # A preview spends nothing.
    assert "The floor" in redeem(link).text
    assert redeem(link, "mallory").status == 403
    user = User.objects.get()
    assert (user.is_staff, user.is_superuser, user.check_password(PASSWORD)) == (True,) * 3


def test_a_weak_password_is_refused_and_the_link_still_works(db):
    link = first_link(ORIGIN)
    assert "This password is too common." in redeem(link, password="password1").text
    assert not User.objects.exists()
    assert "The floor" in redeem(link).text


def test_an_expired_or_incomplete_link_creates_nobody(db, monkeypatch):
    link = new_link(ORIGIN)
    assert redeem(link[:-1]).status == redeem(link.split("#")[0] + "#").status == 403
    later = timezone.now() + timedelta(minutes=61)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert "used or expired" in redeem(link).text
    assert not User.objects.exists()


def test_the_first_link_lasts_only_while_there_is_no_administrator(db):
    printed_at_start, asked_for = first_link(ORIGIN), new_link(ORIGIN)
    User.objects.create_superuser("first")
    assert first_link(ORIGIN) is None
    assert redeem(printed_at_start).status == 403
    assert "The floor" in redeem(asked_for).text


def test_serve_and_admin_link_print_links_that_work(site):
    [at_start] = re.findall(r"\S+/admin/welcome/#\w+", site.log)
    printed = run([*BACCARAT, "admin-link"], site.environment).stdout
    for name, link in (("olga", at_start), ("oscar", printed.split()[-1])):
        path, token = link.removeprefix(site.url).split("#")
        person = site.client()
        person.get(path).close()
        typed = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        with person.post(path, token=token, **typed) as page:
            assert page.url == f"{site.url}/admin/"


def test_admin_link_says_when_it_finds_no_site(tmp_path):
    environment = user_environment(tmp_path / "new")
    assert "No site has been served" in refusal([*BACCARAT, "admin-link"], environment)


@pytest.mark.django_db
def test_failed_sign_ins_are_throttled_without_troubling_anyone_else():
    olga = Office(User.objects.create_superuser("olga", password=PASSWORD))
    User.objects.create_superuser("oscar", password=PASSWORD)

    def sign_in(username, password):
        fields = {"username": username, "password": password, "next": "/admin/"}
        return Office().post("/admin/login/", fields)

    assert [sign_in("olga", "wrong").status for _ in range(5)] == [200] * 4 + [429]
    assert "Too many failed sign-ins" in sign_in("olga", PASSWORD).text
    assert "The floor" in olga.get("/admin/").text
    assert "The floor" in sign_in("oscar", PASSWORD).text
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=11))
    assert "The floor" in sign_in("olga", PASSWORD).text
