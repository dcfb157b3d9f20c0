"""The only two ways in which a seat's chips change."""

from typing import Literal

from table.ritual.state import Entry, State
from table.ritual.values import replace


def buy_in(
    state: State, key: int, kind: Literal["buy_in", "rebuy", "gift"], amount: int, now: int
) -> State:
    seat = state.seats[key]
    entry = Entry(key, kind, amount, seat.chips + amount, state.coup.serial, now)
    state = state.with_seat(replace(seat, chips=entry.balance, bought_in=seat.bought_in + amount))
    return state.with_fact(entry)


def pay(state: State, key: int, net: int, now: int) -> State:
    seat = state.seats[key]
    entry = Entry(key, "coup", net, seat.chips + net, state.coup.serial, now)
    state = state.with_seat(replace(seat, chips=entry.balance, best_win=max(seat.best_win, net)))
    return state.with_fact(entry)
