"""Who hosts: the table's owner, or a stand-in while the owner has gone."""

from msgspec.structs import replace

from table.ritual.commands import HOUSE, Act, MakeHost, TakeOver
from table.ritual.coup.prompt import heir, moves, prompt
from table.ritual.people.seating import find
from table.ritual.refusal import Refusal
from table.ritual.state import Seat, State
from table.ritual.talk import announce


def make_host(state: State, command: MakeHost, act: Act) -> State:
    """A stand-in passes on only what they have."""
    seat = find(state, command.seat)
    owner = state.owner if stands_in(state, act.seat) else seat.key
    if (state.host, state.owner) == (seat.key, owner):
        return state
    if seat.bot or not seat.seated:
        raise Refusal("not_allowed", "Only a person who is seated can host.")
    state = replace(state, host=seat.key, owner=owner, host_gone=False)
    return announce(state, act, "{by} made {who} the host.", seat.key)


def take_over(state: State, seat: Seat, command: TakeOver, act: Act) -> State:
    if seat.key == state.host:
        return state
    if "take_over" not in moves(state, seat, prompt(state)):
        raise Refusal(
            "not_allowed", "The longest-seated player can take over once the host has gone."
        )
    state = replace(state, host=seat.key, host_gone=False)
    return announce(state, act, "{by} stands in as host until {who} is back.", state.owner)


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
        state = announce(state, by_the_house, "{who} is back, and hosts again.", owner)
    gone = state.host_gone and host is not None and state.seats[host].lost_at is not None
    return replace(state, owner=owner, host=host, host_gone=gone and host == state.host)


def stands_in(state: State, key: int | None) -> bool:
    return key is not None and key == state.host != state.owner


def is_beyond(state: State, seat: Seat, host: int | None) -> bool:
    """Any stranger can come to stand in, so they have no say over those who came before them."""
    if host is None or seat.bot or not stands_in(state, host):
        return False
    return seat.key == state.owner or seat.key < host


def require_say_over(state: State, seat: Seat, act: Act) -> None:
    if is_beyond(state, seat, act.seat):
        raise Refusal(
            "not_allowed", "A stand-in cannot do that to the host, or to anyone who came earlier."
        )
