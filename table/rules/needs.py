"""What a third card has to be, worked out from the face-up cards alone."""

from table.rules.cards import value
from table.rules.drawing import Hand, Hands, next_hand
from table.rules.words import Words

_ONE_CARD_OF_EACH_VALUE = tuple(f"{rank}S" for rank in "A23456789T")


def outcomes(hands: Hands, hand: Hand) -> dict[str, list[int]]:
    """The values of `hand`'s third card, under "wins", "ties", "loses" and "leaves" (open)."""
    found: dict[str, list[int]] = {"wins": [], "ties": [], "leaves": [], "loses": []}
    for card in _ONE_CARD_OF_EACH_VALUE:
        after = hands.with_card(hand, card)
        if next_hand(after):
            outcome = "leaves"
        else:
            outcome = {hand: "wins", "tie": "ties"}.get(after.winner, "loses")
        found[outcome].append(value(card) or 10)
    return {outcome: values for outcome, values in found.items() if values}


def needs(hands: Hands) -> Words | None:
    """None unless a third card is due."""
    hand = next_hand(hands)
    if hand is None or hands.count < 4:
        return None
    return Words("needs", hand=hand, outcomes=outcomes(hands, hand))
