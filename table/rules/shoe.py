"""The committed shuffle, the cut, the burn and the last coup."""

from collections.abc import Sequence
from hashlib import sha256

from table.rules.cards import DECK, Card, value

BEHIND_THE_CUT_CARD = 16


def commitment(secret: str) -> str:
    return sha256(secret.encode("ascii")).hexdigest()


def cut_positions(decks: int) -> range:
    """A cut leaves at least one deck on either side."""
    return range(len(DECK), len(DECK) * (decks - 1) + 1)


def shuffled(secret: str, salt: str, cut: int, decks: int) -> tuple[Card, ...]:
    """The server's secret and the cutter's salt fix the order, so neither chooses it alone."""
    order = sorted(
        range(len(DECK) * decks),
        key=lambda number: sha256(f"{secret}:{salt}:{number}".encode("ascii")).digest(),
    )
    return tuple(DECK[number % len(DECK)] for number in order[cut:] + order[:cut])


def burn_count(shown: Card) -> int:
    return value(shown) or 10


def first_position(cards: Sequence[Card]) -> int:
    """Where the first coup starts: after the card shown and those that it burns."""
    return 1 + burn_count(cards[0])


def is_last_coup(position: int, decks: int) -> bool:
    return position >= len(DECK) * decks - BEHIND_THE_CUT_CARD
