import pytest

from table.ritual import commands as c
from tests.ritual.story import BANKER_NATURAL, BOTH_DRAW, PLAYER_NATURAL, SERVER, TIE, Story


def lasts(table, seconds):
    """Whether the table stays where it is for just that long."""
    moment = table.step, table.coup["card"]
    stayed = (table.wait(seconds - 0.001).step, table.coup["card"]) == moment
    return stayed and (table.wait(0.001).step, table.coup["card"]) != moment


@pytest.mark.parametrize(
    ("pace", "cut", "betting", "slide", "squeeze"),
    [("standard", 15, 30, 6, 30), ("quick", 5, 12, 0.5, 10)],
)
def test_the_croupier_acts_when_a_clock_runs_out(pace, cut, betting, slide, squeeze):
    table = Story("Ann", "Bo", pace=pace).cut().do("Ann", c.EndShoe(1))
    assert lasts(table, cut)
    assert table.seen_by(None)["score"]["shoe"]["cutter"] is None
    assert lasts(table.wait(600).bet("Bo", player=10), betting)
    assert lasts(table, slide)
    assert lasts(table.until("squeeze"), squeeze)


def test_someone_alone_is_not_hurried_to_cut():
    assert lasts(Story("Ann").cut().do("Ann", c.EndShoe(1)).wait(3600).sit("Bo"), 15)


def test_a_tables_first_cut_has_no_clock_but_can_be_moved_on():
    table = Story("Ann", "Bo").wait(59)
    assert table.refused("Bo", c.MoveOn(1, "cut")).code == "not_allowed"
    assert table.wait(600).seen_by(None)["clock"] == {"left": None, "total": None, "move_on": 0}
    assert table.do("Bo", c.MoveOn(1, "cut")).step == "betting"


@pytest.mark.parametrize("bet", ["player", "tie"])
@pytest.mark.parametrize("way", ["shoe", "biggest_bets"])
def test_the_croupiers_own_pauses_in_a_six_card_coup_stay_under_nine_seconds(bet, way):
    table = Story("Ann", squeezers=way).cut(BOTH_DRAW).bet("Ann", **{bet: 10})
    began = table.now
    assert len(table.all_ready().until("result").coup["cards"]) == 6
    assert table.next_step().now - began < 9000


def test_at_a_relaxed_pace_anyone_seated_may_move_on_after_a_minute():
    table = Story("Ann", "Bo", pace="relaxed").cut(TIE).all_ready().connect("a watcher")
    move_on = c.MoveOn(1, "slide", 1)
    assert table.wait(59.999).refused("Bo", move_on).code == "not_allowed"
    assert table.wait(600).refused("a watcher", move_on).code == "not_allowed"
    assert table.do("Bo", move_on).coup["card"] == 2
    assert table.refused("Ann", move_on).code == "late"


def test_a_lost_connection_gets_ten_seconds_of_grace_once():
    table = Story("Ann", "Bo", pace="relaxed").cut(TIE).all_ready().disconnect("Ann")
    assert lasts(table, 10)
    assert lasts(table, 0.5)
    assert table.connect("Ann").awaited == "Ann"


def test_a_seat_that_is_late_two_coups_in_a_row_is_away_until_its_next_move():
    table = Story("Ann", "Bo").cut(" ".join([BANKER_NATURAL] * 3))
    for away in (False, True):
        table.do("Ann", c.Ready(table.serial)).wait(30)
        assert table.seat("Bo").away == away
        table.until("betting")
    assert table.do("Ann", c.Ready(3)).step == "slide"
    assert not table.do("Bo", c.Back()).seat("Bo").away


def test_a_bet_without_ready_is_no_missed_clock():
    table = Story("Ann", "Bo").cut(" ".join([BANKER_NATURAL] * 2))
    table.bet("Bo", player=10).wait(30).until("betting").bet("Bo", player=10).wait(30)
    assert (table.seat("Ann").away, table.holder, table.bettor) == (True, "Bo", "Bo")


def test_a_table_with_nobody_connected_stands_still_and_then_gives_fresh_time():
    table = Story("Ann").cut(TIE).bet("Ann", player=10).all_ready().until("squeeze").wait(29)
    table.disconnect("Ann").wait(3600).do(c.HOUSE, c.Tick())
    assert lasts(table.connect("Ann"), 30)


def test_after_a_crash_everyone_gets_grace_and_fresh_time():
    table = Story("Ann", "Bo").cut(TIE).all_ready()
    table.now += 3_600_000
    table.do(c.HOUSE, c.Attend(2, frozenset({"Bo"}), gone=frozenset({SERVER})))
    assert table.awaited == "Ann"
    assert lasts(table, 6)


def test_a_watcher_alone_starts_nothing():
    table = Story("Ann").cut().connect("a watcher").bet("Ann", tie=10).disconnect("Ann")
    assert table.wait(600).step == "betting"


def test_a_seat_is_freed_after_a_quarter_of_an_hour_and_its_chips_are_kept():
    table = Story("Ann", "Bo").cut(PLAYER_NATURAL).bet("Bo", player=10).play_coup().disconnect("Bo")
    assert table.wait(899).seat("Bo").seated
    assert not table.wait(1).seat("Bo").seated
    assert table.sit("Bo").chips("Bo") == 10_010


def test_after_twelve_idle_hours_the_coup_is_paid_and_the_shoe_ends():
    table = Story("Ann").cut(PLAYER_NATURAL).bet("Ann", player=10).all_ready().disconnect("Ann")
    assert table.wait(12 * 3600 - 1).do(c.HOUSE, c.CatchUp()).step == "slide"
    assert table.wait(1).do(c.HOUSE, c.CatchUp()).step == "cut"
    assert table.chips("Ann") == 10_010


def test_a_shoe_that_waited_all_night_for_its_cut_is_not_ended_by_it():
    table = Story("Ann", "Bo").disconnect("Ann", "Bo").wait(13 * 3600).connect("Ann", "Bo")
    table.do("Ann", c.MoveOn(1, "cut")).wait(20)
    assert (table.step, table.state.shoe.number) == ("betting", 1)


def test_a_holder_who_is_marked_away_keeps_their_role_for_that_coup():
    table = Story("Ann", "Bo").cut(" ".join([BANKER_NATURAL] * 2))
    table.all_ready().wait(6).until("betting").all_ready().wait(6)
    assert (table.seat("Ann").away, table.awaited) == (True, "Ann")
    assert table.wait(6).seat("Ann").away
    assert not table.next_step().seat("Ann").away
