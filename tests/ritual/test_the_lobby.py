"""Until the first cut, the host can change their mind about the game."""

from table.ritual import commands as c
from tests.ritual.story import Story


def test_trying_a_match_and_going_back_leaves_the_table_as_it_was():
    table = Story("Ann", "Bo", starting_chips=50_000)
    before = table.seen_by(None)
    table.do("Ann", c.Configure(match_coups=12)).do("Ann", c.Configure(match_coups=0))
    for part in "house", "seats", "score":
        assert table.seen_by(None)[part] == before[part]
    assert table.sit("Cy").chips("Cy") == table.chips("Ann") == 500


def test_what_the_host_chose_meanwhile_is_kept():
    table = Story("Ann").do("Ann", c.Configure(match_coups=12, banker_pays="half_on_six"))
    table.do("Ann", c.Configure(match_coups=0, squeeze="open", starting_chips=70_000))
    settings = table.state.settings
    assert (settings.banker_pays, settings.squeeze) == ("half_on_six", "open")
    assert table.chips("Ann") == 700


def test_whoever_stands_up_before_the_cut_is_not_in_the_match():
    table = Story("Ann", "Bo", "Cy", match_coups=12).do("Cy", c.Stand()).cut().all_ready()
    assert list(table.coup["bets"]) == [1, 2]
    assert [place["seat"] for place in table.seen_by(None)["standings"]] == [1, 2]
    assert table.sit("Cy").chips("Cy") == 10_000
