"""The end of a night, and the club that meets again after it."""

from collections.abc import Iterable

from table.ritual.commands import Act, Close, EndNight, NameClub, PlayAgain, Retire
from table.ritual.coup.croupier import play_out
from table.ritual.pace import GRACE
from table.ritual.people.powers import over_table, stands_in
from table.ritual.people.seating import add, take_seat
from table.ritual.refusal import Refusal
from table.ritual.settings import TABLE_NAME_LENGTH
from table.ritual.shoe import life
from table.ritual.state import Club, Seat, State
from table.ritual.talk import announce
from table.ritual.text import tidy
from table.ritual.values import replace


def end_night(state: State, command: EndNight, act: Act) -> State:
    if state.finished_at:
        return state
    if "end_night" not in over_table(state, act.seat):
        raise Refusal("not_allowed", "stand_in_cannot_end")
    return announce(life.finish(play_out(state, act), act.now), act, "ended_the_night")


def close(state: State, command: Close, act: Act) -> State:
    if "close" not in over_table(state, act.seat):
        raise Refusal("not_allowed", "stand_in_cannot_close")
    return announce(_closed(state, act), act, "closed_the_table")


def retire(state: State, command: Retire, act: Act) -> State:
    if state.finished_at:
        return state
    state = play_out(state, act)
    if state.settings.match_coups and state.played == state.settings.match_coups:
        return life.finish(state, act.now)
    return announce(life.change_shoe(state, act), act, "shoe_retired")


def give_up(state: State, act: Act) -> State:
    """Nobody has played for half a day."""
    if not state.settings.match_coups:
        return retire(state, Retire(), act)
    return announce(life.finish(play_out(state, act), act.now), act, "match_abandoned")


def name_club(state: State, command: NameClub, act: Act) -> State:
    name = tidy(command.name, "club_name", TABLE_NAME_LENGTH)
    if state.club and state.club.name == name:
        return state
    if stands_in(state, act.seat):
        raise Refusal("not_allowed", "beyond_a_stand_in")
    return announce(
        replace(state, club=replace(_club(state, act), name=name)), act, "named_the_club"
    )


def play_again(state: State, command: PlayAgain, act: Act) -> State:
    """It only names the next table. Whoever saves this state opens it, with `reconvene`."""
    if "play_again" not in over_table(state, act.seat):
        raise Refusal("out_of_turn", "not_over_yet")
    state = replace(state, club=_club(state, act), next_code=act.chance.code())
    return announce(_closed(state, act), act, "played_again")


def reconvene(
    state: State, people: Iterable[Seat], owner: str | None, host: str | None, now: int
) -> State:
    """Fill a new table with a club's people, as the last one knew them, and with fresh chips."""
    for was in people:
        seat = Seat(
            state.last_key + 1,
            was.name,
            was.person,
            was.guests,
            number=was.number,
            colour=was.colour,
            bot=was.bot,
            muted_by=was.muted_by,
            removed_by=was.removed_by,
            shut_out=was.shut_out or bool(was.removed_by),
            lost_at=None if was.bot else now,
            grace_until=now + GRACE if was.seated and not was.bot else None,
        )
        state = add(state, seat)
        if was.seated:
            state = take_seat(state, seat, was.number, now)
    keys = {seat.person: key for key, seat in state.seats.items() if seat.person}
    return replace(state, owner=keys.get(owner or ""), host=keys.get(host or ""))


def carried_over(state: State) -> list[Seat]:
    """Everyone but former names, and practice players who were sent away."""
    return [s for s in state.seats.values() if not s.former and (s.seated or not s.bot)]


def _club(state: State, act: Act) -> Club:
    return state.club or Club(act.chance.hex(32), act.chance.code(), state.settings.name)


def _closed(state: State, act: Act) -> State:
    state = life.finish(play_out(state, act), act.now)
    return replace(state, closed_at=act.now, attendance={}, claims=())
