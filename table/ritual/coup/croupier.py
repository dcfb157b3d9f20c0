"""What the croupier does unasked: keeps the game moving, and stands in for whoever is late."""

from table.ritual.commands import HOUSE, Act, Guest, MoveOn
from table.ritual.coup import betting
from table.ritual.coup.prompt import prompt, require_unpaused, step_rule
from table.ritual.refusal import Refusal
from table.ritual.shoe import felt
from table.ritual.shoe.holder import offer_shoe
from table.ritual.state import State
from table.ritual.talk import announce
from table.ritual.values import replace


def keep_order(state: State, act: Act) -> State:
    """After any change before the deal: place the shoe, mind the clock, close the betting."""
    if state.coup.step not in ("cut", "betting") or state.paused_by:
        return state
    state = offer_shoe(state)
    running = betting.under_way(state) if state.coup.step == "betting" else _cut_is_timed(state)
    if running and state.coup.step == "betting" and not betting.undecided(state):
        return take_step(state, act)
    if running != (state.coup.since is not None):
        return state.with_coup(since=act.now if running else None)
    return state


def take_step(state: State, act: Act) -> State:
    return step_rule(state).default(state, act)


def time_out(state: State, act: Act) -> State:
    """Take the step, and mark away anyone who has missed a clock in two coups running."""
    coup = state.coup
    if coup.step == "betting":
        late = [seat for seat in betting.undecided(state) if seat.key not in coup.bets]
    else:
        late = [state.seats[key]] if (key := prompt(state).seat) else []
    for seat in late:
        away = seat.away or (seat.missed_coup == coup.serial - 1 and not seat.bot)
        state = state.with_seat(replace(seat, missed_coup=coup.serial, away=away))
    return take_step(offer_shoe(state) if coup.step == "betting" else state, act)


def play_out(state: State, act: Act) -> State:
    """Once betting has closed, a coup is always played to its end and paid."""
    while step_rule(state).dealing:
        state = take_step(state, act)
    return state


def move_on(state: State, command: MoveOn, act: Act) -> State:
    coup, asked = state.coup, prompt(state)
    waited = asked.patience_ends is not None and act.now >= asked.patience_ends
    in_charge = not isinstance(act.actor, Guest) or (act.seat and act.seat == state.host)
    if not in_charge and not (act.seat and state.seats[act.seat].seated):
        raise Refusal("not_allowed", "sit_first")
    if (command.coup, command.step, command.card) != (
        coup.serial,
        coup.step,
        felt.card_in_play(coup),
    ):
        raise Refusal("late", "moved_on")
    require_unpaused(state)
    if not in_charge and not waited:
        raise Refusal("not_allowed", "wait_a_minute")
    if coup.step == "betting" and coup.since is None:
        raise Refusal("out_of_turn", "no_bets_yet")
    if act.actor != HOUSE:  # The croupier does not announce their own decisions.
        state = announce(state, act, "had_move_on")
    return time_out(state, act) if waited else take_step(state, act)


def with_fresh_time(state: State, now: int) -> State:
    return state if state.coup.since is None else state.with_coup(since=now)


def _cut_is_timed(state: State) -> bool:
    """Someone who sits alone, waiting for friends, is not hurried."""
    holder = state.coup.holder
    if holder is None or not state.person_present():
        return False
    return any(not seat.bot and seat.key != holder for seat in state.seated())
