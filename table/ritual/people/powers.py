"""What the host and the operator may do. Refusals, the host's panel and the admin all ask here.

`by` is the host's seat, or None for the operator.
"""

from typing import Literal, TypeAlias, get_args

from table.ritual.match import takes_newcomers
from table.ritual.refusal import Code, Refusal
from table.ritual.state import Seat, State
from table.rules.seats import SEAT_NUMBERS

TablePower: TypeAlias = Literal[
    "pause",
    "resume",
    "lock",
    "unlock",
    "move_on",
    "add_bot",
    "end_shoe",
    "end_night",
    "play_again",
    "close",
]
PersonPower: TypeAlias = Literal[
    "give", "mute", "unmute", "make_host", "hand_seat", "hand_seat_to", "vouch", "remove"
]


def over_table(state: State, by: int | None) -> list[TablePower]:
    """The link and the club's name are always theirs, and so are the settings until the end."""
    playing = not state.finished_at
    offered: dict[TablePower, object] = {
        "pause": playing and not state.paused_by,
        "resume": state.paused_by == "host" or (state.paused_by and by is None),
        "lock": not state.locked,
        "unlock": state.locked,
        "move_on": playing and not state.paused_by,
        "add_bot": playing and len(state.seated()) < len(SEAT_NUMBERS) and takes_newcomers(state),
        "end_shoe": playing and not state.settings.match_coups,
        "end_night": playing and not stands_in(state, by),
        "play_again": not playing,
        "close": not stands_in(state, by),
    }
    return [power for power, open in offered.items() if open and not state.closed_at]


def over_person(state: State, by: int | None, seat: Seat) -> list[PersonPower]:
    """Those that are allowed, and would change something."""
    if state.closed_at or seat.removed_by or seat.former:
        return []
    muted = seat.muted_by == "operator" or (seat.muted_by and by is not None)
    idle: dict[PersonPower, object] = {
        "mute": muted or seat.bot or seat.key == by,
        "unmute": not seat.muted_by,
        "make_host": seat.key in (by, state.owner),
        "vouch": True,  # It is offered with each request.
    }
    powers: tuple[PersonPower, ...] = get_args(PersonPower)
    return [p for p in powers if not idle.get(p) and not objection(state, by, p, seat)]


def objection(
    state: State, by: int | None, power: PersonPower, seat: Seat
) -> tuple[Code, str] | None:
    match power:
        case "give" if seat.removed_by or not seat.bought_in:
            return "not_allowed", "never_sat"
        case "give" if state.finished_at:
            return "not_allowed", "night_is_over"
        case "give" if state.settings.match_coups:
            return "not_allowed", "no_chips_in_a_match"
        case "unmute" if seat.muted_by == "operator" and by is not None:
            return "not_allowed", "operators_mute"
        case "make_host" if seat.bot or not seat.seated:
            return "not_allowed", "cannot_host"
        case "remove" if seat.key == by:
            return "not_allowed", "not_yourself"
        case "remove" | "hand_seat" | "vouch" if _is_beyond(state, by, seat):
            return "not_allowed", "beyond_a_stand_in"
        case "hand_seat" if seat.lost_at is None or seat.removed_by or not seat.bought_in:
            return "not_allowed", "not_disconnected"
        case "hand_seat_to" if not seat.guests or seat.lost_at is not None:
            return "not_allowed", "not_at_the_rail"
        case "hand_seat_to" if seat.removed_by or not state.only_a_name(seat):
            return "taken", "has_own_place"
    return None


def require_power(state: State, by: int | None, power: PersonPower, seat: Seat) -> None:
    if why_not := objection(state, by, power, seat):
        raise Refusal(*why_not)


def stands_in(state: State, key: int | None) -> bool:
    return key is not None and key == state.host != state.owner


def _is_beyond(state: State, by: int | None, seat: Seat) -> bool:
    """Any stranger can come to stand in, so they have no say over those who came before them."""
    if by is None or seat.bot or not stands_in(state, by):
        return False
    return seat.key == state.owner or seat.key < by
