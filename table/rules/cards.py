"""A card is its rank then its suit, such as "9H"."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_VALUES = dict(zip(RANKS, (1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0), strict=True))


def value(card: Card) -> int:
    return _VALUES[card[0]]


def total(cards: Iterable[Card]) -> int:
    return sum(_VALUES[card[0]] for card in cards) % 10
