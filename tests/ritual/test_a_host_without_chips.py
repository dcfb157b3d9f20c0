"""A club's next table knows its host before they sit down. They are not a mere name."""

import pytest

from table.ritual import commands as c
from table.ritual.people.ending import carried_over, reconvene
from table.ritual.people.seating import NAMES_AT_THE_RAIL
from tests.ritual.story import OPERATOR, Story


@pytest.fixture
def table():
    """Ann stood up at the podium before pressing Play again, and Bo's phone is asleep."""
    table = Story("Ann", "Bo").do("Ann", c.Stand())
    old, ann = table.state, table.seat("Ann").person
    table.state = reconvene(table.open(old.settings), carried_over(old), ann, ann, table.now)
    return table.disconnect("Bo")


@pytest.mark.parametrize(
    ("by", "command"), [("Ann", c.HandSeat(2, to=1)), (c.HOUSE, c.Transfer(2, "Ann"))]
)
def test_they_are_not_merged_into_someone_else(table, by, command):
    assert "hand_seat_to" not in table.seen_by("Ann")["hosting"]["people"][1]
    assert table.refused(by, command).code == "taken"


def test_nor_is_a_stand_in(table):
    table.do("Cy", c.Sit("Cy")).disconnect("Ann").connect("Cy").wait(200).do("Cy", c.TakeOver())
    table.do("Cy", c.Stand())
    old, ann, cy = table.state, table.seat("Ann").person, table.seat("Cy").person
    table.state = reconvene(table.open(old.settings), carried_over(old), ann, cy, table.now)
    table.connect("Cy").do("Cy", c.ThatsMe(2))
    assert table.refused(OPERATOR, c.Vouch(table.state.claims[0].number, True)).code == "taken"


def test_a_crowd_at_the_rail_does_not_push_them_out(table):
    table.disconnect("Ann")
    for name in map(str, range(NAMES_AT_THE_RAIL)):
        table.do(name, c.Name(name))
        table.state = table.state.once_saved()
    assert table.connect("Ann").host == "Ann"
