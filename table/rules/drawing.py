"""Who draws a third card, and who wins."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from table.rules.cards import Card, total, value

Hand: TypeAlias = Literal["player", "banker"]
Winner: TypeAlias = Literal["player", "banker", "tie"]

HANDS: tuple[Hand, ...] = ("player", "banker")

# By Banker's total: the values of Player's third card against which Banker draws.
BANKER_DRAWS_AGAINST: dict[int, frozenset[int]] = {
    0: frozenset(range(10)),
    1: frozenset(range(10)),
    2: frozenset(range(10)),
    3: frozenset(range(10)) - {8},
    4: frozenset(range(2, 8)),
    5: frozenset(range(4, 8)),
    6: frozenset(range(6, 8)),
    7: frozenset(),
}


class Hands(Struct, frozen=True):
    player: tuple[Card, ...] = ()
    banker: tuple[Card, ...] = ()

    def of(self, hand: Hand) -> tuple[Card, ...]:
        return self.player if hand == "player" else self.banker

    def with_card(self, hand: Hand, card: Card) -> "Hands":
        if hand == "player":
            return Hands((*self.player, card), self.banker)
        return Hands(self.player, (*self.banker, card))

    @property
    def count(self) -> int:
        return len(self.player) + len(self.banker)

    @property
    def winner(self) -> Winner:
        player, banker = total(self.player), total(self.banker)
        return "tie" if player == banker else "player" if player > banker else "banker"


def is_natural(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and total(cards) >= 8


def is_pair(cards: tuple[Card, ...]) -> bool:
    return cards[0][0] == cards[1][0]


def next_hand(hands: Hands) -> Hand | None:
    """The hand that gets the next card, or None when the coup is complete."""
    player, banker = hands.player, hands.banker
    if len(banker) < 2:
        return "player" if len(player) == len(banker) else "banker"
    if len(banker) == 3:
        return None
    if len(player) == 3:
        return "banker" if value(player[2]) in BANKER_DRAWS_AGAINST[total(banker)] else None
    if is_natural(player) or is_natural(banker):
        return None
    if total(player) <= 5:
        return "player"
    return "banker" if total(banker) <= 5 else None


def deal(cards: Iterable[Card]) -> Hands:
    """Deal one coup from the front of `cards`, or as much of it as they reach."""
    hands = Hands()
    for card in cards:
        hand = next_hand(hands)
        if hand is None:
            break
        hands = hands.with_card(hand, card)
    return hands
