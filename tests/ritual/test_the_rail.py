"""People who never had chips."""

from msgspec.json import encode

from table.ritual import commands as c
from table.ritual.people.seating import NAMES_AT_THE_RAIL
from tests.ritual.story import Story


def passing_by(table, count):
    for number in range(count):
        name = f"Passer {number}"
        table.connect(name).do(name, c.Name(name)).disconnect(name)
        table.state = table.state.once_saved()
    return table


def test_they_neither_use_up_a_table_nor_swell_its_views():
    table = Story("Ann")
    seats = encode(table.seen_by(None)["seats"])
    passing_by(table, NAMES_AT_THE_RAIL + 50)
    assert encode(table.seen_by(None)["seats"]) == seats
    assert len(table.state.seats) == 1 + NAMES_AT_THE_RAIL
    assert table.sit("Bo").seat("Bo").key == NAMES_AT_THE_RAIL + 52
    assert (table.seat("Passer 0"), table.seat("Passer 300").name) == (None, "Passer 300")


def test_one_who_has_gone_is_still_named_beside_their_words_and_known_on_returning():
    table = Story("Ann").connect("Wil").do("Wil", c.Name("Wil")).do("Wil", c.Say("Hello", "t"))
    table.do("Ann", c.Mute(2, True)).disconnect("Wil")
    assert [seat["name"] for seat in table.seen_by(None)["seats"]] == ["Ann", "Wil"]
    assert [seat["name"] for seat in passing_by(table, 30).seen_by(None)["seats"]] == ["Ann"]
    assert table.connect("Wil").refused("Wil", c.Say("Again", "u")).code == "not_allowed"


def test_the_limit_is_on_people_with_chips():
    table = Story("Ann")
    for name in map(str, range(299)):
        table.sit(name).do(name, c.Stand()).disconnect(name)
    assert table.refused("Bo", c.Sit("Bo")).code == "limit"
    assert table.do("Bo", c.Name("Bo")).sit("0").seat("0").seated
