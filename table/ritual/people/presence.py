"""Who is connected, and what becomes of a seat that is not."""

from collections.abc import Iterator

from table.ritual.commands import Act, Attend
from table.ritual.coup.croupier import with_fresh_time
from table.ritual.pace import CLAIM_LAPSES_AFTER, GRACE, HOST_GONE_AFTER, SEAT_FREED_AFTER
from table.ritual.people.hosts import keep_a_host
from table.ritual.people.seating import unseat
from table.ritual.state import State
from table.ritual.talk import announce
from table.ritual.values import replace


def attend(state: State, command: Attend, act: Act) -> State:
    attendance = {key: who for key, who in state.attendance.items() if key not in command.gone}
    interrupted = command.stalled or not attendance or len(attendance) < len(state.attendance)
    if command.guests is None:
        attendance.pop(command.server, None)
    else:
        attendance[command.server] = command.guests
    state = replace(state, attendance=attendance)
    if not (interrupted and attendance):
        return state
    # The clock may have been set back, which leaves these times in the future.
    for seat in state.seats.values():
        if seat.lost_at is not None and (seat.grace_until or seat.lost_at > act.now):
            grace_until = seat.grace_until and act.now + GRACE
            state = state.with_seat(
                replace(seat, lost_at=min(seat.lost_at, act.now), grace_until=grace_until)
            )
    state = state.with_coup(opened_at=min(state.coup.opened_at, act.now))
    return with_fresh_time(state, act.now)


def take_roll(state: State, act: Act) -> State:
    """Bring the seats into line with the attendance, and see that the table has a host."""
    here = frozenset[str]().union(*state.attendance.values())
    for seat in state.seats.values():
        connected = bool(seat.bot) or not here.isdisjoint(seat.guests)
        if connected and seat.lost_at is not None:
            state = state.with_seat(replace(seat, lost_at=None, grace_until=None))
        elif not connected and seat.lost_at is None:
            state = state.with_seat(replace(seat, lost_at=act.now, grace_until=act.now + GRACE))
    return keep_a_host(state, act)


def deadlines(state: State) -> Iterator[int]:
    """The times at which `lapse` will have something to do."""
    yield from (claim.at + CLAIM_LAPSES_AFTER for claim in state.claims)
    for seat in state.seats.values():
        if seat.grace_until is not None:
            yield seat.grace_until
        elif seat.lost_at is not None:
            if seat.seated:
                yield seat.lost_at + SEAT_FREED_AFTER
            if seat.key == state.host and not state.host_gone:
                yield seat.lost_at + HOST_GONE_AFTER


def lapse(state: State, act: Act) -> State:
    claims = tuple(claim for claim in state.claims if act.now < claim.at + CLAIM_LAPSES_AFTER)
    if claims != state.claims:
        state = replace(state, claims=claims)
    for seat in state.seats.values():
        if seat.lost_at is None or (seat.grace_until or 0) > act.now:
            continue
        if seat.grace_until is not None:
            state = state.with_seat(replace(seat, grace_until=None))
        absence = act.now - seat.lost_at
        if seat.key == state.host and not state.host_gone and absence >= HOST_GONE_AFTER:
            state = _host_has_gone(state, act)
        if seat.seated and absence >= SEAT_FREED_AFTER:
            state = unseat(state, state.seats[seat.key])
            state = announce(state, act, "seat_freed", seat.key)
    return state


def _host_has_gone(state: State, act: Act) -> State:
    state = replace(state, host_gone=True)
    if state.paused_by != "host":
        return state
    state = with_fresh_time(replace(state, paused_by=""), act.now)
    return announce(state, act, "pause_lapsed")
