"""What the host's panel offers is what the table then does."""

import pytest

from table.ritual import commands as c
from table.ritual.apply import apply
from tests.ritual.story import OPERATOR, Story

ABOUT_A_PERSON = {
    "give": lambda seat: c.Give(seat.key, 100, seat.bought_in),
    "mute": lambda seat: c.Mute(seat.key, True),
    "unmute": lambda seat: c.Mute(seat.key, False),
    "make_host": lambda seat: c.MakeHost(seat.key),
    "hand_seat": lambda seat: c.HandSeat(seat.key, to=6),
    "hand_seat_to": lambda seat: c.HandSeat(4, to=seat.key),
    "remove": lambda seat: c.Remove(seat.key),
}


def company():
    table = Story("Ann", "Bo", "Cy", "Di").do("Ann", c.AddBot(2)).connect("Wil")
    table.do("Wil", c.Name("Wil")).do("Ann", c.Mute(6, True)).do(OPERATOR, c.Mute(3, True))
    return table.disconnect("Di")


def test_the_host_alone_is_told_what_they_may_do():
    table = company()
    assert table.seen_by("Bo")["hosting"] is None
    assert table.seen_by("Ann")["hosting"] == {
        "can": ["pause", "lock", "move_on", "add_bot", "end_shoe", "end_night", "close"],
        "people": {
            1: ["give"],
            2: ["give", "mute", "make_host", "remove"],
            3: ["give", "make_host", "remove"],
            4: ["give", "mute", "make_host", "hand_seat", "remove"],
            5: ["give", "remove"],
            6: ["unmute", "hand_seat_to", "remove"],
        },
    }


@pytest.mark.parametrize("host", ["Ann", "Bo"])
def test_whatever_is_offered_is_done(host):
    table = company()
    if host == "Bo":
        table.disconnect("Ann").wait(180).do("Bo", c.TakeOver())
    for key, offered in table.seen_by(host)["hosting"]["people"].items():
        for power in offered:
            command = ABOUT_A_PERSON[power](table.state.seats[key])
            assert (
                apply(table.state, c.Guest(host), command, table.now, table.chance) != table.state
            )


def test_the_standings_share_places_and_leave_out_anyone_removed():
    table = Story("Ann", "Bo", "Cy", "Di").cut("9H 2S KD 3C").bet("Cy", player=10)
    table.bet("Di", player=50).play_coup().do("Ann", c.Remove(4))
    assert table.seen_by(None)["standings"] == [
        {"seat": 3, "place": 1, "chips": 1_001_000, "net": 1000},
        {"seat": 1, "place": 2, "chips": 1_000_000, "net": 0},
        {"seat": 2, "place": 2, "chips": 1_000_000, "net": 0},
    ]
