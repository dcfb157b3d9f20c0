"""What the host and the operator can do about one person."""

from msgspec.structs import replace

from table.ritual import ledger
from table.ritual.commands import Act, Forget, Give, Lock, Mute, Remove, ReplaceLink
from table.ritual.people import hosting
from table.ritual.people.hosts import require_say_over
from table.ritual.people.seating import find, owner_of_name, unseat
from table.ritual.refusal import Refusal
from table.ritual.settings import check_amount
from table.ritual.state import Erasure, State
from table.ritual.talk import announce, was_said
from table.rules.chips import format_chips


def give(state: State, command: Give, act: Act) -> State:
    seat = find(state, command.seat)
    check_amount(command.amount, "A gift")
    if seat.removed_by or not seat.bought_in:
        raise Refusal("not_allowed", "Chips can only go to someone who has sat down here.")
    token = f"{seat.key} {command.bought_in} {command.amount}"
    if seat.bought_in != command.bought_in:
        if was_said(state, act, token):
            return state
        raise Refusal("late", "They have just received chips. Check their total first.")
    state = ledger.buy_in(state, seat.key, "gift", command.amount, act.now)
    text = f"{{by}} gave {{who}} {format_chips(command.amount)} chips."
    return announce(state, act, text, seat.key, token)


def remove(state: State, command: Remove, act: Act) -> State:
    seat = find(state, command.seat)
    if seat.key == act.seat:
        raise Refusal("not_allowed", "You cannot remove yourself. Stand up instead.")
    require_say_over(state, seat, act)
    if not seat.removed_by:
        state = unseat(state, replace(seat, removed_by=act.authority))
        state = replace(state, claims=tuple(c for c in state.claims if c.seat != seat.key))
        state = announce(state, act, "{by} removed {who}.", seat.key)
    if command.replace_link and not seat.shut_out:
        state = hosting.replace_link(state, ReplaceLink(state.code), act)
    return hosting.lock(state, Lock(on=True), act) if command.lock else state


def mute(state: State, command: Mute, act: Act) -> State:
    seat = find(state, command.seat)
    muted_by = hosting.switched(
        seat.muted_by, command.on, act, "The site's operator muted them, and must lift it."
    )
    if muted_by == seat.muted_by:
        return state
    text = "{by} muted {who}." if command.on else "{by} unmuted {who}."
    return announce(state.with_seat(seat, muted_by=muted_by), act, text, seat.key)


def forget(state: State, command: Forget, act: Act) -> State:
    """It reaches every name that the person has gone by here."""
    seat = find(state, command.seat)
    if seat.person is None:
        raise Refusal("not_allowed", "A practice player has nothing to erase.")
    theirs = {key for key, each in state.seats.items() if each.person == seat.person}
    names = (f"Guest {number}" for number in range(seat.key, seat.key + len(state.seats) + 1))
    name = next(name for name in names if (owner_of_name(state, name) or seat).key in theirs)
    for key in theirs:
        state = state.with_seat(state.seats[key], name=name)
    talk = tuple(
        replace(line, text="") if line.by in theirs and line.kind != "notice" else line
        for line in state.talk
    )
    state = replace(state, talk=talk).with_fact(Erasure(seat.person, name))
    return announce(state, act, "{by} erased the name and table talk of {who}.", seat.key)
