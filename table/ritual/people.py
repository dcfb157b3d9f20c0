"""What the host and the operator can do about one person."""

from msgspec.structs import replace

from table.ritual import hosting, ledger
from table.ritual.commands import (
    Act,
    Forget,
    Give,
    HandSeat,
    Lock,
    MakeHost,
    Mute,
    Remove,
    TakeOver,
    Transfer,
)
from table.ritual.croupier import DEALING
from table.ritual.prompt import moves, prompt
from table.ritual.refusal import Refusal
from table.ritual.seating import name_is_free, unseat
from table.ritual.settings import check_amount
from table.ritual.state import Erasure, Seat, State
from table.ritual.talk import announce
from table.rules.chips import format_chips


def give(state: State, command: Give, act: Act) -> State:
    seat = _find(state, command.seat)
    check_amount(command.amount, "A gift")
    if seat.removed or not seat.bought_in:
        raise Refusal("not_allowed", "Chips can only go to someone who has sat down here.")
    if seat.bought_in == command.bought_in + command.amount:
        return state
    if seat.bought_in != command.bought_in:
        raise Refusal("late", "They have just received chips. Check their total first.")
    state = ledger.buy_in(state, seat.key, "gift", command.amount, act.now)
    return announce(
        state, act, f"{{by}} gave {{who}} {format_chips(command.amount)} chips.", seat.key
    )


def remove(state: State, command: Remove, act: Act) -> State:
    seat = _find(state, command.seat)
    if seat.key == act.seat:
        raise Refusal("not_allowed", "You cannot remove yourself. Stand up instead.")
    if not seat.removed:
        state = unseat(state, replace(seat, removed=True))
        state = replace(state, host=None) if state.host == seat.key else state
        state = announce(state, act, "{by} removed {who}.", seat.key)
    return hosting.lock(state, Lock(on=True), act) if command.lock else state


def mute(state: State, command: Mute, act: Act) -> State:
    seat = _find(state, command.seat)
    if seat.muted == command.on:
        return state
    verb = "muted" if command.on else "unmuted"
    return announce(
        state.with_seat(seat, muted=command.on), act, f"{{by}} {verb} {{who}}.", seat.key
    )


def make_host(state: State, command: MakeHost, act: Act) -> State:
    seat = _find(state, command.seat)
    if seat.key == state.host:
        return state
    if seat.bot or not seat.seated:
        raise Refusal("not_allowed", "Only a person who is seated can host.")
    state = replace(state, host=seat.key, host_gone=False)
    return announce(state, act, "{by} made {who} the host.", seat.key)


def take_over(state: State, seat: Seat, command: TakeOver, act: Act) -> State:
    if seat.key == state.host:
        return state
    if "take_over" not in moves(state, seat, prompt(state)):
        raise Refusal(
            "not_allowed", "The longest-seated player can take over once the host has gone."
        )
    return announce(replace(state, host=seat.key, host_gone=False), act, "{by} took over as host.")


def hand_seat(state: State, command: HandSeat, act: Act) -> State:
    seat, claimant = _find(state, command.seat), _find(state, command.to)
    if claimant.spent and seat.lost_at is None:
        return state
    if state.coup.step in DEALING:
        raise Refusal("out_of_turn", "A seat changes hands between coups.")
    if seat.lost_at is None or seat.removed or not seat.bought_in:
        raise Refusal("not_allowed", "Only a disconnected player's seat can be handed over.")
    if claimant.guest is None or claimant.lost_at is not None:
        raise Refusal("not_allowed", "They must be watching from the rail.")
    state = announce(
        state, act, "{by} handed {who}'s seat and chips to someone at the rail.", seat.key
    )
    return _rebind(state, seat, claimant.guest)


def transfer(state: State, command: Transfer, act: Act) -> State:
    seat = _find(state, command.seat)
    if seat.guest == command.guest:
        return state
    if seat.bot or seat.removed:
        raise Refusal("not_allowed", "That seat is no longer at this table.")
    text = "{who} moved to another device." if command.guest else "{by} signed out {who}'s browser."
    return announce(_rebind(state, seat, command.guest), act, text, seat.key)


def forget(state: State, command: Forget, act: Act) -> State:
    seat = _find(state, command.seat)
    names = (f"Guest {number}" for number in range(seat.key, seat.key + len(state.seats) + 1))
    name = next(name for name in names if name_is_free(state, name, seat.key))
    talk = tuple(
        replace(line, text="") if line.by == seat.key and line.kind != "notice" else line
        for line in state.talk
    )
    state = replace(state.with_seat(seat, name=name), talk=talk).with_fact(Erasure(seat.key))
    return announce(state, act, "{by} erased the name and table talk of {who}.", seat.key)


def _rebind(state: State, seat: Seat, guest: str | None) -> State:
    other = state.seat_of(guest)
    if other and (other.bought_in or other.removed):
        raise Refusal("taken", "That browser already has a place of its own at this table.")
    if other:
        state = state.with_seat(other, guest=None)
    return state.with_seat(seat, guest=guest, away=False, missed_coup=None)


def _find(state: State, key: int) -> Seat:
    if key not in state.seats:
        raise Refusal("malformed", "There is no such person at this table.")
    return state.seats[key]
