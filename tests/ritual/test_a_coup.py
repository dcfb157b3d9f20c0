import pytest

from table.ritual import commands as c
from tests.ritual.story import BANKER_NATURAL, BOTH_DRAW, PLAYER_NATURAL, TIE, Story


def told(table):
    """Each step from here to the result: who is awaited, what they hold, and the call."""
    steps = []
    while True:
        faces = " ".join(table.seen_by(table.awaited)["you"]["faces"].values())
        steps.append((table.step, table.awaited, faces, table.coup["call"]))
        if table.step == "result":
            return steps
        table.next_step()


def test_a_coup_with_both_third_cards():
    table = Story("Ann", "Bo", "Cy").cut(BOTH_DRAW)
    table.bet("Ann", banker=15).bet("Bo", player=50).bet("Cy", player=20, tie=10).all_ready()

    assert told(table) == [
        *[("slide", "Ann", "", "No more bets. Cards, please.")] * 4,
        ("squeeze", "Bo", "2H AD", "The Player hand, please."),
        ("turn", None, "", "Player has 3."),
        ("squeeze", "Ann", "3S 2C", "The Banker hand, please."),
        ("turn", None, "", "Banker has 5."),
        ("slide", "Ann", "", "Card for the player."),
        ("squeeze", "Bo", "4D", "Card for the player."),
        ("turn", None, "", "Player draws a 4 and has 7."),
        ("slide", "Ann", "", "Card for the bank."),
        ("squeeze", "Ann", "3H", "Card for the bank."),
        ("turn", None, "", "Banker draws a 3 and has 8."),
        ("result", None, "", "Banker wins, 8 over 7."),
    ]
    assert [table.chips(name) for name in ("Ann", "Bo", "Cy")] == [10_014.25, 9_950, 9_970]


def test_the_banker_hand_is_squeezed_after_a_player_natural():
    table = Story("Ann", "Bo").cut(PLAYER_NATURAL).bet("Bo", player=10).all_ready()
    assert told(table)[4:] == [
        ("squeeze", "Bo", "9H KD", "The Player hand, please."),
        ("turn", None, "", "Player has a natural 9."),
        ("squeeze", "Ann", "2S 3C", "The Banker hand, please."),
        ("turn", None, "", "Banker has 5."),
        ("result", None, "", "Player wins, 9 over 5."),
    ]


def test_the_fifth_card_is_bankers_when_player_stands():
    table = Story("Ann").cut("6H 2S KD 3C 2D").all_ready().until("squeeze", card=5)
    assert table.coup["hand"] == "banker"
    assert table.coup["why"] == "Banker has 5 and Player stood on 6, so Banker draws."
    assert table.coup["needs"] == "2 to 4 wins for Banker; ace ties; else Player wins"


def test_a_picture_is_a_drawn_nought_and_not_a_stand():
    table = Story("Ann").cut("2H 2S 3D 3C KD 4H").all_ready().until("result")
    assert len(table.coup["cards"]) == 5
    assert table.coup["winner"] == "tie"


def test_a_tie_returns_player_and_banker_stakes():
    table = Story("Ann", "Bo").cut(TIE).bet("Ann", banker=100).bet("Bo", player=100, tie=10)
    table.all_ready().until("result")
    assert (table.chips("Ann"), table.chips("Bo")) == (10_000, 10_080)
    assert table.coup["call"] == "Tie, 7 all."


def test_one_person_can_have_both_roles():
    table = Story("Ann").cut(PLAYER_NATURAL).bet("Ann", player=10).all_ready()
    assert [who for step, who, *_ in told(table) if step == "squeeze"] == ["Ann", "Ann"]


def test_the_croupier_turns_the_player_hand_in_a_free_coup():
    table = Story("Ann").cut(BANKER_NATURAL).all_ready()
    assert table.coup["call"] == "A free coup. Cards, please."
    assert ("squeeze", None, "", "The Player hand, please.") in told(table)
    assert table.chips("Ann") == 10_000


def test_a_card_that_was_looked_at_shows_no_face_to_the_others():
    table = Story("Ann", "Bo").cut(TIE).bet("Bo", player=10).all_ready().until("squeeze")
    table.do("Bo", c.Look(1, 3))
    assert table.seen_by("Ann")["coup"]["cards"][2] == {
        "card": 3, "hand": "player", "face": None, "shown": None, "looked": True,
    }  # fmt: skip


def test_every_move_of_a_coup_counts_once():
    table = Story("Ann")
    for command in (c.Cut(1, 99, "a" * 32), table.bets(player=10), c.Ready(1), c.Slide(1, 1)):
        once = table.do("Ann", command).state
        assert table.do("Ann", command).state is once
    table.until("squeeze")
    for command in (c.Look(1, 1), c.HandBack(1, 1), c.Ready(1), table.bets(player=10)):
        once = table.do("Ann", command).state
        assert table.do("Ann", command).state is once


@pytest.mark.parametrize(
    ("step", "name", "command", "code"),
    [
        ("slide", "Bo", c.Slide(1, 1), "out_of_turn"),
        ("slide", "Ann", c.Slide(1, 2), "out_of_turn"),
        ("slide", "Ann", c.Slide(2, 1), "late"),
        ("slide", "Bo", c.Look(1, 1), "out_of_turn"),
        ("slide", "Ann", c.Bets(1, {"tie": 1000}), "late"),
        ("slide", "Ann", c.PassShoe(1), "out_of_turn"),
        ("slide", "Ann", c.Cut(1, 60, "b" * 32), "late"),
        ("slide", "a watcher", c.Slide(1, 1), "not_allowed"),
        ("squeeze", "Ann", c.HandBack(1, 1), "out_of_turn"),
        ("squeeze", "Bo", c.Look(1, 2), "out_of_turn"),
        ("squeeze", "Ann", c.Slide(1, 5), "out_of_turn"),
    ],
)
def test_a_move_out_of_turn_is_refused(step, name, command, code):
    table = Story("Ann", "Bo").cut(TIE).bet("Bo", player=10).all_ready().until(step)
    assert table.refused(name, command).code == code
