from table.ritual import commands as c
from tests.ritual.story import TIE, Story


def with_bots(count, **settings):
    table = Story("Ann", **settings)
    for number in range(2, 2 + count):
        table.do("Ann", c.AddBot(number)).do("Ann", c.AddBot(number))
    return table


def test_they_are_marked_and_bet_in_different_styles():
    seen = with_bots(5).cut().wait(5).seen_by(None)
    assert [seat["name"] for seat in seen["seats"] if seat["bot"]] == [
        "Steady bot", "Streak bot", "Contrary bot", "Lucky bot", "Steady bot 2",
    ]  # fmt: skip
    assert len({frozenset(stakes) for stakes in seen["coup"]["bets"].values()}) == 3


def test_they_start_nothing_and_stop_when_the_last_person_goes():
    table = with_bots(3).cut()
    assert table.wait(3600).step == "betting"
    table.all_ready().connect("a TV").disconnect("Ann").wait(600)
    assert (table.serial, table.step, table.coup["bets"]) == (2, "betting", {})


def test_they_slide_and_take_time_over_each_card():
    table = with_bots(1).cut(TIE).do("Ann", c.PassShoe(1)).wait(1).all_ready()
    table.until("squeeze", hand="banker")
    assert table.coup["awaited"] == 2
    looked = [
        sum(card["looked"] for card in table.wait(seconds).coup["cards"])
        for seconds in (2.1, 0.1, 2.2)
    ]
    assert looked == [0, 1, 2]
    assert table.wait(0.6).step == "turn"


def test_they_play_on_within_their_means_for_a_whole_shoe():
    table = with_bots(4, starting_chips=3000, max_bet=2000).cut()
    while table.step != "cut":
        table.play_coup()
    assert any(seat.bought_in > 3000 for seat in table.state.seated())
