"""What a match asks of the croupier: level stacks, nobody knocked out, and nobody sitting out."""

from table.ritual import ledger
from table.ritual.commands import HOUSE, Act
from table.ritual.state import Seat, State
from table.ritual.talk import announce
from table.ritual.values import replace
from table.rules.drawing import HANDS
from table.rules.match import FIRST_HALF, STACK, stage


def entrants(state: State) -> list[Seat]:
    """Whoever is seated at the cut, or sits later, is in the match to its end, unless removed."""
    return _with_chips(state) if state.settings.match_coups else []


def takes_newcomers(state: State) -> bool:
    coups = state.settings.match_coups
    return not coups or stage(state.coup_count, coups) is FIRST_HALF


def starting_chips(state: State) -> int:
    if not state.settings.match_coups:
        return state.settings.starting_chips
    smallest = min((seat.chips for seat in entrants(state)), default=STACK)
    return min(max(smallest, state.coup.limits.min_bet), STACK)


def keep_stacks(state: State, act: Act) -> State:
    """Level in the lobby, whatever anyone was given before; later, enough for the minimum."""
    if state.settings.match_coups and state.in_lobby:
        return level_stacks(state, STACK, act.now)
    for seat in entrants(state):
        if state.coup.step == "betting" and (short := state.coup.limits.min_bet - seat.chips) > 0:
            state = ledger.buy_in(state, seat.key, "rebuy", short, act.now)
            by_the_house = replace(act, actor=HOUSE, seat=None)
            state = announce(state, by_the_house, "made_up", seat.key, amount=seat.chips + short)
    return state


def start(state: State, now: int) -> State:
    """Whoever has left the lobby gives their stack back. They can still join as a newcomer."""
    for seat in entrants(state):
        if not seat.seated:
            state = ledger.buy_in(state, seat.key, "buy_in", -seat.chips, now)
    return state


def level_stacks(state: State, chips: int, now: int) -> State:
    for seat in _with_chips(state):
        if seat.chips != chips:
            state = ledger.buy_in(state, seat.key, "buy_in", chips - seat.chips, now)
    return state


def complete_the_bets(state: State) -> State:
    """The minimum on Banker for anyone with no hand backed, so that a lead cannot be sat on."""
    bets, least = dict(state.coup.bets), state.coup.limits.min_bet
    for seat in entrants(state):
        stakes = bets.get(seat.key, {})
        if stakes.keys().isdisjoint(HANDS):
            affordable = sum(stakes.values()) + least <= seat.chips
            bets[seat.key] = {**(stakes if affordable else {}), "banker": least}
    return state.with_coup(bets=bets)


def _with_chips(state: State) -> list[Seat]:
    return [seat for seat in state.seats.values() if seat.bought_in and not seat.removed_by]
