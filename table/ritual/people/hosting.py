"""What the host and the operator can do to the table. None of it sees or steers a card."""

from msgspec.structs import asdict

from table.ritual.commands import (
    Act,
    Close,
    Configure,
    EndShoe,
    Lock,
    Pause,
    ReplaceLink,
    Retire,
)
from table.ritual.coup.croupier import play_out, with_fresh_time
from table.ritual.coup.prompt import step_rule
from table.ritual.people.powers import over_table
from table.ritual.refusal import Refusal
from table.ritual.settings import TYPES, checked
from table.ritual.shoe import life
from table.ritual.state import Authority, State
from table.ritual.talk import announce
from table.ritual.values import replace

OLD_CODES_KEPT = 20
_NOT_READ_OUT = ("name", "wagers")


def configure(state: State, command: Configure, act: Act) -> State:
    chosen = {name: value for name in TYPES if (value := getattr(command, name)) is not None}
    old, new = state.settings, checked(replace(state.settings, **chosen))
    if new == old:
        return state
    state = replace(state, settings=new)
    if new.pace != old.pace:
        state = with_fresh_time(state, act.now)
    # Until a chip is down or the shoe is cut, this is still the next coup or the next shoe.
    if state.coup.step in ("cut", "betting") and not state.coup.bets:
        state = state.with_coup(limits=new.limits)
    if not state.shoe.cut:
        state = replace(state, shoe=replace(state.shoe, **new.shoe_terms))
    behind = {
        "coup": state.coup.limits != new.limits,
        "shoe": replace(state.shoe, **new.shoe_terms) != state.shoe,
    }
    return announce(
        state,
        act,
        "configured",
        changed=[name for name in TYPES if getattr(new, name) != getattr(old, name)],
        values={name: value for name, value in asdict(new).items() if name not in _NOT_READ_OUT},
        later=[what for what, is_behind in behind.items() if is_behind],
    )


def pause(state: State, command: Pause, act: Act) -> State:
    if state.paused_by and not command.on and "resume" not in over_table(state, act.seat):
        raise Refusal("not_allowed", "operators_pause")
    paused_by = switched(state.paused_by, command.on, act)
    if paused_by == state.paused_by:
        return state
    state = replace(state, paused_by=paused_by)
    if command.on:
        return announce(state, act, "paused")
    return announce(with_fresh_time(state, act.now), act, "resumed")


def switched(imposed_by: Authority, on: bool, act: Act) -> Authority:
    """Whose a pause or a mute is after this act. The operator's outranks the host's."""
    if not on:
        return ""
    return imposed_by if imposed_by == "operator" else act.authority


def lock(state: State, command: Lock, act: Act) -> State:
    if command.on == state.locked:
        return state
    return announce(replace(state, locked=command.on), act, "locked" if command.on else "unlocked")


def end_shoe(state: State, command: EndShoe, act: Act) -> State:
    if command.shoe < state.shoe.number:
        return state
    if command.shoe > state.shoe.number or not state.shoe.cut:
        raise Refusal("out_of_turn", "not_cut_yet")
    if step_rule(state).dealing:
        raise Refusal("out_of_turn", "shoe_between_coups")
    return announce(life.change_shoe(state, act), act, "ended_the_shoe")


def retire(state: State, command: Retire, act: Act) -> State:
    state = life.change_shoe(play_out(state, act), act)
    return announce(state, act, "shoe_retired")


def replace_link(state: State, command: ReplaceLink, act: Act) -> State:
    """Those who are seated or hosting follow it. Everyone else must be sent the new one."""
    if command.code in state.old_codes[-1:]:
        return state
    if command.code != state.code:
        raise Refusal("late", "link_replaced")
    follow = {state.owner, state.host, *(seat.key for seat in state.seated())}
    seats = {
        key: replace(seat, shut_out=key not in follow or bool(seat.removed_by))
        for key, seat in state.seats.items()
    }
    old_codes = (*state.old_codes, state.code)[-OLD_CODES_KEPT:]
    state = replace(state, code=act.chance.code(), old_codes=old_codes, seats=seats, claims=())
    return announce(state, act, "replaced_the_link")


def close(state: State, command: Close, act: Act) -> State:
    if "close" not in over_table(state, act.seat):
        raise Refusal("not_allowed", "stand_in_cannot_close")
    state = life.reveal_shoe(play_out(state, act), act.now)
    state = replace(state, closed_at=act.now, paused_by="", attendance={}, claims=())
    return announce(state, act, "closed_the_table")
