"""The operator reads and manages a club."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission, User
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection

from table import models
from table.access.codes import show_code
from table.models import Club, Person, Result, Seat, Table
from table.ops.audit import Audit
from table.ritual import commands as c
from table.store.load import load
from tests.admin.office import (
    BROWSERS,
    CLUBS,
    MEMBERS,
    NIGHTS,
    SEATS,
    TABLES,
    Office,
    lines,
    played_match,
)


@pytest.fixture
def night(db, player_wins):
    """Cy won the first night of Fridays, and its second table is open."""
    night = played_match("Ann", "<b>Bo", "Cy", name="Fridays")
    night.move("Ann", c.EndNight())
    night.move("Ann", c.PlayAgain())
    return night


@pytest.fixture
def club(night):
    return Club.objects.get()


def tonight():
    return Table.objects.get(closed_at=None)


def test_a_club_leads_to_its_members_nights_and_results(office, club):
    [_, row] = lines(office.get(CLUBS))
    assert row.startswith(f"Fridays {show_code(club.code)} 3 1 Fridays ")
    page = office.get(f"{CLUBS}{club.id}/change/")
    assert "Won by Cy" in page.text
    assert lines(page)[1:] == ["1 Cy 1 1 3", "2 &lt;b&gt;Bo 1 0 2", "3 Ann 1 0 1"]
    assert ("<b>Bo" in page.text, "<b>Bo" in page.html) == (True, False)
    members = lines(office.get(f"{MEMBERS}?club={club.id}"))[1:]
    assert sorted(members) == [
        "&lt;b&gt;Bo Fridays Member",
        "Ann Fridays Host",
        "Cy Fridays Member",
    ]
    [_, row] = lines(office.get(f"{NIGHTS}?club={club.id}"))
    assert row.endswith("Fridays 1 6 of 12 coups Cy Fridays")
    results = office.get(next(to for to in page.links if re.match(rf"{NIGHTS}\d", to)))
    assert lines(results)[-3:] == [
        "1 Cy 14,200 +4,200 3",
        "2 &lt;b&gt;Bo 13,600 +3,600 2",
        "3 Ann 13,000 +3,000 1",
    ]


@pytest.mark.parametrize("listing", [CLUBS, MEMBERS, NIGHTS])
def test_it_is_found_by_name_link_or_member(office, club, listing):
    for typed in ("frid", f"https://example.com/c/{club.code}/", "cy"):
        assert 'id="result_list"' in office.get(f"{listing}?q={typed}").html
    for query in ("q=zed", "club=nope", "club=%00"):
        assert 'id="result_list"' not in office.get(f"{listing}?{query}").html


def test_renaming_and_a_new_link_reach_the_open_table(office, club):
    assert "Rename: done." not in office.do(CLUBS, "rename", club.id, name="x" * 41).messages
    office.do(CLUBS, "rename", club.id, name="Saturdays")
    office.do(CLUBS, "replace_link", club.id)
    shown = load(tonight().id).club
    assert (shown.name, Club.objects.get().old_codes) == ("Saturdays", [club.code])
    assert shown.code == Club.objects.get().code != club.code
    assert LogEntry.objects.filter(object_id=club.id).count() == 2


def test_a_season_that_began_while_they_were_asked_is_not_ended(office, club):
    question = office.choose(CLUBS, "new_season", club.id)
    office.do(CLUBS, "new_season", club.id)
    assert "This changed" in office.submit(question, sure="yes").messages[0]
    assert Club.objects.get().season == 2


def test_a_member_removed_between_nights_cannot_sit_at_the_next_table(office, club):
    page = f"{CLUBS}{club.id}/change/"
    assert "open_next_table" not in office.get(page).buttons
    office.do(TABLES, "close", tonight().id)
    office.do(MEMBERS, "remove", Person.objects.get(name="Cy").id)
    assert "open_next_table" in office.get(page).buttons
    for _ in range(2):
        office.do(CLUBS, "open_next_table", club.id)
    assert list(tonight().seats.exclude(removed_by="").values_list("name", flat=True)) == ["Cy"]
    assert Result.objects.filter(name="Cy", points=3).exists()


def test_removing_a_clubs_host_between_nights_leaves_it_to_the_earliest_member(office, club):
    office.do(TABLES, "close", tonight().id)
    office.do(MEMBERS, "remove", Person.objects.get(name="Ann").id)
    assert Club.objects.get().host.name == "<b>Bo"
    office.do(CLUBS, "open_next_table", club.id)
    assert tonight().owner.name == "<b>Bo"


@pytest.mark.parametrize("listing", [SEATS, BROWSERS, MEMBERS])
def test_erasing_reaches_every_table_and_result(office, night, listing):
    seat = night.seat("Cy")
    id = {SEATS: seat.id, BROWSERS: night.guests["Cy"], MEMBERS: seat.person_id}[listing]
    office.do(listing, "erase", id)
    for model in (Seat, Person, Result):
        assert {name[:5] for name in model.objects.values_list("name", flat=True)} == {
            "Ann",
            "<b>Bo",
            "Guest",
        }


def test_deleting_every_table_leaves_the_season_and_the_members_whole(office, night, club):
    def kept():
        people = Person.objects.order_by("id").values_list("name", "browsers")
        return list(Result.objects.order_by("id").values()), list(people)

    before = kept()
    office.do(TABLES, "close", tonight().id)
    office.do(TABLES, "delete", *Table.objects.values_list("id", flat=True))
    assert (Table.objects.count(), kept(), list(Audit())) == (0, before, [])
    assert "6 of 12 coups Cy -" in lines(office.get(NIGHTS))[1]

    office.do(BROWSERS, "erase", night.guests["Cy"])
    assert not Result.objects.filter(name="Cy").exists()
    office.do(CLUBS, "open_next_table", club.id)
    state = load(tonight().id)
    assert state.seat_of(night.guests["Ann"]).key == state.owner


def test_deleting_a_club_leaves_its_tables(office, club):
    page = office.submit(office.get(f"{CLUBS}{club.id}/delete/"), sure="yes")
    assert page.messages == ["Delete: done."]
    assert (Club.objects.count(), models.Night.objects.count(), Table.objects.count()) == (0, 0, 2)


def test_staff_who_may_only_look_at_clubs_change_nothing(club):
    user = User.objects.create_user("pat", is_staff=True)
    assert [Office(user).get(each).status for each in (CLUBS, MEMBERS, NIGHTS)] == [403] * 3
    user.user_permissions.add(Permission.objects.get(codename="view_club"))
    looker = Office(user)
    assert looker.get(f"{CLUBS}{club.id}/change/").buttons == []
    assert looker.get(f"{CLUBS}{club.id}/delete/").status == 403
    assert looker.get(MEMBERS).status == 200
    looker.do(CLUBS, "new_season", club.id)
    looker.do(MEMBERS, "erase", club.host_id)
    assert (Club.objects.get().season, Club.objects.get().host.name) == (1, "Ann")


def test_a_pit_boss_group_from_before_clubs_gets_what_a_new_one_has(db):
    group = Group.objects.get(name="Pit boss")
    new = set(group.permissions.values_list("codename", "name"))
    assert {"view_club", "change_club", "delete_club", "view_night"} <= dict(new).keys()
    Permission.objects.filter(content_type__model__in=("club", "night")).delete()
    migration = import_module("table.migrations.0008_pit_boss_manages_clubs")
    migration.grant(apps, connection.schema_editor())
    emit_post_migrate_signal(0, False, "default")
    assert set(group.permissions.values_list("codename", "name")) == new
