"""Giving a name, sitting down, changing seats and standing up."""

from msgspec.structs import replace

from table.ritual import ledger
from table.ritual.betting import set_stakes
from table.ritual.commands import Act, Guest, Name, Sit, Stand
from table.ritual.prompt import is_welcome
from table.ritual.refusal import Refusal
from table.ritual.state import SEAT_NUMBERS, Seat, State
from table.ritual.talk import announce, require_breath, require_voice
from table.ritual.text import NAME_LENGTH, likeness, tidy

PEOPLE_PER_TABLE = 300
# Every other seat first, so that a few friends sit round the table and not along one side.
_ORDER_OF_SEATING = SEAT_NUMBERS[::2] + SEAT_NUMBERS[1::2]
_HOUSE_NAMES = ("croupier", "thecroupier", "thehouse")


def sit(state: State, command: Sit, act: Act) -> State:
    if act.seat is None and command.name is None:
        raise Refusal("malformed", "Type your name first.")
    if command.name is not None:
        state, act = _named(state, command.name, act)
    assert act.seat
    seat = state.seats[act.seat]
    if seat.seated and command.number in (None, seat.number):
        return state
    _require_welcome(state, seat)
    require_breath(state, seat, act.now, notice=True)
    if seat.seated and state.coup.holder == seat.key and not state.croupier_deals and state.place:
        state = replace(state, place=command.number or state.place)  # The shoe goes with them.
    state = take_seat(state, seat, command.number, act.now)
    verb = "moved to" if seat.seated else "sat down at"
    return announce(state, act, f"{{by}} {verb} seat {state.seats[seat.key].number}.", seat.key)


def give_name(state: State, command: Name, act: Act) -> State:
    state, named = _named(state, command.name, act)
    return state if act.seat else announce(state, named, "{by} is watching from the rail.")


def stand(state: State, seat: Seat, command: Stand, act: Act) -> State:
    return announce(unseat(state, seat), act, "{by} stood up.") if seat.seated else state


def take_seat(state: State, seat: Seat, number: int | None, now: int) -> State:
    taken = {other.number for other in state.seated()}
    free = [each for each in _ORDER_OF_SEATING if each not in taken]
    if number is None and not free:
        raise Refusal("taken", "All 14 seats are taken. You can watch from the rail.")
    if number is None:
        number = seat.number if seat.number in free else free[0]
    if number not in SEAT_NUMBERS:
        raise Refusal("malformed", "The seats are numbered 1 to 12, 14 and 15.")
    if number in taken:
        raise Refusal("taken", f"Seat {number} is taken.")
    since = seat.seated_at if seat.seated else now
    state = state.with_seat(seat, number=number, seated=True, seated_at=since)
    if seat.bought_in:
        return state
    return ledger.buy_in(state, seat.key, "buy_in", state.settings.starting_chips, now)


def unseat(state: State, seat: Seat) -> State:
    """Stakes come back while betting is open; after that they ride."""
    if state.coup.step == "betting":
        state = set_stakes(state, seat.key, {})
    return state.with_seat(seat, seated=False, away=False, missed_coup=None)


def newcomer(state: State, guest: str | None, name: str) -> Seat:
    if len(state.seats) >= PEOPLE_PER_TABLE:
        raise Refusal("limit", f"A table remembers at most {PEOPLE_PER_TABLE} people.")
    return Seat(len(state.seats) + 1, guest, name)


def name_is_free(state: State, name: str, owner: int | None = None) -> bool:
    others = (seat for seat in state.seats.values() if seat.key != owner and not seat.spent)
    return likeness(name) not in (likeness(seat.name) for seat in others)


def _named(state: State, typed: str, act: Act) -> tuple[State, Act]:
    """Take the actor's name, for the first time or in place of the old one."""
    name = tidy(typed, "A name", NAME_LENGTH)
    if act.seat and state.seats[act.seat].name == name:
        return state, act
    if likeness(name) in _HOUSE_NAMES:
        raise Refusal("taken", "That name belongs to the house. Choose another.")
    if not name_is_free(state, name, act.seat):
        raise Refusal("taken", f"Someone here is already called {name}. Try adding an initial.")
    if act.seat:
        seat = state.seats[act.seat]
        require_voice(seat)
        require_breath(state, seat, act.now, notice=True)
        whose = f"Seat {seat.number}" if seat.seated else "Someone at the rail"
        state = state.with_seat(seat, name=name)
        return announce(state, act, f"{whose} is now called {{who}}.", seat.key), act
    assert isinstance(act.actor, Guest)
    _require_welcome(state, None)
    seat = newcomer(state, act.actor.id, name)
    return state.with_seat(seat), replace(act, seat=seat.key)


def _require_welcome(state: State, seat: Seat | None) -> None:
    if not is_welcome(state, seat):
        raise Refusal("not_allowed", "The table is locked. Ask the host to let you in.")
