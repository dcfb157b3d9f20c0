"""Taking over from a host who has gone only lends the table."""

import pytest

from table.ritual import commands as c
from tests.ritual.story import OPERATOR, Story


@pytest.fixture
def table():
    """Everyone left hours ago, and a stranger has taken over."""
    table = Story("Ann", "Bo").disconnect("Ann", "Bo").wait(3 * 3600).sit("Mal").wait(12)
    return table.do("Mal", c.TakeOver())


def test_the_owner_hosts_again_on_returning(table):
    assert (table.host, table.last_line) == ("Mal", "Mal stands in as host until Ann is back.")
    assert (table.connect("Ann").host, table.last_line) == ("Ann", "Ann is back, and hosts again.")
    assert table.refused("Mal", c.Pause(True)).code == "not_allowed"


@pytest.mark.parametrize("key", [1, 2])
def test_a_stand_in_takes_nothing_from_those_who_came_before(table, key):
    table.connect("Mal 2").do("Mal 2", c.Name("Mel")).do("Mal 2", c.ThatsMe(key))
    yes = c.Vouch(table.state.claims[0].number, True)
    for command in c.Remove(key), c.HandSeat(key, to=4), yes, c.Close():
        assert table.refused("Mal", command).code == "not_allowed"


def test_a_stand_in_still_runs_the_table(table):
    table.sit("Nan").do("Mal", c.AddBot(2)).do("Mal", c.Pause(True))
    table.do("Mal", c.Remove(4)).do("Mal", c.Remove(5))
    assert [seat.name for seat in table.state.seated()] == ["Mal"]


def test_the_owner_follows_every_link_that_a_stand_in_makes(table):
    for _ in range(3):
        table.do("Mal", c.ReplaceLink(table.state.code))
    assert table.seat("Ann").follows_link


@pytest.mark.parametrize(("by", "keeps"), [("Mal", "Ann"), (OPERATOR, "Nan")])
def test_a_stand_in_cannot_pass_on_ownership(table, by, keeps):
    assert table.sit("Nan").do(by, c.MakeHost(4)).host == "Nan"
    assert table.connect("Ann").host == keeps


def test_make_host_passes_the_table_for_good():
    table = Story("Ann", "Bo").do("Ann", c.MakeHost(2)).disconnect("Ann").connect("Ann")
    assert (table.host, table.seen_by(None)["house"]["owner"]) == ("Bo", 2)


def test_when_a_stand_in_is_removed_the_table_is_still_its_owners(table):
    table.sit("Nan").do(OPERATOR, c.Remove(3)).wait(1)
    assert table.do("Nan", c.TakeOver()).connect("Ann").host == "Ann"
