"""Exact odds, by counting every six cards that can open a full shoe.

Coups that no wager can tell apart are counted together, and one of them stands for the rest.
A wager reads either how a coup ends (its totals and numbers of cards) or its pairs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import perm
from typing import TypeAlias

from table.rules.cards import DECK, SUITS, total, value
from table.rules.chips import CHIP
from table.rules.drawing import Hands, deal, next_hand
from table.rules.wagers import Payouts, pays

MOST_CARDS = 6
_CARD_WORTH = {value(card): card for card in DECK}
_VALUES = sorted(_CARD_WORTH)

# In how many ways some first four cards come, and how many cards of each value they leave.
_Opening: TypeAlias = tuple[int, list[int]]


def sequences_by_pay(wager: str, decks: int, payouts: Payouts) -> Counter[int]:
    """How many six-card sequences give each gain or loss, in hundredths for each chip staked."""
    by_pairs = _count_pays(wager, _pairings(decks), payouts)
    # The pairings all end alike, so only a wager on pairs pays them differently.
    return by_pairs if len(by_pairs) > 1 else _count_pays(wager, _endings(decks), payouts)


@cache
def house_edge(wager: str, decks: int, payouts: Payouts) -> Fraction:
    """The share of each stake that the house keeps in the long run."""
    counts = sequences_by_pay(wager, decks, payouts)
    return Fraction(-sum(pay * count for pay, count in counts.items()), CHIP * counts.total())


def chances(decks: int) -> dict[str, Fraction]:
    """How often Player wins, Banker wins, and they tie."""
    counts: Counter[str] = Counter()
    for hands, count in _endings(decks).items():
        counts[hands.winner] += count
    return {winner: Fraction(count, counts.total()) for winner, count in counts.items()}


def _count_pays(wager: str, coups: Counter[Hands], payouts: Payouts) -> Counter[int]:
    counts: Counter[int] = Counter()
    for hands, count in coups.items():
        counts[pays(wager, hands, payouts)] += count
    return counts


def _ways_to_fill(decks: int, dealt: int) -> int:
    return perm(len(DECK) * decks - dealt, MOST_CARDS - dealt)


@cache
def _endings(decks: int) -> Counter[Hands]:
    examples: dict[tuple[int, ...], Hands] = {}
    counts: Counter[Hands] = Counter()
    for (player, banker), openings in _openings(decks).items():
        start = Hands((_CARD_WORTH[player], _CARD_WORTH[0]), (_CARD_WORTH[banker], _CARD_WORTH[0]))
        for hands, ways in _play_out(start, openings, drawn=None):
            ending = total(hands.player), len(hands.player), total(hands.banker), len(hands.banker)
            counts[examples.setdefault(ending, hands)] += ways * _ways_to_fill(decks, hands.count)
    return counts


def _openings(decks: int) -> dict[tuple[int, int], list[_Opening]]:
    """The first four cards by value, grouped under Player's and Banker's totals."""
    full = [decks * sum(value(card) == worth for card in DECK) for worth in _VALUES]
    openings = defaultdict(list)
    for player, banker in product(combinations_with_replacement(_VALUES, 2), repeat=2):
        ways, left = len(set(player)) * len(set(banker)), full.copy()  # unlike values swap places
        for worth in player + banker:
            ways *= left[worth]
            left[worth] -= 1
        openings[sum(player) % 10, sum(banker) % 10].append((ways, left))
    return openings


def _play_out(
    hands: Hands, openings: list[_Opening], drawn: int | None
) -> Iterator[tuple[Hands, int]]:
    """Every way for the coup to go on. `drawn` is the value of a third card already out."""
    hand = next_hand(hands)
    if hand is None:
        yield hands, sum(ways for ways, _ in openings)
        return
    for worth, card in _CARD_WORTH.items():
        gone = worth == drawn
        after = [(ways * (left[worth] - gone), left) for ways, left in openings]
        yield from _play_out(hands.with_card(hand, card), after, worth)


@cache
def _pairings(decks: int) -> Counter[Hands]:
    """Each hand opens with a perfect pair, another pair or no pair: nine coups, all 0 to 0."""
    counts: Counter[Hands] = Counter()
    first = "TS"  # Any first card is as likely as another to be paired.
    seconds = {"TS": 1, "TH": len(SUITS) - 1, "JS": len(DECK) - len(SUITS)}
    for (second, alike), third in product(seconds.items(), DECK):
        left = Counter(dict.fromkeys(DECK, decks))
        ways = len(DECK) * alike * _ways_to_fill(decks, 4)
        for card in (first, second, third):
            ways *= left[card]
            left[card] -= 1
        of_its_rank = sum(left[third[0] + suit] for suit in SUITS)
        fourths = left[third], of_its_rank - left[third], left.total() - of_its_rank
        for fourth, cards in zip(seconds, fourths, strict=True):
            counts[deal((first, first, second, fourth, first, first))] += ways * cards
    return counts
