"""The shoe's way round the table, and who gets the Player cards."""

from msgspec.structs import replace

from table.ritual.commands import Act, PassShoe
from table.ritual.coup.prompt import require, require_this_coup
from table.ritual.state import Seat, State
from table.ritual.talk import announce
from table.rules.seats import SEAT_NUMBERS

_ROUND_THE_TABLE = SEAT_NUMBERS[-1] + 1


def present_from(state: State, number: int) -> list[Seat]:
    """The present seats, counter-clockwise, starting at `number`."""
    present = [seat for seat in state.seats.values() if seat.present]
    return sorted(present, key=lambda seat: (seat.number - number) % _ROUND_THE_TABLE)


def offer_shoe(state: State) -> State:
    """Before the deal, the shoe is with the first present seat that has not passed it."""
    coup = state.coup
    holder = state.seats[coup.holder] if coup.holder else None
    if holder and holder.present and holder.number == state.place and holder.key not in coup.passed:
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


def pass_shoe(state: State, seat: Seat, command: PassShoe, act: Act) -> State:
    require_this_coup(state, command.coup)
    if seat.key in state.coup.passed:
        return state
    require(state, seat, "pass_shoe", "Only its holder can pass the shoe, while betting is open.")
    state = state.with_coup(passed=state.coup.passed | {seat.key})
    return announce(state, act, "{by} passed the shoe.")


def move_shoe_on(state: State) -> State:
    """Player has won."""
    onward = present_from(state, state.place + 1)
    onward.sort(key=lambda seat: seat.key == state.coup.holder)  # Wherever they now sit.
    return replace(state, place=onward[0].number if onward else state.place, croupier_deals=False)


def player_bettor(state: State) -> int | None:
    """The largest Player bet; among equals, the first from the shoe, with its holder last."""
    best: tuple[int, int, int] | None = None
    for key, stakes in state.coup.bets.items():
        if "player" in stakes and (seat := state.seats[key]).present:
            rank = (-stakes["player"], (seat.number - state.place - 1) % _ROUND_THE_TABLE, key)
            best = min(best or rank, rank)
    return best[2] if best else None
