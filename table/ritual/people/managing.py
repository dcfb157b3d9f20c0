"""What the host and the operator can do about one person."""

from table.ritual import ledger
from table.ritual.commands import Act, Forget, Give, Lock, Mute, Remove, ReplaceLink
from table.ritual.people import hosting
from table.ritual.people.powers import require_power
from table.ritual.people.seating import find, owner_of_name, unseat
from table.ritual.refusal import Refusal
from table.ritual.settings import check_amount
from table.ritual.state import Erasure, State
from table.ritual.talk import announce, was_said
from table.ritual.values import replace


def give(state: State, command: Give, act: Act) -> State:
    seat = find(state, command.seat)
    check_amount(command.amount, "gift")
    require_power(state, act.seat, "give", seat)
    token = f"{seat.key} {command.bought_in} {command.amount}"
    if seat.bought_in != command.bought_in:
        if was_said(state, act, token):
            return state
        raise Refusal("late", "chips_crossed")
    state = ledger.buy_in(state, seat.key, "gift", command.amount, act.now)
    return announce(state, act, "gave", seat.key, token, amount=command.amount)


def remove(state: State, command: Remove, act: Act) -> State:
    seat = find(state, command.seat)
    require_power(state, act.seat, "remove", seat)
    if not seat.removed_by:
        # Even if the link was once replaced without them, they may have been sent it since.
        seat = replace(seat, removed_by=act.authority, shut_out=False)
        state = unseat(state, seat)
        state = replace(state, claims=tuple(c for c in state.claims if c.seat != seat.key))
        state = announce(state, act, "removed", seat.key)
    if command.replace_link and not seat.shut_out:
        state = hosting.replace_link(state, ReplaceLink(state.code), act)
    return hosting.lock(state, Lock(on=True), act) if command.lock else state


def mute(state: State, command: Mute, act: Act) -> State:
    seat = find(state, command.seat)
    require_power(state, act.seat, "mute" if command.on else "unmute", seat)
    muted_by = hosting.switched(seat.muted_by, command.on, act)
    if muted_by == seat.muted_by:
        return state
    key = "muted" if command.on else "unmuted"
    return announce(state.with_seat(replace(seat, muted_by=muted_by)), act, key, seat.key)


def forget(state: State, command: Forget, act: Act) -> State:
    """It reaches every name that the person has gone by here."""
    seat = find(state, command.seat)
    if seat.person is None:
        raise Refusal("not_allowed", "nothing_to_erase")
    theirs = {key for key, each in state.seats.items() if each.person == seat.person}
    names = (f"Guest {number}" for number in range(seat.key, seat.key + len(state.seats) + 1))
    name = next(name for name in names if (owner_of_name(state, name) or seat).key in theirs)
    for key in theirs:
        state = state.with_seat(replace(state.seats[key], name=name))
    talk = tuple(
        replace(line, text="", key="") if line.by in theirs and line.kind != "notice" else line
        for line in state.talk
    )
    state = replace(state, talk=talk).with_fact(Erasure(seat.person, name))
    return announce(state, act, "erased", seat.key)
