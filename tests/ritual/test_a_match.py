import random

import pytest

from table.live.broadcast import NOTHING_SENT, Broadcast
from table.ritual import commands as c
from table.rules.match import points
from tests.ritual.story import BANKER_NATURAL, OPERATOR, PLAYER_NATURAL, TIE, Story


def match(*names, cards=(TIE,) * 12, coups=12, played=0):
    table = Story(*names).do(names[0], c.Configure(match_coups=coups)).cut(" ".join(cards))
    for _ in range(played):
        table.play_coup()
    return table


def limits(table):
    spots = {
        s["wager"]: (s["min"] // 100, s["max"] // 100)
        for s in table.seen_by(None)["house"]["spots"]
    }
    return spots["player"], spots["tie"], table.coup["secret"]


def test_choosing_it_opens_the_squeeze_and_makes_scores_whole_unless_the_host_says_otherwise():
    table = Story("Ann").do("Ann", c.Configure(match_coups=24))
    assert table.last_line == (
        "Ann chose a match of 24 coups; opened the squeeze to everyone; "
        "set Banker to pay even money but nothing on a three-card 7."
    )
    table.do("Ann", c.Configure(squeeze="private")).do("Ann", c.Configure(match_coups=12))
    assert table.seen_by(None)["house"]["squeeze"] == "private"
    assert table.cut().refused("Ann", c.Configure(match_coups=0)).code == "late"


def test_everyone_starts_level_whatever_happened_in_the_lobby():
    table = Story("Ann", starting_chips=50_000).sit("Bo").do("Ann", c.Give(2, 2_000_000, 50_000))
    table.do("Ann", c.Configure(match_coups=12)).sit("Cy").cut()
    assert [(s.chips, s.bought_in) for s in table.state.seated()] == [(1_000_000, 1_000_000)] * 3


@pytest.mark.parametrize("coups", [12, 24, 36])
def test_the_limits_rise_and_the_table_finishes_after_the_last_result(coups):
    table, seen, calls = (
        Story("Ann", decks=6).do("Ann", c.Configure(match_coups=coups)).cut(),
        [],
        [],
    )
    for number in range(1, coups + 1):
        assert (table.coup["count"], table.seen_by(None)["house"]["finished"]) == (number, False)
        seen.append(limits(table))
        calls.append(table.coup["call"])
        table.play_coup()
    assert seen == (
        [((100, 1000), (100, 500), False)] * (coups // 2)
        + [((200, 2500), (100, 500), False)] * (coups // 2 - 3)
        + [((500, 1_000_000), (100, 500), True)] * 3
    )
    assert calls[coups // 2].startswith("The limits rise: 200 to 2,500.")
    assert calls[-3].startswith("The last three coups.")
    view = table.wait(3600).seen_by("Ann")
    assert (view["house"]["finished"], view["house"]["closed"]) == (True, False)
    assert view["score"]["revealed"]["secret"] == table.state.shoe.secret
    assert (view["you"]["can"], "play_again" in view["hosting"]["can"]) == (["say", "stand"], True)


@pytest.mark.parametrize(
    "command",
    [
        c.Give(1, 100, 1_000_000),
        c.Rebuy(1),
        c.EndShoe(1),
        c.Configure(min_bet=500),
        c.Configure(rebuys=False),
    ],
)
def test_nothing_can_add_chips_or_change_its_terms(command):
    assert "match" in match("Ann").refused("Ann", command).reason


def test_a_lead_cannot_be_sat_on():
    table = match("Ann", "Bo", "Cy", "Di").bet("Ann", player=300).bet("Bo", tie=100)
    table.do("Cy", c.Stand()).do("Ann", c.Remove(4)).all_ready()
    assert table.coup["bets"] == {
        1: {"player": 30_000},
        2: {"tie": 10_000, "banker": 10_000},
        3: {"banker": 10_000},
    }


def test_nobody_is_knocked_out_and_side_bets_give_way():
    table = match("Ann", "Bo", cards=[TIE] * 9 + [BANKER_NATURAL] * 3, played=9)
    refusal = table.refused("Bo", table.bets(player=499))
    assert refusal.reason == "The last three coups need at least 500."
    table.bet("Bo", player=9_900).play_coup()
    assert (table.chips("Bo"), table.state.facts[-2].kind) == (500, "rebuy")
    assert (
        table.last_line == "Bo was short of the minimum, so the house made their chips up to 500."
    )
    assert table.bet("Bo", tie=100).all_ready().coup["bets"][2] == {"banker": 50_000}


def test_a_newcomer_gets_the_smallest_stack_until_half_way():
    table = match("Ann", cards=[PLAYER_NATURAL] * 12, played=5)
    assert table.sit("Bo").chips("Bo") == 9_500
    table.play_coup().do("Bo", c.Stand()).connect("Cy")
    assert "sit" not in table.seen_by("Cy")["you"]["can"]
    assert "half-way" in table.refused("Cy", c.Sit("Cy")).reason
    assert "half-way" in table.refused("Ann", c.AddBot(9)).reason
    assert table.do("Cy", c.Name("Cy")).sit("Bo").seat("Bo").seated


def test_it_is_ranked_by_chips_and_not_by_gain():
    table = match("Ann", cards=[PLAYER_NATURAL] * 12, played=3).sit("Bo")
    table.bet("Ann", player=200).bet("Bo", player=100).play_coup()
    assert [(s["seat"], s["place"], s["net"]) for s in table.seen_by(None)["standings"]] == [
        (1, 1, -10_000),
        (2, 2, 10_000),
    ]


@pytest.mark.parametrize("way", ["shoe", "biggest_bets", "in_turn"])
def test_no_viewer_can_tell_one_secret_bet_from_another(way):
    table = match("Ann", "Bo", "Cy", played=8).do("Ann", c.Configure(squeezers=way)).play_coup()
    before, chance = table.bet("Ann", player=600).state, random.Random(1)

    def sent(viewer):
        return Broadcast(table.state).message(viewer, "en", NOTHING_SENT, table.now)[0]

    seen = {viewer: set() for viewer in ("Ann", "Bo", "Cy", None)}
    for _ in range(20):
        table.state = before
        side = {chance.choice(["tie", "player_pair"]): chance.choice([0, 100, 500])}
        table.bet(
            "Bo", **{chance.choice(["player", "banker"]): chance.randrange(500, 9000)}, **side
        )
        table.do("Bo", c.Ready(table.serial))
        for viewer, views in seen.items():
            views.add(sent(viewer))
    assert [len(views) for views in seen.values()] == [1, 20, 1, 1]
    assert table.seen_by("Ann")["you"]["bets"] == {"player": 60_000}
    assert (len(table.all_ready().coup["bets"]), table.coup["secret"]) == (3, False)


def test_a_practice_player_chases_the_leader_at_the_end():
    table = Story("Ann").do("Ann", c.Configure(match_coups=12)).do("Ann", c.AddBot(2))
    table.cut(" ".join([PLAYER_NATURAL] * 12))
    for _ in range(9):
        table.bet("Ann", player=200).wait(1).play_coup()
    ann, bot = table.state.seated()
    assert table.wait(1).state.coup.bets[2]["banker"] >= min(
        ann.chips - bot.chips, bot.chips - 50_000
    )


def test_the_host_can_end_any_night_as_it_stands_and_the_coup_is_paid():
    table = Story("Ann", "Bo").cut(PLAYER_NATURAL).bet("Bo", player=10).all_ready()
    assert table.refused("Ann", c.PlayAgain()).code == "out_of_turn"
    table.do("Ann", c.EndNight()).do("Ann", c.EndNight()).do("Bo", c.Say("Again", "t"))
    assert (table.chips("Bo"), table.seen_by(None)["house"]["finished"]) == (10_010, True)
    for late in table.bets(tie=10), c.Pause(True), c.AddBot(9), c.Configure(decks=6), c.EndShoe(1):
        table.refused("Ann", late)
    assert table.refused("Cy", c.Sit("Cy")).reason == "Play has finished at this table."


def test_twelve_idle_hours_finish_a_match_but_not_its_lobby():
    lobby = Story("Ann").do("Ann", c.Configure(match_coups=12)).wait(13 * 3600)
    assert not lobby.state.finished_at
    assert match("Ann", played=2).wait(12 * 3600 + 60).state.finished_at


def test_after_a_restore_it_goes_on_from_a_new_shoe():
    table = match("Ann", played=10).do(OPERATOR, c.Retire()).cut()
    assert (table.coup["count"], table.coup["secret"]) == (11, True)
    assert table.play_coup().all_ready().do(OPERATOR, c.Retire()).state.finished_at


def test_a_season_gives_a_point_for_playing_and_one_for_each_person_beaten():
    assert [points(place, [1, 3, 3, 5]) for place in (1, 3, 5)] == [4, 2, 1]
