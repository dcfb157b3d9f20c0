import pytest

from table.ritual import commands as c
from tests.ritual.story import BANKER_NATURAL, OPERATOR, PLAYER_NATURAL, TIE, Story


def test_limits_change_from_the_next_coup_and_payouts_from_the_next_shoe():
    table = Story("Ann").cut(f"{TIE} {TIE}").bet("Ann", tie=10)
    table.do("Ann", c.Configure(min_bet=5000, tie_pays=9))
    assert table.last_line == (
        "Ann set bets at 50 to 5,000, and side bets up to 500 from the next coup; "
        "set Tie to pay 9 to 1 from the next shoe."
    )
    assert table.bet("Ann", tie=20).play_coup().chips("Ann") == 10_160
    assert table.refused("Ann", table.bets(tie=20)).code == "limit"
    table.do("Ann", c.EndShoe(1)).cut(TIE).bet("Ann", tie=50).play_coup()
    assert table.chips("Ann") == 10_610


def test_settings_chosen_before_the_cut_apply_at_once():
    table = Story("Ann").do("Ann", c.Configure(decks=6, wagers=("big",))).cut()
    assert len(table.state.shoe.cards) == 312
    spots = table.seen_by(None)["house"]["spots"]
    assert [spot["wager"] for spot in spots] == ["player", "banker", "tie", "big"]


@pytest.mark.parametrize(
    "settings",
    [
        {"min_bet": 0},
        {"min_bet": 150},
        {"max_bet": 500},
        {"starting_chips": 10**12},
        {"name": " "},
        {"wagers": ("x",)},
    ],
)
def test_settings_that_make_no_sense_are_refused(settings):
    assert Story("Ann").refused("Ann", c.Configure(**settings)).code in ("limit", "malformed")


def test_a_pause_stops_play_and_resuming_gives_fresh_time():
    table = Story("Ann").cut(TIE).all_ready().wait(5).do("Ann", c.Pause(True)).wait(600)
    assert table.refused("Ann", c.Slide(1, 1)).code == "paused"
    assert table.do("Ann", c.Pause(False)).seen_by("Ann")["clock"]["left"] == 6000


@pytest.mark.parametrize(("by", "lapses"), [("Ann", True), (OPERATOR, False)])
def test_when_the_host_has_gone_their_pause_lapses_and_the_longest_seated_takes_over(by, lapses):
    table = Story("Ann", "Bo").wait(1).sit("Cy").do(by, c.Pause(True)).disconnect("Ann")
    table.wait(179).refused("Bo", c.TakeOver())
    assert table.wait(1).seen_by(None)["house"]["paused"] != lapses
    table.refused("Cy", c.TakeOver())
    assert table.do("Bo", c.TakeOver()).host == "Bo"


def test_closing_plays_the_coup_out_at_once_and_publishes_the_secret():
    table = Story("Ann").cut(PLAYER_NATURAL).bet("Ann", player=10).all_ready()
    assert table.refused("Ann", c.EndShoe(1)).code == "out_of_turn"
    assert table.do("Ann", c.Close()).chips("Ann") == 10_010
    assert table.seen_by(None)["score"]["revealed"]["secret"] == table.state.shoe.secret
    assert table.refused("Ann", c.Stand()).code == "closed"


def test_a_removed_player_is_still_paid_and_cannot_return():
    table = Story("Ann", "Bo").cut(PLAYER_NATURAL).bet("Bo", player=10).all_ready()
    table.do("Ann", c.Remove(2, lock=True)).until("result")
    assert table.chips("Bo") == 10_010
    assert table.refused("Bo", c.Sit()).reason == "You were removed from this table."
    assert "locked" in table.refused("Bo again", c.Sit("Bob")).reason


def test_a_locked_table_lets_back_those_who_have_chips():
    table = Story("Ann", "Bo").do("Bo", c.Stand()).do("Ann", c.Lock(True))
    assert table.sit("Bo").seat("Bo").seated


def test_removing_the_host_leaves_the_table_a_host():
    assert Story("Ann", "Bo").do(OPERATOR, c.Remove(1)).host == "Bo"


def test_a_gift_is_announced_and_counts_once():
    gift = c.Give(2, 50_000, bought_in=1_000_000)
    table = Story("Ann", "Bo").do("Ann", gift)
    assert table.do("Ann", gift).refused("Ann", c.Give(2, 100, 1_000_000)).code == "late"
    assert (table.chips("Bo"), table.last_line) == (10_500, "Ann gave Bo 500 chips.")


def test_a_muted_player_can_neither_talk_nor_speak_through_their_name():
    table = Story("Ann", "Bo").do("Ann", c.Mute(2, True))
    for command in (c.Say("Hey", "t"), c.Name("Hey"), c.Sit("Hey")):
        assert table.refused("Bo", command).reason == "The host has muted you."


def test_a_disconnected_seat_is_handed_to_someone_at_the_rail_between_coups():
    table = Story("Ann", "Bo", "Cy").cut(BANKER_NATURAL).bet("Bo", player=10)
    table.connect("new phone").do("new phone", c.Name("Bo again"))
    assert table.refused("Ann", c.HandSeat(2, to=4)).code == "not_allowed"
    table.all_ready().disconnect("Bo")
    assert table.refused("Ann", c.HandSeat(2, to=4)).code == "out_of_turn"
    assert table.until("betting").refused("Ann", c.HandSeat(2, to=3)).code == "taken"
    assert table.do("Ann", c.AddBot(2)).refused("Ann", c.HandSeat(2, to=5)).code == "not_allowed"
    table.do("Ann", c.HandSeat(2, to=4)).do("Ann", c.HandSeat(2, to=4))
    assert (table.seat("Bo"), table.chips("new phone")) == (None, 9_990)
    assert [seat["name"] for seat in table.seen_by(None)["seats"]] == [
        "Ann",
        "Bo",
        "Cy",
        "Steady bot",
    ]


def test_a_seat_moves_to_another_device_with_its_cards():
    table = Story("Ann").cut(TIE).bet("Ann", player=10).all_ready().until("squeeze")
    table.do(c.HOUSE, c.Transfer(1, "tablet")).connect("tablet")
    assert table.seen_by("tablet")["you"]["faces"] == {1: "7H", 3: "KD"}
    assert table.seen_by("Ann")["you"]["faces"] == {}


def test_a_name_and_its_talk_can_be_erased_even_after_closing():
    table = Story("Ann", "Zoë").do("Zoë", c.Say("Zoë was here", "t")).do("Ann", c.Close())
    assert "Zoë" not in str(table.do(OPERATOR, c.Forget(2)).seen_by(None))


def test_the_operators_pause_outranks_the_hosts():
    table = Story("Ann", "Bo").do("Ann", c.Pause(True)).do(OPERATOR, c.Pause(True))
    assert table.refused("Ann", c.Pause(False)).code == "not_allowed"
    assert table.disconnect("Ann").wait(600).state.paused_by == "operator"


def test_the_operators_mute_is_the_operators():
    table = Story("Ann").do("Ann", c.Mute(1, True)).do(OPERATOR, c.Mute(1, True))
    assert table.refused("Ann", c.Say("Hey", "t")).reason == "The site's operator has muted you."
    assert table.do("Ann", c.Mute(1, True)).refused("Ann", c.Mute(1, False)).code == "not_allowed"
    assert table.do(OPERATOR, c.Mute(1, False)).do("Ann", c.Say("Hey", "t")).last_line == "Hey"


@pytest.mark.parametrize(("by", "who"), [("Ann", "host"), (OPERATOR, "operator")])
def test_the_view_says_who_removed_someone_and_their_name_is_free(by, who):
    table = Story("Ann", "Bo").do(by, c.Remove(2))
    assert table.seen_by("Bo")["seats"][1]["removed_by"] == who
    assert table.do("another Bo", c.Sit("Bo")).last_line == "Bo sat down at seat 3."


@pytest.mark.parametrize("crossing", ["rebuy", "gift"])
def test_a_gift_that_crosses_chips_of_the_same_amount_is_not_taken_for_a_repeat(crossing):
    table = Story("Ann", "Bo", starting_chips=10_000).cut(BANKER_NATURAL)
    table.bet("Bo", player=100).play_coup()
    gift = c.Give(2, 10_000, bought_in=10_000)
    table.do(*(("Bo", c.Rebuy(2)) if crossing == "rebuy" else (OPERATOR, gift)))
    assert table.refused("Ann", gift).code == "late"
    assert table.do("Ann", c.Give(2, 10_000, bought_in=20_000)).chips("Bo") == 200


def test_a_gift_sent_again_after_other_chips_is_still_a_repeat():
    gift = c.Give(2, 100, bought_in=1_000_000)
    table = Story("Ann", "Bo").do("Ann", gift).do(OPERATOR, c.Give(2, 500, 1_000_100))
    assert table.do("Ann", gift).chips("Bo") == 10_006


def test_someone_who_got_hold_of_a_replaced_link_can_be_removed_with_another():
    table = Story("Ann", "Mal").do("Mal", c.Stand()).do("Ann", c.ReplaceLink("CODE"))
    known = table.disconnect("Mal").connect("Mal").state.code
    new = table.do("Ann", c.Remove(2, replace_link=True)).state.code
    assert table.do("Ann", c.Remove(2, replace_link=True)).state.code == new != known


def test_a_finished_table_has_no_shoe_to_end():
    table = Story("Ann").cut().do("Ann", c.EndNight())
    assert table.refused("Ann", c.EndShoe(1)).reason == "Play has finished at this table."
