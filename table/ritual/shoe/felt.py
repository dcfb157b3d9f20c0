"""The cards of the coup in progress, numbered in the order that they leave the shoe."""

from table.ritual.state import Coup, State
from table.rules import shoe
from table.rules.cards import Card
from table.rules.drawing import Hand, Hands, next_hand

_TURNING_ORDER = (1, 3, 2, 4, 5, 6)


def face(state: State, card: int) -> Card:
    return state.shoe.cards[state.coup.start + card - 1]


def turned_cards(coup: Coup) -> tuple[int, ...]:
    return _TURNING_ORDER[: coup.turned]


def held_cards(coup: Coup) -> tuple[int, ...]:
    """The cards being squeezed: a hand's first two, or one third card."""
    if coup.step != "squeeze":
        return ()
    return _TURNING_ORDER[coup.turned : coup.turned + (2 if coup.turned < 4 else 1)]


def card_in_play(coup: Coup) -> int | None:
    """The card to slide, or the first of those being squeezed or just turned."""
    if coup.step == "slide":
        return coup.dealt + 1
    if coup.step == "squeeze":
        return held_cards(coup)[0]
    if coup.step == "turn":
        return coup.turned // 2 if coup.turned <= 4 else coup.turned
    return None


def first_four(state: State) -> Hands:
    return Hands((face(state, 1), face(state, 3)), (face(state, 2), face(state, 4)))


def hand_of(state: State, card: int) -> Hand:
    """Whose card this is. The fifth depends only on the four that are face up by then."""
    if card == 5:
        return next_hand(first_four(state)) or "banker"
    return "player" if card % 2 else "banker"


def face_up(state: State) -> Hands:
    hands = Hands()
    for card in turned_cards(state.coup):
        hands = hands.with_card(hand_of(state, card), face(state, card))
    return hands


def is_last_coup(state: State) -> bool:
    return shoe.is_last_coup(state.coup.start, state.shoe.decks)
