"""Giving a name, sitting down, changing seats and standing up."""

from table.ritual import ledger, match
from table.ritual.commands import Act, Guest, Name, Sit, Stand
from table.ritual.coup.betting import set_stakes
from table.ritual.coup.prompt import why_unwelcome
from table.ritual.refusal import Refusal
from table.ritual.state import Seat, State
from table.ritual.talk import announce, limit_talk, require_voice
from table.ritual.text import NAME_LENGTH, is_house_name, likeness, tidy
from table.ritual.values import replace
from table.rules.seats import SEAT_NUMBERS

PEOPLE_WITH_CHIPS = 300
NAMES_AT_THE_RAIL = 300
COLOURS = range(len(SEAT_NUMBERS))
# Every other seat first, so that a few friends sit round the table and not along one side.
_ORDER_OF_SEATING = SEAT_NUMBERS[::2] + SEAT_NUMBERS[1::2]


def sit(state: State, command: Sit, act: Act) -> State:
    if act.seat is None and command.name is None:
        raise Refusal("malformed", "name_first")
    if command.name is not None:
        state, act = _named(state, command.name, act)
    assert act.seat
    seat = state.seats[act.seat]
    if seat.seated and command.number in (None, seat.number):
        return state
    if why := why_unwelcome(state, seat):
        raise Refusal("not_allowed", why)
    limit_talk(state, seat, act.now, notice=True)
    if seat.seated and state.coup.holder == seat.key and not state.croupier_deals and state.place:
        state = replace(state, place=command.number or state.place)  # The shoe goes with them.
    state = take_seat(state, seat, command.number, act.now)
    key = "moved_to" if seat.seated else "sat_down"
    return announce(state, act, key, seat.key, number=state.seats[seat.key].number)


def give_name(state: State, command: Name, act: Act) -> State:
    state, named = _named(state, command.name, act)
    return state if act.seat else announce(state, named, "watching")


def stand(state: State, seat: Seat, command: Stand, act: Act) -> State:
    return announce(unseat(state, seat), act, "stood_up") if seat.seated else state


def take_seat(state: State, seat: Seat, number: int | None, now: int) -> State:
    taken = {other.number for other in state.seated()}
    free = [each for each in _ORDER_OF_SEATING if each not in taken]
    if number is None and not free:
        raise Refusal("taken", "table_full")
    if number is None:
        number = seat.number if seat.number in free else free[0]
    if number not in SEAT_NUMBERS:
        raise Refusal("malformed", "no_such_seat")
    if number in taken:
        raise Refusal("taken", "seat_taken", number=number)
    since, colour = seat.seated_at if seat.seated else now, _colour_for(state, seat)
    state = state.with_seat(
        replace(seat, number=number, seated=True, seated_at=since, colour=colour, shut_out=False)
    )
    if seat.bought_in:
        return state
    if sum(other.bought_in > 0 for other in state.seats.values()) >= PEOPLE_WITH_CHIPS:
        raise Refusal("limit", "too_many_people", count=PEOPLE_WITH_CHIPS)
    return ledger.buy_in(state, seat.key, "buy_in", match.starting_chips(state), now)


def _colour_for(state: State, seat: Seat) -> int:
    """Their own, unless someone seated has it by now; else one that few here have had."""
    others = [other for other in state.seats.values() if other.key != seat.key]
    free = [c for c in COLOURS if not any(other.seated and other.colour == c for other in others)]
    if seat.colour in free:
        return seat.colour
    return min(free, key=lambda colour: sum(other.colour == colour for other in others))


def unseat(state: State, seat: Seat) -> State:
    """Stakes come back while betting is open; after that they ride."""
    if state.coup.step == "betting":
        state = set_stakes(state, seat.key, {})
    return state.with_seat(replace(seat, seated=False, away=False, missed_coup=None))


def find(state: State, key: int) -> Seat:
    if key not in state.seats:
        raise Refusal("malformed", "no_such_person")
    return state.seats[key]


def add(state: State, seat: Seat) -> State:
    """Take in a newcomer, whose key is the next one."""
    return replace(state.with_seat(seat), last_key=seat.key)


def owner_of_name(state: State, name: str) -> Seat | None:
    """A removed person's name is free. A practice player keeps theirs, to be seated again."""
    alike = (seat for seat in state.seats.values() if likeness(seat.name) == likeness(name))
    return next((s for s in alike if not s.former and (s.bot or not s.removed_by)), None)


def _make_room_at_the_rail(state: State) -> State:
    """Of those who never had chips, the one who has been gone longest is no longer known."""
    rail = [seat for seat in state.seats.values() if not (seat.bought_in or seat.former)]
    if len(rail) < NAMES_AT_THE_RAIL:
        return state
    gone = [seat for seat in rail if seat.lost_at is not None and state.only_a_name(seat)]
    if not gone:
        raise Refusal("limit", "rail_full")
    longest = min(gone, key=lambda seat: (seat.lost_at, seat.key))
    return state.with_seat(replace(longest, guests=frozenset(), former=True))


def _named(state: State, typed: str, act: Act) -> tuple[State, Act]:
    """Take the actor's name, for the first time or in place of the old one."""
    name = tidy(typed, "name", NAME_LENGTH)
    if act.seat and state.seats[act.seat].name == name:
        return state, act
    if is_house_name(name):
        raise Refusal("taken", "house_name")
    if (other := owner_of_name(state, name)) and other.key != act.seat:
        if other.bot:
            raise Refusal("taken", "name_taken", name=name)
        raise Refusal("taken", "name_taken_or_yours", seat=other.key, name=name)
    if act.seat:
        seat = state.seats[act.seat]
        require_voice(seat)
        limit_talk(state, seat, act.now, notice=True)
        key = "renamed" if seat.seated else "renamed_at_the_rail"
        state = state.with_seat(replace(seat, name=name))
        return announce(state, act, key, seat.key, number=seat.number), act
    assert isinstance(act.actor, Guest)
    if state.locked:
        raise Refusal("not_allowed", "table_locked")
    seat = Seat(state.last_key + 1, name, act.chance.hex(32), frozenset([act.actor.id]))
    return add(_make_room_at_the_rail(state), seat), replace(act, seat=seat.key)
