"""The shoe's way round the table."""

from table.ritual.state import Seat, State
from table.ritual.values import replace
from table.rules.seats import SEAT_NUMBERS

_ROUND_THE_TABLE = SEAT_NUMBERS[-1] + 1


def present_from(state: State, number: int) -> list[Seat]:
    """The present seats, counter-clockwise from `number`, with practice players last."""
    present = [seat for seat in state.seats.values() if seat.present]
    return sorted(present, key=lambda s: (bool(s.bot), (s.number - number) % _ROUND_THE_TABLE))


def offer_shoe(state: State) -> State:
    """Before the deal, the shoe is with the first person present who has not passed it."""
    coup = state.coup
    holder = state.seats[coup.holder] if coup.holder else None
    in_place = holder and holder.present and holder.number == state.place and not holder.bot
    if in_place and coup.holder not in coup.passed:
        return state
    if coup.step == "betting" and state.croupier_deals:
        return state.with_coup(holder=None) if holder else state
    present = present_from(state, state.place)
    holder = next((seat for seat in present if seat.key not in coup.passed), None)
    if holder is None:
        state = replace(state, croupier_deals=state.croupier_deals or bool(present))
        return state.with_coup(holder=None)
    if state.place and not state.croupier_deals:
        state = replace(state, place=holder.number)
    if coup.step == "cut" and holder.key != coup.holder:
        state = state.with_coup(since=None)
    return state.with_coup(holder=holder.key)


def move_shoe_on(state: State) -> State:
    """Player has won."""
    onward = present_from(state, state.place + 1)
    onward.sort(key=lambda s: (bool(s.bot), s.key == state.coup.holder))  # Wherever they now sit.
    return replace(state, place=onward[0].number if onward else state.place, croupier_deals=False)


def distance_from_shoe(state: State, seat: Seat) -> int:
    """Counter-clockwise, with the shoe's own seat last."""
    return (seat.number - state.place - 1) % _ROUND_THE_TABLE
