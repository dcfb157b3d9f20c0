"""Whatever the hidden cards are, a viewer is sent exactly the same bytes."""

import random
import re

import pytest
from msgspec.structs import replace

from table.live.broadcast import NOTHING_SENT, Broadcast
from table.ritual import commands as c
from table.rules.cards import DECK
from tests.ritual.story import BANKER_NATURAL, BOTH_DRAW, PLAYER_NATURAL, TIE, Story

VIEWERS = ("Holder", "Bettor", "Other", "a watcher", None)
# The order of turning, and who holds each card, by the rules and not by the code under test.
TURNS = {
    PLAYER_NATURAL: [("Bettor", 1, 3), ("Holder", 2, 4)],
    BANKER_NATURAL: [("Bettor", 1, 3), ("Holder", 2, 4)],
    TIE: [("Bettor", 1, 3), ("Holder", 2, 4)],
    BOTH_DRAW: [("Bettor", 1, 3), ("Holder", 2, 4), ("Bettor", 5), ("Holder", 6)],
    "6H 2S KD 3C 2D": [("Bettor", 1, 3), ("Holder", 2, 4), ("Holder", 5)],
    "2H 4S 3D 3C KD": [("Bettor", 1, 3), ("Holder", 2, 4), ("Bettor", 5)],
}


def sent(state, viewer, now):
    return Broadcast(state).message(viewer, "en", NOTHING_SENT, now)[0]


def swapped(state, known, chance):
    keep = {0, *(state.coup.start + card - 1 for card in known)}  # The burn card is shown.
    cards = [
        card if at in keep else chance.choice(DECK) for at, card in enumerate(state.shoe.cards)
    ]
    secret = chance.randbytes(32).hex()
    return replace(state, shoe=replace(state.shoe, cards=tuple(cards), secret=secret))


def check(table, face_up, holding=(None,)):
    chance = random.Random(1)
    for viewer in VIEWERS:
        known = face_up | set(holding[1:] if viewer and viewer == holding[0] else ())
        true = sent(table.state, viewer, table.now)
        for _ in range(15):
            assert sent(swapped(table.state, known, chance), viewer, table.now) == true
        for card in known:  # The check can fail: a card that they may know does show.
            face = table.state.shoe.cards[table.state.coup.start + card - 1]
            assert f'"{face}"'.encode() in true


@pytest.mark.parametrize("pace", ["standard", "quick"])
@pytest.mark.parametrize("cards", TURNS)
def test_no_viewer_can_tell_hidden_cards_apart_at_any_step(cards, pace):
    table = Story("Holder", "Bettor", "Other", pace=pace)
    check(table, set())
    table.cut(cards).bet("Bettor", player=50, player_pair=10).bet("Other", player=10, tie=10)
    check(table, set())
    table.all_ready()
    face_up = set()
    for squeezer, *held in TURNS[cards]:
        while table.step == "slide":
            check(table, face_up)
            table.next_step()
        check(table, face_up, (squeezer, *held))
        check(table.do(squeezer, c.Look(1, held[0])), face_up, (squeezer, *held))
        face_up |= set(held)
        check(table.next_step(), face_up)
        table.next_step()
    assert table.step == "result"
    check(table, face_up)
    check(table.next_step(), set())


def test_no_repr_shows_the_secret_or_the_cards():
    state = Story("Ann").cut(BOTH_DRAW).state
    assert state.shoe.secret not in repr(state)
    assert "'2H'" not in repr(state)


# Who gets the Banker cards each way, when Other has the only Banker bet.
SQUEEZERS = {"shoe": "Holder", "biggest_bets": "Other", "in_turn": "Other"}


@pytest.mark.parametrize("way", SQUEEZERS)
@pytest.mark.parametrize("sharing", ["private", "open", "shown", "given"])
def test_in_every_mode_a_card_reaches_only_those_who_may_see_it(way, sharing):
    squeeze = "open" if sharing == "open" else "private"
    table = Story("Holder", "Bettor", "Other", squeezers=way, squeeze=squeeze).cut(BOTH_DRAW)
    check(table.bet("Bettor", player=50).bet("Other", banker=10, tie=10), set())
    table.all_ready().do("Holder", c.DealAll(1))
    face_up, player, banker = set(), "Bettor", SQUEEZERS[way]
    for held in (1, 3), (2, 4), (5,), (6,):
        while table.step == "slide":
            check(table, face_up)
            table.next_step()
        is_players = held[0] % 2
        if held == (1, 3) and sharing in ("shown", "given"):
            check(table, face_up, (player, *held))
            table.do(player, c.Show(1, 1) if sharing == "shown" else c.GiveCards(1, 1, to=3))
            player = "Other" if sharing == "given" else player
        if sharing == "open" or (sharing == "shown" and is_players):
            check(table, face_up | set(held))
            assert_only_shown_differs(table, face_up)
        else:
            check(table, face_up, (player if is_players else banker, *held))
        face_up |= set(held)
        check(table.next_step(), face_up)
        table.next_step()
    assert table.step == "result"


def assert_only_shown_differs(table, face_up):
    """Totals, calls, chances, ranks and chips come from turned cards alone."""

    def without_shown(state):
        return re.sub(rb'"shown":".."', b"", sent(state, "a watcher", table.now))

    other = swapped(table.state, face_up, random.Random(2))
    assert without_shown(other) == without_shown(table.state)


def test_opening_the_squeeze_does_not_reach_a_coup_that_began_in_private():
    table = Story("Holder", "Bettor").cut(TIE).bet("Bettor", player=10).all_ready().until("squeeze")
    check(table.do("Holder", c.Configure(squeeze="open")), set(), ("Bettor", 1, 3))
    check(table.next_step().next_step(), {1, 3}, ("Holder", 2, 4))
