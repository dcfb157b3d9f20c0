"""Coming back on another browser."""

import pytest

from table.ritual import commands as c
from tests.ritual.story import OPERATOR, TIE, Story


def asking(table, browser, seat):
    """Returns the number of the request."""
    table.connect(browser).do(browser, c.ThatsMe(seat))
    return table.seen_by(browser)["you"]["claim"]["number"]


def to_answer(table, name):
    return [claim["name"] for claim in table.seen_by(name)["you"].get("to_answer", [])]


@pytest.mark.parametrize("locked", [False, True])
def test_your_own_name_leads_back_to_your_seat_with_one_tap_from_the_host(locked):
    table = Story("Ann", "Bo", "Cy").do("Ann", c.Lock(locked)).cut().bet("Bo", tie=10)
    refusal = table.disconnect("Bo").refused("laptop", c.Sit("bo"))
    assert (refusal.seat, "That's me" in refusal.reason) == (2, True)

    number = asking(table, "laptop", refusal.seat)
    assert [to_answer(table, name) for name in ("Ann", "Cy", "laptop")] == [["Bo"], [], []]
    assert table.seen_by("laptop")["you"]["seat"] is None

    table.do("Ann", c.Vouch(number, True)).do("Ann", c.Vouch(number, True))
    assert table.last_line == "Ann let Bo in on another browser."
    assert table.seat("laptop") == table.seat("Bo")
    assert table.seat("laptop").lost_at is None
    assert table.bet("laptop", tie=20).coup["bets"] == {2: {"tie": 2000}}
    assert (to_answer(table, "Ann"), table.seen_by("laptop")["you"]["claim"]) == ([], None)


def test_nobody_else_can_give_that_consent():
    table = Story("Ann", "Bo", "Cy")
    number = asking(table, "Cy", 2)
    for other in "Cy", "a watcher":
        assert table.refused(other, c.Vouch(number, True)).code == "not_allowed"
    assert table.refused("Ann", c.ThatsMe(2)).code == "not_allowed"
    assert table.wait(900).refused("Ann", c.Vouch(number, True)).code == "late"
    assert table.seat("Cy").name == "Cy"


def test_two_who_ask_for_one_seat_are_told_apart_and_a_no_is_heard():
    table = Story("Ann", "Bo")
    real, impostor = asking(table, "laptop", 2), asking(table, "Mal", 2)
    table.do("Ann", c.Vouch(impostor, False)).do("Ann", c.Vouch(real, True))
    assert (table.seat("Mal"), table.seat("laptop").name) == (None, "Bo")
    assert table.seen_by("Mal")["you"]["claim"]["refused"]
    assert table.refused("Ann", c.Vouch(impostor, True)).code == "late"
    assert table.do("Mal", c.ThatsMe(None)).refused("Mal", c.ThatsMe(2)).code == "too_fast"
    assert to_answer(table.wait(60).do("Mal", c.ThatsMe(2)), "Ann") == ["Bo"]


def test_a_request_counts_once_and_can_be_taken_back():
    table = Story("Ann", "Bo")
    assert asking(table, "laptop", 2) == asking(table, "laptop", 2)
    assert to_answer(table.do("laptop", c.ThatsMe(None)), "Ann") == []


def test_requests_cannot_pile_up():
    table = Story("Ann", "Bo")
    for browser in range(50):
        asking(table, str(browser), 2)
    assert len(to_answer(table, "Ann")) == 20


@pytest.mark.parametrize("by", ["Ann", OPERATOR])
def test_the_host_is_let_in_by_their_old_browser_or_the_operator(by):
    table = Story("Ann", "Bo")
    number = asking(table, "laptop", 1)
    assert to_answer(table, "Bo") == []
    assert table.do(by, c.Vouch(number, True)).do("laptop", c.Lock(True)).state.locked


def test_a_second_you_is_left_behind():
    table = Story("Ann", "Bo").disconnect("Bo").sit("laptop").cut().bet("laptop", tie=10)
    table.do("Ann", c.Vouch(asking(table, "laptop", 2), True))
    assert (table.seat("laptop").name, table.coup["bets"]) == ("Bo", {})
    assert [seat.name for seat in table.state.seated()] == ["Ann", "Bo"]


def test_nobody_is_let_in_to_cards_that_are_being_squeezed():
    table = Story("Ann", "Bo").cut(TIE).bet("Bo", player=10).all_ready().until("squeeze")
    yes = c.Vouch(asking(table, "Ann's laptop", 2), True)
    assert table.refused("Ann", yes).code == "out_of_turn"
    assert table.next_step().do("Ann", yes).seat("Ann's laptop").name == "Bo"


def test_a_person_can_sign_their_other_browsers_out():
    table = Story("Ann", "Bo")
    assert "sign_out_others" not in table.seen_by("Bo")["you"]["can"]
    table.do("Ann", c.Vouch(asking(table, "laptop", 2), True))
    assert "sign_out_others" in table.seen_by("Bo")["you"]["can"]
    assert table.do("Bo", c.SignOutOthers()).seat("laptop") is None


def test_a_practice_player_or_someone_removed_cannot_be_claimed():
    table = Story("Ann", "Bo").do("Ann", c.AddBot(2))
    yes = c.Vouch(asking(table, "laptop", 2), True)
    assert table.do("Ann", c.Remove(2)).refused("Ann", yes).code == "late"
    assert table.refused("laptop", c.Sit("Steady bot")).seat is None
    for seat in 2, 3:
        assert table.refused("laptop", c.ThatsMe(seat)).code == "not_allowed"


def test_words_said_at_the_rail_stay_their_speakers():
    table = Story("Ann", "Bo").disconnect("Bo").connect("laptop").do("laptop", c.Name("Bee"))
    table.do("laptop", c.Say("It is me", "t")).do("Ann", c.HandSeat(2, to=3))
    seen = table.seen_by(None)
    assert [line["seat"] for line in seen["talk"] if line["kind"] == "talk"] == [2]
    assert [seat["name"] for seat in seen["seats"]] == ["Ann", "Bo"]
    assert table.do("Cy", c.Sit("Bee")).seat("Cy").key == 4
