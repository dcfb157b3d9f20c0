"""What the host and the operator can do to the table. None of it sees or steers a card."""

from msgspec.structs import asdict

from table.ritual import match
from table.ritual.commands import Act, Configure, EndShoe, Lock, Pause, ReplaceLink
from table.ritual.coup.croupier import with_fresh_time
from table.ritual.coup.prompt import step_rule
from table.ritual.people.powers import over_table
from table.ritual.refusal import Refusal
from table.ritual.settings import TYPES, amended
from table.ritual.shoe import life
from table.ritual.state import Authority, State
from table.ritual.talk import announce
from table.ritual.values import replace

OLD_CODES_KEPT = 20
_NOT_READ_OUT = ("name", "wagers")


def configure(state: State, command: Configure, act: Act) -> State:
    chosen = {name: value for name in TYPES if (value := getattr(command, name)) is not None}
    old, new = state.settings, amended(state.settings, chosen)
    if new == old:
        return state
    if new.match_coups != old.match_coups and not state.in_lobby:
        raise Refusal("late", "game_is_chosen")
    state, terms = replace(state, settings=new), new.terms(state.coup_count)
    if old.match_coups and not new.match_coups:
        state = match.level_stacks(state, new.starting_chips, act.now)
    if new.pace != old.pace:
        state = with_fresh_time(state, act.now)
    # Until a chip is down or the shoe is cut, this is still the next coup or the next shoe.
    if state.coup.step in ("cut", "betting") and not state.coup.bets:
        state = state.with_coup(limits=terms)
    if not state.shoe.cut:
        state = replace(state, shoe=replace(state.shoe, **new.shoe_terms))
    behind = {
        "coup": state.coup.limits != terms,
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
    if "end_shoe" not in over_table(state, act.seat):
        raise Refusal("not_allowed", "one_shoe_a_match")
    if command.shoe > state.shoe.number or not state.shoe.cut:
        raise Refusal("out_of_turn", "not_cut_yet")
    if step_rule(state).dealing:
        raise Refusal("out_of_turn", "shoe_between_coups")
    return announce(life.change_shoe(state, act), act, "ended_the_shoe")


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
    if state.club:  # Its link leads here too.
        state = replace(state, club=replace(state.club, code=act.chance.code()))
    return announce(state, act, "replaced_the_link")
