"""Each result's exact chance in mid-coup, from a full shoe less the cards that have been turned."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import perm

from table.rules import odds
from table.rules.cards import DECK, value
from table.rules.drawing import Hands, Winner, deal, next_hand

_WORTH = {value(card): card for card in DECK}
_IN_A_DECK = Counter(map(value, DECK))
RESULTS: tuple[Winner, ...] = ("player", "banker", "tie")

_Values = tuple[int, ...]


def chances(turned: Hands, decks: int) -> dict[Winner, Fraction]:
    """A hand's first two cards are turned together, and Player's first."""
    player, banker = (tuple(map(value, hand)) for hand in (turned.player, turned.banker))
    return _chances(
        *(tuple(sorted(hand[:2])) for hand in (player, banker)), player[2:] + banker[2:], decks
    )


@cache
def _chances(
    player: _Values, banker: _Values, drawn: _Values, decks: int
) -> dict[Winner, Fraction]:
    if not player:
        return {result: odds.chances(decks)[result] for result in RESULTS}
    left = {worth: count * decks for worth, count in _IN_A_DECK.items()}
    for worth in (*player, *banker, *drawn):
        left[worth] -= 1
    to_come, in_shoe = 6 - len(player + banker + drawn), sum(left.values())
    ways = dict.fromkeys(RESULTS, 0)
    for pair in [banker] if banker else combinations_with_replacement(_WORTH, 2):
        unseen = () if banker else pair
        for thirds, winner in _endings(sum(player) % 10, sum(pair) % 10):
            if thirds[: len(drawn)] == drawn:
                cards = unseen + thirds[len(drawn) :]
                count = max(len(set(unseen)), 1)  # Two different values come in either order.
                for place, worth in enumerate(cards):
                    count *= left[worth] - cards[:place].count(worth)
                ways[winner] += count * perm(in_shoe - len(cards), to_come - len(cards))
    return {result: Fraction(count, sum(ways.values())) for result, count in ways.items()}


@cache
def _endings(player: int, banker: int, thirds: _Values = ()) -> list[tuple[_Values, Winner]]:
    """Every run of third cards that can follow these two-card totals, and who then wins."""
    hands = deal(_WORTH[worth] for worth in (player, banker, 0, 0, *thirds))
    if next_hand(hands) is None:
        return [(thirds, hands.winner)]
    return [end for worth in _WORTH for end in _endings(player, banker, (*thirds, worth))]
