"""From "No more bets" to the last chip paid."""

from table.ritual import ledger, match
from table.ritual.commands import Act
from table.ritual.punto_banco.squeezers import squeezers
from table.ritual.shoe import felt
from table.ritual.state import Dealt, State
from table.ritual.values import replace
from table.rules import drawing
from table.rules.drawing import Hand
from table.rules.wagers import net


def close_betting(state: State, act: Act) -> State:
    state = match.complete_the_bets(state)
    who = squeezers(state)
    return state.with_coup(
        step="slide", since=act.now, bettor=who["player"], banker_squeezer=who["banker"]
    )


def next_hand(state: State) -> Hand | None:
    """Whose the next card is. A third card depends only on those that are face up by then."""
    if (dealt := len(state.coup.cards)) < 4:
        return "banker" if dealt % 2 else "player"
    return drawing.next_hand(felt.face_up(state))


def slide_card(state: State, act: Act) -> State:
    hand = next_hand(state)
    assert hand
    state = state.with_coup(cards=(*state.coup.cards, Dealt(hand)), since=act.now)
    return state if len(state.coup.cards) < 4 else _give_to_squeeze(state)


def turn_cards(state: State, act: Act) -> State:
    cards = (
        replace(card, lies="turning", seer=None) if card.lies == "held" else card
        for card in state.coup.cards
    )
    return state.with_coup(cards=tuple(cards), step="turn", since=act.now)


def after_the_turn(state: State, act: Act) -> State:
    """Call for the Banker hand, or for a third card, or announce the result."""
    cards = (replace(c, lies="up") if c.face_up else c for c in state.coup.cards)
    state = state.with_coup(cards=tuple(cards), since=act.now)
    if not all(card.face_up for card in state.coup.cards):
        return _give_to_squeeze(state)
    return state.with_coup(step="slide") if next_hand(state) else _settle(state, act.now)


def _give_to_squeeze(state: State) -> State:
    """The face-down cards of whichever hand was dealt to first."""
    coup = state.coup
    hand = next(card.hand for card in coup.cards if card.lies == "down")
    seer, shown = coup.squeezer(hand), any(card.shown and card.hand == hand for card in coup.cards)
    always = coup.limits.squeeze == "open" or (seer is not None and state.seats[seer].bot != "")
    held = Dealt(hand, "held", seer, seer is not None and (shown or always))
    cards = (held if card == Dealt(hand) else card for card in coup.cards)
    return state.with_coup(cards=tuple(cards), step="squeeze", dealing_all=False)


def _settle(state: State, now: int) -> State:
    hands, payouts = felt.face_up(state), state.shoe.payouts
    nets = {
        key: {wager: net(wager, stake, hands, payouts) for wager, stake in stakes.items()}
        for key, stakes in state.coup.bets.items()
    }
    for key, by_wager in nets.items():
        state = ledger.pay(state, key, sum(by_wager.values()), now)
    for key in filter(None, squeezers(state).values()):
        state = state.with_seat(replace(state.seats[key], squeezed_in=state.coup.serial))
    state = replace(
        state, shoe=replace(state.shoe, coups=(*state.shoe.coups, hands)), played=state.played + 1
    )
    return state.with_coup(step="result", hands=hands, nets=nets, settled_at=now)
