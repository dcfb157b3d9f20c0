"""The life of a shoe: brought to the table, cut, dealt coup by coup, and ended."""

from table.ritual import match
from table.ritual.commands import Act
from table.ritual.settings import Settings
from table.ritual.shoe import felt
from table.ritual.shoe.holder import move_shoe_on
from table.ritual.state import Chance, Coup, Shoe, State
from table.ritual.values import replace
from table.rules import shoe as rules


def new_shoe(number: int, settings: Settings, now: int, chance: Chance) -> Shoe:
    secret = chance.hex(64)
    return Shoe(number, secret, rules.commitment(secret), opened_at=now, **settings.shoe_terms)


def croupier_cuts(state: State, act: Act) -> State:
    positions = rules.cut_positions(state.shoe.decks)
    position = positions[act.chance.below(len(positions))]
    return cut_at(state, position, act.chance.hex(32), None, act.now)


def cut_at(state: State, position: int, salt: str, cutter: int | None, now: int) -> State:
    if state.in_lobby:
        state = match.start(state, now)
    cards = rules.shuffled(state.shoe.secret, salt, position, state.shoe.decks)
    shoe = replace(state.shoe, cut=position, salt=salt, cutter=cutter, cards=cards)
    offered_to = state.seats[state.coup.holder].number if state.coup.holder else 0
    state = replace(state, shoe=shoe, place=state.place or offered_to or 1, active_at=now)
    start = rules.first_position(cards)
    return state.with_coup(step="betting", since=None, opened_at=now, start=start, holder=None)


def next_coup(state: State, act: Act) -> State:
    """The result has been seen."""
    if state.played == state.settings.match_coups:
        return finish(state, act.now)
    if felt.is_last_coup(state):
        return change_shoe(state, act)
    state = _finish_coup(state)
    last = state.coup
    coup = Coup(
        last.serial + 1,
        last.shoe,
        last.number + 1,
        "betting",
        state.settings.terms(state.played + 1),
        act.now,
        start=last.start + len(last.cards),
    )
    return replace(state, coup=coup).with_fact(last)


def _reveal_shoe(state: State, now: int) -> State:
    """Between coups only. However a shoe ends, its secret is published."""
    shoe = replace(state.shoe, ended_at=now)
    return replace(_finish_coup(state), shoe=shoe, revealed=(shoe.number, shoe.secret))


def finish(state: State, now: int) -> State:
    """Between coups only."""
    if state.finished_at:
        return state
    return replace(_reveal_shoe(state, now), finished_at=now, paused_by="")


def change_shoe(state: State, act: Act) -> State:
    ended = _reveal_shoe(state, act.now)
    shoe = new_shoe(ended.shoe.number + 1, state.settings, act.now, act.chance)
    terms = state.settings.terms(state.played + 1)
    coup = Coup(ended.coup.serial + 1, shoe.number, limits=terms, opened_at=act.now)
    return replace(ended, shoe=shoe, coup=coup).with_fact(ended.coup).with_fact(ended.shoe)


def _finish_coup(state: State) -> State:
    hands = state.coup.hands
    if hands is None:
        return state.with_coup(step="unplayed", since=None, bets={}, ready=frozenset())
    if hands.winner == "player":
        state = move_shoe_on(state)
    return state.with_coup(step="done", since=None)
