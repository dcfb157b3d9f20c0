"""Who hosts: the table's owner, or a stand-in while the owner has gone."""

from table.ritual.commands import HOUSE, Act, MakeHost, TakeOver
from table.ritual.coup.prompt import heir, moves, prompt
from table.ritual.people.powers import require_power, stands_in
from table.ritual.people.seating import find
from table.ritual.refusal import Refusal
from table.ritual.state import Seat, State
from table.ritual.talk import announce
from table.ritual.values import replace


def make_host(state: State, command: MakeHost, act: Act) -> State:
    """A stand-in passes on only what they have."""
    seat = find(state, command.seat)
    owner = state.owner if stands_in(state, act.seat) else seat.key
    if (state.host, state.owner) == (seat.key, owner):
        return state
    require_power(state, act.seat, "make_host", seat)
    state = replace(state, host=seat.key, owner=owner, host_gone=False)
    return announce(state, act, "made_host", seat.key)


def take_over(state: State, seat: Seat, command: TakeOver, act: Act) -> State:
    if seat.key == state.host:
        return state
    if "take_over" not in moves(state, seat, prompt(state)):
        raise Refusal("not_allowed", "host_still_here")
    state = replace(state, host=seat.key, host_gone=False)
    return announce(state, act, "stands_in", state.owner)


def keep_a_host(state: State, act: Act) -> State:
    """After anyone comes, goes or is removed."""
    owner, host = (
        None if key is None or state.seats[key].removed_by else key
        for key in (state.owner, state.host)
    )
    host = host or owner or heir(state)
    owner = owner or host
    if owner and owner != host and state.seats[owner].lost_at is None:
        host = owner
        by_the_house = replace(act, actor=HOUSE, seat=None)
        state = announce(state, by_the_house, "owner_back", owner)
    gone = state.host_gone and host is not None and state.seats[host].lost_at is not None
    return replace(state, owner=owner, host=host, host_gone=gone and host == state.host)
