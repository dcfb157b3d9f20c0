"""Who is awaited, what they may do and until when. Checks, buttons, clocks and bots ask here."""

from msgspec import Struct

from table.ritual.match import takes_newcomers
from table.ritual.pace import CLOCKS, PATIENCE
from table.ritual.punto_banco.game import PUNTO_BANCO
from table.ritual.refusal import Refusal
from table.ritual.state import Seat, State
from table.ritual.steps import Game, Move, StepRule
from table.rules.seats import SEAT_NUMBERS

_FINISHED = StepRule(lambda state, act: state)


class Prompt(Struct, frozen=True):
    """With no `seat`, the step is everyone's (betting) or the croupier's."""

    seat: int | None = None
    choices: tuple[Move, ...] = ()
    allowed: int | None = None
    deadline: int | None = None
    patience_ends: int | None = None


def game_at(state: State) -> Game:
    return PUNTO_BANCO


def step_rule(state: State) -> StepRule:
    return _FINISHED if state.finished_at else game_at(state).steps[state.coup.step]


def prompt(state: State) -> Prompt:
    coup, rule = state.coup, step_rule(state)
    # A role lasts its coup, even for a seat that has just been marked away.
    seat = role if (role := rule.awaits(state)) and state.seats[role].within_reach else None
    choices = rule.moves(state) if seat else ()
    if coup.since is None or state.paused_by:
        return Prompt(seat, choices)
    if seat is None and rule.pause:
        return Prompt(deadline=coup.since + rule.pause(state))
    allowed = None if state.in_lobby else CLOCKS[state.settings.pace].get(coup.step)
    deadline = None if allowed is None else coup.since + allowed
    return Prompt(seat, choices, allowed, deadline, coup.since + PATIENCE)


def moves(state: State, seat: Seat | None, asked: Prompt) -> list[Move]:
    """The moves that this person's buttons offer now. `people.powers` has the host's."""
    if state.closed_at or (seat and seat.removed_by):
        return []
    can: list[Move] = ["say"] if seat and not seat.muted_by else []
    if seat and len(seat.guests) > 1:
        can.append("sign_out_others")
    if seat is None or not seat.seated:
        room = len(state.seated()) < len(SEAT_NUMBERS)
        return [*can, "sit"] if room and not why_unwelcome(state, seat) else can
    can.append("stand")
    if seat.away:
        can.append("back")
    if state.host_gone and seat.key == heir(state):
        can.append("take_over")
    if state.paused_by:
        return can
    if state.coup.step == "betting":
        can += ("bets", "ready")
        if seat.key == state.coup.holder:
            can.append("pass_shoe")
        if state.settings.rebuys and is_broke(state, seat):
            can.append("rebuy")
    elif seat.key == asked.seat:
        can += asked.choices
    return can


def require(state: State, seat: Seat, move: Move, why_not: str) -> None:
    """Refuse a move in the play of a coup unless it is on offer."""
    if move in moves(state, seat, prompt(state)):
        return
    if not seat.seated:
        raise Refusal("not_allowed", "sit_first")
    require_unpaused(state)
    raise Refusal("out_of_turn", why_not)


def require_this_coup(state: State, coup: int) -> None:
    if coup != state.coup.serial:
        raise Refusal("late", "coup_over")


def require_unpaused(state: State) -> None:
    if state.paused_by:
        raise Refusal("paused", "table_paused")


def is_broke(state: State, seat: Seat) -> bool:
    return seat.chips < state.coup.limits.min_bet


def why_unwelcome(state: State, seat: Seat | None) -> str | None:
    """What keeps this person from sitting. Anyone with chips here is let back until the end."""
    if state.finished_at:
        return "night_is_over"
    if seat and seat.bought_in:
        return None
    if state.locked:
        return "table_locked"
    return None if takes_newcomers(state) else "past_half_way"


def heir(state: State) -> int | None:
    """Who would host next: the longest-seated person, preferring one who is present."""
    people = [seat for seat in state.seated() if not seat.bot and seat.key != state.host]
    people.sort(key=lambda seat: (not seat.present, seat.seated_at, seat.key))
    return people[0].key if people else None
