"""The moves of whoever is awaited. Most do just what the croupier would have done."""

from table.ritual.commands import (
    Act,
    Cut,
    DealAll,
    GiveCards,
    HandBack,
    Look,
    PassShoe,
    Show,
    Slide,
)
from table.ritual.coup.croupier import take_step
from table.ritual.coup.prompt import require, require_this_coup
from table.ritual.refusal import Refusal
from table.ritual.shoe import felt, life
from table.ritual.state import Dealt, Seat, State
from table.ritual.steps import Move
from table.ritual.talk import announce
from table.ritual.values import replace
from table.rules.shoe import cut_positions


def cut(state: State, seat: Seat, command: Cut, act: Act) -> State:
    if (command.position, command.salt) == (state.shoe.cut, state.shoe.salt):
        return state
    if command.coup != state.coup.serial or state.shoe.cut:
        raise Refusal("late", "already_cut")
    require(state, seat, "cut", "not_your_cut")
    positions = cut_positions(state.shoe.decks)
    if command.position not in positions:
        raise Refusal("limit", "cut_between", low=positions[0], high=positions[-1])
    return life.cut_at(state, command.position, command.salt, seat.key, act.now)


def pass_shoe(state: State, seat: Seat, command: PassShoe, act: Act) -> State:
    require_this_coup(state, command.coup)
    if seat.key in state.coup.passed:
        return state
    require(state, seat, "pass_shoe", "not_your_shoe")
    return announce(state.with_coup(passed=state.coup.passed | {seat.key}), act, "passed_the_shoe")


def slide(state: State, seat: Seat, command: Slide, act: Act) -> State:
    require_this_coup(state, command.coup)
    if seat.key == state.coup.holder and 1 <= command.card <= len(state.coup.cards):
        return state
    require(state, seat, "slide", "not_your_deal")
    if command.card != felt.card_in_play(state.coup):
        raise Refusal("out_of_turn", "not_the_next_card")
    return take_step(state, act)


def deal_all(state: State, seat: Seat, command: DealAll, act: Act) -> State:
    """One card comes now, and the rest of the first four follow it by themselves."""
    require_this_coup(state, command.coup)
    if seat.key == state.coup.holder and (state.coup.dealing_all or len(state.coup.cards) >= 4):
        return state
    require(state, seat, "deal_all", "not_your_deal")
    return take_step(state.with_coup(dealing_all=True), act)


def show(state: State, seat: Seat, command: Show, act: Act) -> State:
    if _already_turned(state, seat, command):
        return state
    _require_held(state, seat, "look", command.card)
    card = felt.in_hand(state.coup)
    return state if card.shown else _held_as(state, replace(card, shown=True))


def give_cards(state: State, seat: Seat, command: GiveCards, act: Act) -> State:
    require_this_coup(state, command.coup)
    coup = state.coup
    named = _card(state, command.card)
    if named and named.hand in coup.given and coup.squeezer(named.hand) == command.to != seat.key:
        return state
    _require_held(state, seat, "look", command.card)
    friend, card = state.seats.get(command.to), felt.in_hand(coup)
    if friend is None or not friend.present or friend.bot or friend.key == seat.key:
        raise Refusal("not_allowed", "not_to_them")
    require(
        state, seat, "give_cards", "given_already" if card.hand in coup.given else "seen_already"
    )
    state = _held_as(state, replace(card, seer=friend.key)).with_coup(
        given=coup.given | {card.hand}
    )
    if card.hand == "player":
        state = state.with_coup(bettor=friend.key)
    else:
        state = state.with_coup(banker_squeezer=friend.key)
    return announce(state, act, "gave_the_cards", friend.key, hand=card.hand)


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
    return take_step(state, act)


def _card(state: State, number: int) -> Dealt | None:
    return state.coup.cards[number - 1] if 1 <= number <= len(state.coup.cards) else None


def _held_as(state: State, held: Dealt) -> State:
    cards = (held if card.lies == "held" else card for card in state.coup.cards)
    return state.with_coup(cards=tuple(cards))


def _already_turned(state: State, seat: Seat, command: Look | Show | HandBack) -> bool:
    require_this_coup(state, command.coup)
    card, coup = _card(state, command.card), state.coup
    return card is not None and card.face_up and seat.key in (coup.bettor, coup.banker_squeezer)


def _require_held(state: State, seat: Seat, move: Move, card: int) -> None:
    require(state, seat, move, "holding_nothing")
    if card not in felt.held_cards(state.coup):
        raise Refusal("out_of_turn", "not_holding_that")
