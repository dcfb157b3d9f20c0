"""From the first card out of the shoe to the last chip paid."""

from msgspec.structs import replace

from table.ritual import ledger
from table.ritual.commands import Act, HandBack, Look, Slide
from table.ritual.coup.prompt import require, require_this_coup
from table.ritual.refusal import Refusal
from table.ritual.shoe import felt
from table.ritual.state import Seat, State
from table.rules.drawing import next_hand
from table.rules.wagers import net


def slide(state: State, seat: Seat, command: Slide, act: Act) -> State:
    require_this_coup(state, command.coup)
    if seat.key == state.coup.holder and 1 <= command.card <= state.coup.dealt:
        return state
    require(state, seat, "slide", "It is not your turn to deal a card.")
    if command.card != felt.card_in_play(state.coup):
        raise Refusal("out_of_turn", "That is not the next card.")
    return slide_card(state, act.now)


def look(state: State, seat: Seat, command: Look, act: Act) -> State:
    if _already_turned(state, seat, command):
        return state
    _require_held(state, seat, "look", command.card)
    if command.card in state.coup.looked:
        return state
    return state.with_coup(looked=state.coup.looked | {command.card})


def hand_back(state: State, seat: Seat, command: HandBack, act: Act) -> State:
    if _already_turned(state, seat, command):
        return state
    _require_held(state, seat, "hand_back", command.card)
    return turn_cards(state, act.now)


def slide_card(state: State, now: int) -> State:
    dealt = state.coup.dealt + 1
    return state.with_coup(dealt=dealt, step="slide" if dealt < 4 else "squeeze", since=now)


def turn_cards(state: State, now: int) -> State:
    turned = state.coup.turned + len(felt.held_cards(state.coup))
    return state.with_coup(turned=turned, step="turn", since=now)


def after_the_turn(state: State, now: int) -> State:
    """Call for the Banker hand, or for a third card, or announce the result."""
    if state.coup.turned == 2:
        return state.with_coup(step="squeeze", since=now)
    if next_hand(felt.face_up(state)):
        return state.with_coup(step="slide", since=now)
    return _settle(state, now)


def _settle(state: State, now: int) -> State:
    hands, payouts = felt.face_up(state), state.shoe.payouts
    nets = {
        key: {wager: net(wager, stake, hands, payouts) for wager, stake in stakes.items()}
        for key, stakes in state.coup.bets.items()
    }
    for key, by_wager in nets.items():
        state = ledger.pay(state, key, sum(by_wager.values()), now)
    state = replace(state, shoe=replace(state.shoe, coups=(*state.shoe.coups, hands)))
    return state.with_coup(step="result", since=now, hands=hands, nets=nets, settled_at=now)


def _already_turned(state: State, seat: Seat, command: Look | HandBack) -> bool:
    coup = state.coup
    require_this_coup(state, command.coup)
    return seat.key in (coup.holder, coup.bettor) and command.card in felt.turned_cards(coup)


def _require_held(state: State, seat: Seat, move: str, card: int) -> None:
    require(state, seat, move, "You are not holding any cards.")
    if card not in felt.held_cards(state.coup):
        raise Refusal("out_of_turn", "You are not holding that card.")
