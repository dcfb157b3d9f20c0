"""The one way in: who may ask for what, and what time alone brings about."""

from collections.abc import Callable
from typing import Any

from table.ritual import commands as c
from table.ritual import match, talk
from table.ritual.coup import betting, croupier, moves
from table.ritual.coup.prompt import Prompt, prompt
from table.ritual.pace import MINUTE, SHOE_ENDS_AFTER
from table.ritual.people import bots, ending, hosting, hosts, identity, managing, presence, seating
from table.ritual.refusal import Refusal
from table.ritual.settings import Settings
from table.ritual.shoe import life
from table.ritual.state import Chance, Coup, Seat, State
from table.ritual.values import replace
from table.ritual.viewing.view import view

_ONLY_DURING_PLAY = (c.Configure, c.Pause, c.AddBot, c.MoveOn, c.EndShoe)


def new_table(id: int, code: str, settings: Settings, now: int, chance: Chance) -> State:
    shoe, coup = (
        life.new_shoe(1, settings, now, chance),
        Coup(limits=settings.terms(1), opened_at=now),
    )
    return State(id, code, settings, shoe, coup, now)


def apply(state: State, actor: c.Actor, command: c.Command, now: int, chance: Chance) -> State:
    """The next state, with any facts to record added; or a Refusal."""
    before = state
    seat = state.seat_of(actor.id) if isinstance(actor, c.Guest) else None
    act = c.Act(actor, seat.key if seat else None, now, chance)
    _authorise(state, seat, command, actor)
    if state.closed_at and not isinstance(command, c.Forget):
        if isinstance(command, c.PlayAgain) and state.next_code:
            return state
        if isinstance(command, c.Close | c.Attend | c.Tick | c.CatchUp | c.Retire | c.NoteClub):
            return state
        raise Refusal("closed", "table_closed")
    if state.finished_at and isinstance(command, _ONLY_DURING_PLAY):
        raise Refusal("late", "night_is_over")
    if seat and seat.away:
        state = state.with_seat(replace(seat, away=False, missed_coup=None))
    if isinstance(command, c.Attend | c.Tick | c.CatchUp):
        state = _end_if_idle(state, act)
    state = _obey(state, command, act)
    if state is before or before.closed_at:
        return state
    if not isinstance(actor, c.House) and now - state.active_at > MINUTE:
        state = replace(state, active_at=now)  # To the minute, which spares a write for each tap.
    return state if state.closed_at else _put_in_order(before, state, act)


def due(state: State, asked: Prompt) -> int | None:
    """When a Tick will next have something to do."""
    if state.closed_at or not state.attendance:
        return None
    bot = bots.next_to_move(state, asked)
    times = (asked.deadline, bot and bot[0], idle_at(state), *presence.deadlines(state))
    return min(filter(None, times), default=None)


def idle_at(state: State) -> int | None:
    under_way = not state.in_lobby if state.settings.match_coups else state.shoe.cut
    return state.active_at + SHOE_ENDS_AFTER if under_way and not state.finished_at else None


def _authorise(state: State, seat: Seat | None, command: c.Command, actor: c.Actor) -> None:
    if not isinstance(actor, c.Guest):
        if isinstance(command, c.GuestCommand | c.SeatCommand):
            raise Refusal("not_allowed", "only_a_player")
    elif seat and seat.removed_by:
        raise Refusal("not_allowed", "you_were_removed")
    elif isinstance(command, c.SeatCommand) and seat is None:
        raise Refusal("not_allowed", "sit_first")
    elif isinstance(command, c.HostCommand) and (seat is None or seat.key != state.host):
        raise Refusal("not_allowed", "only_the_host")
    elif isinstance(command, c.HouseCommand):
        raise Refusal("not_allowed", "only_the_house")


def _obey(state: State, command: c.Command, act: c.Act) -> State:
    if isinstance(command, c.SeatCommand) and act.seat:
        return _SEAT_HANDLERS[type(command)](state, state.seats[act.seat], command, act)
    return _OTHER_HANDLERS[type(command)](state, command, act)


def _put_in_order(before: State, state: State, act: c.Act) -> State:
    if state.seats is not before.seats or state.attendance is not before.attendance:
        state = presence.take_roll(state, act)
    return croupier.keep_order(match.keep_stacks(state, act), act)


def _tick(state: State, command: c.Tick, act: c.Act) -> State:
    if not state.attendance:
        return state
    lapsed = presence.lapse(state, act)
    if lapsed is not state:
        state = _put_in_order(state, lapsed, act)
    asked = prompt(state)
    if (next_bot := bots.next_to_move(state, asked)) and next_bot[0] <= act.now:
        bot = next_bot[1]
        for move in bots.choose(view(state, bot, act.now), bot.bot, act.chance):
            state = _obey(state, move, replace(act, seat=bot.key))
        return state
    if asked.deadline is not None and asked.deadline <= act.now:
        return croupier.time_out(state, act)
    return state


def _end_if_idle(state: State, act: c.Act) -> State:
    ends_at = idle_at(state)
    if ends_at is None or act.now < ends_at:
        return state
    return ending.give_up(state, act)


_SEAT_HANDLERS: dict[type[c.Command], Callable[[State, Seat, Any, c.Act], State]] = {
    c.Stand: seating.stand,
    c.Back: lambda state, seat, command, act: state,  # Any move ends being away.
    c.Cut: moves.cut,
    c.Bets: betting.place_bets,
    c.Ready: betting.say_ready,
    c.Rebuy: betting.rebuy,
    c.PassShoe: moves.pass_shoe,
    c.Slide: moves.slide,
    c.DealAll: moves.deal_all,
    c.Show: moves.show,
    c.GiveCards: moves.give_cards,
    c.Look: moves.look,
    c.HandBack: moves.hand_back,
    c.Say: talk.say,
    c.TakeOver: hosts.take_over,
    c.SignOutOthers: identity.sign_out_others,
}
_OTHER_HANDLERS: dict[type[c.Command], Callable[[State, Any, c.Act], State]] = {
    c.Sit: seating.sit,
    c.Name: seating.give_name,
    c.MoveOn: croupier.move_on,
    c.Configure: hosting.configure,
    c.Pause: hosting.pause,
    c.Lock: hosting.lock,
    c.EndShoe: hosting.end_shoe,
    c.ReplaceLink: hosting.replace_link,
    c.EndNight: ending.end_night,
    c.PlayAgain: ending.play_again,
    c.NameClub: ending.name_club,
    c.NoteClub: lambda state, command, act: replace(state, club=command.club),
    c.Close: ending.close,
    c.Retire: ending.retire,
    c.Give: managing.give,
    c.Remove: managing.remove,
    c.Mute: managing.mute,
    c.MakeHost: hosts.make_host,
    c.ThatsMe: identity.thats_me,
    c.Vouch: identity.vouch,
    c.HandSeat: identity.hand_seat,
    c.Transfer: identity.transfer,
    c.Forget: managing.forget,
    c.AddBot: bots.add_bot,
    c.Attend: presence.attend,
    c.Tick: _tick,
    c.CatchUp: lambda state, command, act: state,
}
