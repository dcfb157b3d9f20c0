"""The cards of the coup in progress, numbered in the order that they leave the shoe."""

from table.ritual.state import Coup, Dealt, State
from table.rules import shoe
from table.rules.cards import Card
from table.rules.drawing import Hands


def face(state: State, card: int) -> Card:
    return state.shoe.cards[state.coup.start + card - 1]


def held_cards(coup: Coup) -> list[int]:
    """The cards being squeezed."""
    return [number for number, card in enumerate(coup.cards, 1) if card.lies == "held"]


def in_hand(coup: Coup) -> Dealt:
    """One of the cards being squeezed. They share their hand, and who sees them."""
    return next(card for card in coup.cards if card.lies == "held")


def card_in_play(coup: Coup) -> int | None:
    """The card to slide, or the first of those being squeezed or just turned."""
    if coup.step == "slide":
        return len(coup.cards) + 1
    in_play = (n for n, card in enumerate(coup.cards, 1) if card.lies in ("held", "turning"))
    return next(in_play, None)


def face_up(state: State) -> Hands:
    hands = Hands()
    for number, card in enumerate(state.coup.cards, 1):
        if card.face_up:
            hands = hands.with_card(card.hand, face(state, number))
    return hands


def is_last_coup(state: State) -> bool:
    return shoe.is_last_coup(state.coup.start, state.shoe.decks)
