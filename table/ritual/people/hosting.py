"""What the host and the operator can do to the table. None of it sees or steers a card."""

from msgspec.structs import asdict, replace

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
from table.ritual.coup.croupier import DEALING, play_out, with_fresh_time
from table.ritual.people.hosts import stands_in
from table.ritual.refusal import Refusal
from table.ritual.settings import Settings, checked
from table.ritual.shoe import life
from table.ritual.state import Authority, State
from table.ritual.talk import announce
from table.rules.chips import format_chips
from table.rules.wagers import Payouts, quote

OLD_CODES_KEPT = 20

_BANKER_PAYS = {
    "commission": "less 5% commission",
    "half_on_six": "even money but half on a 6",
    "push_on_three_card_seven": "even money but nothing on a three-card 7",
}


def configure(state: State, command: Configure, act: Act) -> State:
    chosen = {key: value for key, value in asdict(command).items() if value is not None}
    del chosen["id"]
    old, new = state.settings, checked(replace(state.settings, **chosen))
    if new == old:
        return state
    state = replace(state, settings=new)
    if new.pace != old.pace:
        state = with_fresh_time(state, act.now)
    # Until a chip is down or the shoe is cut, this is still the next coup or the next shoe.
    if state.coup.step in ("cut", "betting") and not state.coup.bets:
        state = state.with_coup(limits=new.limits)
    if state.coup.step == "cut":
        terms = {"decks": new.decks, "banker_pays": new.banker_pays, "tie_pays": new.tie_pays}
        state = replace(state, shoe=replace(state.shoe, **terms))
    return announce(state, act, f"{{by}} {'; '.join(_changes(state, old))}.")


def pause(state: State, command: Pause, act: Act) -> State:
    refusal = "The site's operator paused this table, and must resume it."
    paused_by = switched(state.paused_by, command.on, act, refusal)
    if paused_by == state.paused_by:
        return state
    state = replace(state, paused_by=paused_by)
    if command.on:
        return announce(state, act, "{by} paused the table.")
    return announce(with_fresh_time(state, act.now), act, "{by} resumed play.")


def switched(imposed_by: Authority, on: bool, act: Act, refusal: str) -> Authority:
    """Whose a pause or a mute is after this act. The operator's outranks the host's."""
    if imposed_by != "operator" or act.authority == "operator":
        return act.authority if on else ""
    if not on:
        raise Refusal("not_allowed", refusal)
    return imposed_by


def lock(state: State, command: Lock, act: Act) -> State:
    if command.on == state.locked:
        return state
    verb = "locked" if command.on else "unlocked"
    return announce(replace(state, locked=command.on), act, f"{{by}} {verb} the table.")


def end_shoe(state: State, command: EndShoe, act: Act) -> State:
    if command.shoe < state.shoe.number:
        return state
    if command.shoe > state.shoe.number or state.coup.step == "cut":
        raise Refusal("out_of_turn", "That shoe has not been cut yet.")
    if state.coup.step in DEALING:
        raise Refusal("out_of_turn", "A shoe ends between coups. Wait for this one's result.")
    return announce(life.change_shoe(state, act), act, "{by} ended the shoe.")


def retire(state: State, command: Retire, act: Act) -> State:
    state = life.change_shoe(play_out(state, act), act)
    return announce(state, act, "Play stopped for a time, so the croupier brought a new shoe.")


def replace_link(state: State, command: ReplaceLink, act: Act) -> State:
    """Those who are seated or hosting follow it. Everyone else must be sent the new one."""
    if command.code in state.old_codes[-1:]:
        return state
    if command.code != state.code:
        raise Refusal("late", "That link has already been replaced.")
    follow = {state.owner, state.host, *(seat.key for seat in state.seated())}
    seats = {
        key: replace(seat, shut_out=key not in follow or bool(seat.removed_by))
        for key, seat in state.seats.items()
    }
    old_codes = (*state.old_codes, state.code)[-OLD_CODES_KEPT:]
    state = replace(state, code=act.chance.code(), old_codes=old_codes, seats=seats, claims=())
    return announce(state, act, "{by} replaced the table's link.")


def close(state: State, command: Close, act: Act) -> State:
    if stands_in(state, act.seat):
        raise Refusal("not_allowed", "A stand-in cannot close the table.")
    state = life.reveal_shoe(play_out(state, act), act.now)
    state = replace(state, closed_at=act.now, paused_by="", attendance={}, claims=())
    return announce(state, act, "{by} closed the table.")


def _changes(state: State, old: Settings) -> list[str]:
    new, shoe = state.settings, state.shoe
    next_coup = "" if state.coup.limits == new.limits else " from the next coup"
    payouts = Payouts(new.banker_pays, new.tie_pays)
    next_shoe = "" if (shoe.decks, shoe.payouts) == (new.decks, payouts) else " from the next shoe"
    least, most, side = map(format_chips, (new.min_bet, new.max_bet, new.max_side_bet))
    limits = f"set bets at {least} to {most}, and side bets up to {side}{next_coup}"
    words = {
        "name": "renamed the table",
        "pace": f"set the pace to {new.pace.title()}",
        **dict.fromkeys(("min_bet", "max_bet", "max_side_bet"), limits),
        "starting_chips": f"set the starting chips at {format_chips(new.starting_chips)}",
        "rebuys": "allowed rebuys" if new.rebuys else "stopped rebuys",
        "wagers": f"changed the side bets{next_coup}",
        "banker_pays": f"set Banker to pay {_BANKER_PAYS[new.banker_pays]}{next_shoe}",
        "tie_pays": f"set Tie to pay {quote('tie', payouts)}{next_shoe}",
        "decks": f"chose {new.decks} decks{next_shoe}",
    }
    changed = (said for key, said in words.items() if getattr(new, key) != getattr(old, key))
    return list(dict.fromkeys(changed))
