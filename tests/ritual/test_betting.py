import pytest

from table.ritual import commands as c
from tests.ritual.story import BANKER_NATURAL, PLAYER_NATURAL, TIE, Story


@pytest.mark.parametrize(
    ("stakes", "reason"),
    [
        ({"player": 900}, "Player takes bets from 10 to 5,000."),
        ({"banker": 500_100}, "Banker takes bets from 10 to 5,000."),
        ({"tie": 50_100}, "Tie takes bets from 10 to 500."),
        ({"player": 1050}, "Stakes are whole chips."),
        ({"player": 1000, "banker": 1000}, "You cannot back both Player and Banker."),
        ({"lucky_six": 1000}, "This table does not take that bet."),
        ({"player": 60_000, "tie": 50_000}, "You have only 1,000 chips."),
    ],
)
def test_a_bad_bet_is_refused_with_the_reason(stakes, reason):
    table = Story("Ann", starting_chips=100_000).cut()
    assert table.refused("Ann", c.Bets(1, stakes)).reason == reason


def test_a_late_bet_never_lands_in_the_next_coup():
    table = Story("Ann").cut(TIE)
    late = table.bets(player=10)
    assert table.play_coup().refused("Ann", late).code == "late"


def test_changing_a_bet_clears_ready():
    table = Story("Ann", "Bo").cut().bet("Ann", tie=10).do("Ann", c.Ready(1)).bet("Ann", tie=20)
    assert table.do("Bo", c.Ready(1)).step == "betting"


def test_the_largest_player_bet_gets_the_cards_and_equals_count_from_the_shoe():
    table = Story("Ann", "Bo", "Cy").cut(PLAYER_NATURAL).play_coup()
    assert table.holder == "Bo"
    assert table.bet("Bo", player=20).bettor == "Bo"
    assert table.bet("Ann", player=20).bettor == "Ann"
    assert table.bet("Cy", player=20).bettor == "Cy"
    assert table.bet("Bo", player=21).all_ready().bettor == "Bo"


def test_stakes_come_back_to_someone_who_leaves_while_betting_is_open():
    table = Story("Ann", "Bo").cut(BANKER_NATURAL).bet("Bo", player=500).do("Bo", c.Stand())
    assert table.play_coup().sit("Bo").chips("Bo") == 10_000


def test_stakes_ride_for_someone_who_leaves_after_that():
    table = Story("Ann", "Bo").cut(PLAYER_NATURAL).bet("Bo", player=500).all_ready()
    table.until("squeeze").do("Bo", c.Stand())
    assert table.seen_by("Bo")["you"]["faces"] == {}
    assert table.until("result").chips("Bo") == 10_500


@pytest.mark.parametrize("rebuys", [True, False])
def test_a_seat_below_the_minimum_may_rebuy_once(rebuys):
    table = Story("Ann", starting_chips=10_000, rebuys=rebuys).cut(BANKER_NATURAL)
    table.refused("Ann", c.Rebuy(1))
    table.bet("Ann", player=95).play_coup()
    if rebuys:
        assert table.do("Ann", c.Rebuy(2)).last_line == "Ann bought 100 more chips."
    table.refused("Ann", c.Rebuy(2))
    assert table.chips("Ann") == (105 if rebuys else 5)


def test_a_rebuy_counts_once_though_the_starting_chips_have_just_been_lowered():
    table = Story("Ann", "Bo", starting_chips=10_000).cut(BANKER_NATURAL)
    table.bet("Ann", player=100).play_coup().bet("Bo", tie=10)
    table.do("Ann", c.Configure(min_bet=100, starting_chips=100)).do("Ann", c.Rebuy(2))
    table.refused("Ann", c.Rebuy(2))
    assert table.chips("Ann") == 10


@pytest.mark.parametrize("rebuys", [True, False])
def test_nobody_waits_for_a_seat_that_cannot_bet(rebuys):
    table = Story("Ann", "Bo", starting_chips=10_000, rebuys=rebuys).cut(BANKER_NATURAL)
    assert table.coup["waiting"] == [1, 2]
    table.bet("Bo", player=95).play_coup()
    assert (table.coup["waiting"], "rebuy" in table.seen_by("Bo")["you"]["can"]) == ([1], rebuys)
    assert table.do("Ann", c.Ready(2)).step == "slide"
