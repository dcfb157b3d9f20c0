"""The moves of whoever is awaited. Most do just what the croupier would have done."""

from table.ritual.commands import Act, Cut, HandBack, Look, PassShoe, Slide
from table.ritual.coup.croupier import take_step
from table.ritual.coup.prompt import require, require_this_coup
from table.ritual.refusal import Refusal
from table.ritual.shoe import felt, life
from table.ritual.state import Seat, State
from table.ritual.steps import Move
from table.ritual.talk import announce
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


def _already_turned(state: State, seat: Seat, command: Look | HandBack) -> bool:
    coup = state.coup
    require_this_coup(state, command.coup)
    dealt = 1 <= command.card <= len(coup.cards)
    return dealt and coup.cards[command.card - 1].face_up and seat.key in (coup.holder, coup.bettor)


def _require_held(state: State, seat: Seat, move: Move, card: int) -> None:
    require(state, seat, move, "holding_nothing")
    if card not in felt.held_cards(state.coup):
        raise Refusal("out_of_turn", "not_holding_that")
