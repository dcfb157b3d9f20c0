"""Who squeezes, who sees, and what is at stake."""

import pytest

from table.ritual import commands as c
from tests.ritual.story import BANKER_NATURAL, BOTH_DRAW, PLAYER_NATURAL, TIE, Story


def squeezing(*names, cards=BOTH_DRAW, **settings):
    """Bo has the Player cards in hand."""
    table = Story("Ann", "Bo", *names, **settings).cut(cards)
    return table.bet("Bo", player=20).all_ready().until("squeeze")


def shown(table):
    return {card["card"]: card["shown"] for card in table.coup["cards"] if card["shown"]}


def can(table, name):
    return table.seen_by(name)["you"]["can"]


def test_as_in_macau_the_largest_bet_on_each_hand_squeezes_and_the_holder_still_slides():
    table = Story("Ann", "Bo", "Cy", "Di", squeezers="biggest_bets").cut(TIE)
    assert table.bet("Ann", banker=10).bet("Bo", banker=30).coup["squeezers"] == {
        "player": None,
        "banker": 2,
    }
    assert table.bet("Cy", player=10).all_ready().awaited == "Ann"
    assert table.until("squeeze").awaited == "Cy"
    assert table.until("squeeze", hand="banker").awaited == "Bo"


def test_in_turn_every_backer_gets_the_cards_whatever_they_bet():
    table, had_them = Story("Ann", "Bo", "Cy", squeezers="in_turn").cut(" ".join([TIE] * 4)), []
    for _ in range(4):
        table.bet("Ann", banker=10).bet("Bo", banker=500).bet("Cy", banker=20)
        had_them.append(table.all_ready().until("squeeze", hand="banker").awaited)
        table.until("betting")
    assert had_them == ["Bo", "Cy", "Ann", "Bo"]


def test_showing_lasts_for_that_hand_and_that_coup():
    table = squeezing(cards=f"{BOTH_DRAW} {TIE}")
    assert table.refused("Ann", c.Show(1, 1)).code == "out_of_turn"
    assert shown(table.do("Bo", c.Show(1, 1)).do("Bo", c.Show(1, 3))) == {1: "2H", 3: "AD"}
    assert ("show" in can(table, "Bo"), table.coup["totals"]["player"]) == (False, None)
    assert shown(table.until("squeeze", card=2).do("Bo", c.Show(1, 1))) == {}
    assert shown(table.until("squeeze", card=5)) == {5: "4D"}
    assert shown(table.until("betting").bet("Bo", player=10).all_ready().until("squeeze")) == {}


def test_cards_are_given_once_for_the_whole_hand_on_the_same_clock():
    table, give = squeezing("Cy").wait(12), c.GiveCards(1, 1, to=3)
    assert table.do("Bo", give).do("Bo", give).last_line == "Bo gave Cy the Player cards."
    assert [table.seen_by(name)["you"]["faces"] for name in ("Bo", "Cy")] == [
        {},
        {1: "2H", 3: "AD"},
    ]
    assert table.seen_by("Cy")["clock"]["left"] == 18_000
    assert (
        table.refused("Cy", c.GiveCards(1, 1, to=1)).reason
        == "These cards have been given once already."
    )
    assert table.until("squeeze", card=5).awaited == "Cy"


def test_cards_that_were_looked_at_are_not_given():
    table = squeezing().do("Bo", c.Look(1, 3))
    assert "give_cards" not in can(table, "Bo")
    assert table.refused("Bo", c.GiveCards(1, 1, to=1)).code == "out_of_turn"


@pytest.mark.parametrize("to", [2, 3, 4, 5, 99], ids=["self", "gone", "rail", "bot", "nobody"])
def test_they_go_only_to_another_person_who_is_here(to):
    table = squeezing("Cy").disconnect("Cy").connect("Wil").do("Wil", c.Name("Wil")).wait(10)
    assert table.do("Ann", c.AddBot(2)).refused("Bo", c.GiveCards(1, 1, to)).code == "not_allowed"


def test_deal_all_slides_the_first_four_one_by_one_and_no_more():
    table = Story("Ann", "Bo").cut(BOTH_DRAW).all_ready()
    assert table.refused("Bo", c.DealAll(1)).code == "out_of_turn"
    table.do("Ann", c.DealAll(1)).do("Ann", c.DealAll(1))
    assert [len(table.wait(pause).coup["cards"]) for pause in (0, 0.2, 0.2, 0.2)] == [1, 2, 3, 4]
    table.until("slide", card=5).do("Ann", c.DealAll(1)).wait(5)
    assert (table.awaited, len(table.coup["cards"]), "deal_all" in can(table, "Ann")) == (
        "Ann",
        4,
        False,
    )


@pytest.mark.parametrize("way", ["shoe", "biggest_bets", "in_turn"])
def test_practice_players_take_no_shoe_or_hand_from_a_person(way):
    table = Story("Ann", "Bo", squeezers=way).cut(" ".join([PLAYER_NATURAL] * 3))
    for number in 2, 4, 6:
        table.do("Ann", c.AddBot(number))
    holders = []
    for _ in range(3):
        table.bet("Ann", player=10).bet("Bo", banker=10).wait(3)
        assert len(table.coup["bets"]) == 5
        assert set(table.coup["squeezers"].values()) <= {1, 2}
        holders.append(table.holder)
        table.play_coup()
    assert holders == ["Ann", "Bo", "Ann"]


def test_a_practice_player_always_shows():
    table = Story("Ann", squeezers="biggest_bets").do("Ann", c.AddBot(2)).cut(BANKER_NATURAL)
    assert shown(table.wait(1).all_ready().until("squeeze", hand="banker")) == {2: "9H", 4: "KD"}


def ranks(by_rank):
    return {fate: "".join(r for r in by_rank if by_rank[r] == fate) for fate in by_rank.values()}


def test_the_ranks_are_laid_out_for_your_own_bet():
    table = Story("Ann", "Bo", "Cy", "Di", banker_pays="push_on_three_card_seven").cut(BOTH_DRAW)
    table.bet("Ann", banker=50).bet("Bo", player=20).bet("Cy", banker=50, tie=10).bet(
        "Di", player_pair=10
    )
    assert table.all_ready().until("squeeze", card=2).coup["ranks"] is None
    table.until("slide", card=5)  # Player has 3, and Banker 5.
    assert ranks(table.coup["ranks"]) == {
        "banker": "A89TJQK",
        "tie": "2",
        "player": "3",
        "open": "4567",
    }
    table.until("squeeze", card=6)  # Player has 7.
    assert [
        ranks(table.seen_by(name)["you"].get("ranks", {})) for name in ("Ann", "Bo", "Cy", "Di")
    ] == [
        {"lose": "A56789TJQK", "tie": "2", "win": "34"},
        {"win": "A56789TJQK", "tie": "2", "lose": "34"},
        {"lose": "A56789TJQK", "win": "234"},
        {},
    ]


def test_the_chances_follow_the_turned_cards():
    table = Story("Ann").cut(PLAYER_NATURAL)
    assert table.coup["chances"] is None
    assert table.all_ready().coup["chances"] == {"player": 0.4462, "banker": 0.4586, "tie": 0.0952}
    assert table.until("turn", hand="player").coup["chances"]["banker"] == 0
    assert table.until("turn", hand="banker").coup["chances"] == {
        "player": 1,
        "banker": 0,
        "tie": 0,
    }


def test_everyone_seated_has_a_colour_of_their_own_and_keeps_it():
    table = Story(*"ABCDEFGHIJKLMN").do("C", c.Stand()).do("D", c.Stand())
    assert (table.sit("D").seat("D").colour, table.sit("O").seat("O").colour) == (3, 2)
    table.do("A", c.Stand()).sit("C")
    assert sorted(seat.colour for seat in table.state.seated()) == list(range(14))
