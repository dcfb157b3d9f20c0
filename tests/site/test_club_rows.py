"""A club between nights."""

import pytest

from table import clubs
from table.models import Club, Night, Person, Result, Table
from table.ritual import commands as c
from table.ritual.viewing.view import seats
from table.store.load import load
from tests.record import night as nights
from tests.record.night import OPERATOR

pytestmark = pytest.mark.django_db


@pytest.fixture
def night():
    night = nights.Night("Ann", "Bo", "Mal", match_coups=12).do("Ann", c.NameClub("Fridays"))
    night.do("Ann", c.Remove(3)).bet("Bo", tie=100).play_coup()
    return night.do("Ann", c.EndNight())


def test_a_short_match_is_kept_but_scores_nothing(night):
    assert sorted(Result.objects.values_list("name", "points")) == [("Ann", 0), ("Bo", 0)]
    assert night.do("Ann", c.Close()).table.night == Night.objects.get()


def test_its_next_table_knows_its_members_and_is_opened_once(night):
    table = clubs.open_next_table(Club.objects.get())
    assert clubs.open_next_table(Club.objects.get()) == table != night.table
    assert night.table.closed_at
    night.state = load(table.id)
    assert (night.state.seated(), night.state.settings.match_coups) == ([], 12)
    assert [seat.name for seat in seats(night.state)] == ["Ann"]  # The host, though not here yet.
    assert night.sit("Bo").state.owner == night.seat("Ann").key
    assert (night.seat("Bo").chips, night.seat("Mal").removed_by) == (1_000_000, "host")


def test_a_change_on_its_page_reaches_its_open_table(night):
    club = Club.objects.get()
    old = club.code
    for _ in range(2):
        clubs.replace_link(club, old)
    clubs.rename(club, " Saturday  club ")
    club.refresh_from_db()
    shown = load(night.state.id).club
    assert (shown.code, shown.name, club.old_codes) == (club.code, "Saturday club", [old])


def test_erasing_reaches_every_table_and_result(night):
    second = clubs.open_next_table(Club.objects.get())
    clubs.erase(Person.objects.get(name="Bo"), OPERATOR)
    names = [*Result.objects.values_list("name"), *Person.objects.values_list("name")]
    assert ("Bo",) not in [
        *names,
        *second.seats.values_list("name"),
        *night.table.seats.values_list("name"),
    ]


def test_deleting_it_leaves_its_tables(night):
    clubs.delete(Club.objects.get())
    assert (Night.objects.count(), Table.objects.count(), load(night.state.id).club) == (0, 1, None)
