"""Practice players. They choose from the same view that a person in their seat would get."""

from collections.abc import Callable
from itertools import count, cycle
from typing import Literal

from table.ritual import match
from table.ritual.commands import (
    Act,
    AddBot,
    Bets,
    Cut,
    HandBack,
    Look,
    Ready,
    Rebuy,
    SeatCommand,
    Slide,
)
from table.ritual.coup.prompt import Prompt
from table.ritual.people.seating import add, owner_of_name, take_seat
from table.ritual.refusal import Refusal
from table.ritual.shoe import felt
from table.ritual.state import Chance, Seat, State
from table.ritual.talk import announce
from table.ritual.values import replace
from table.ritual.viewing.parts import View

TIME_TO_BET = 600
TIME_TO_SLIDE = 700
TIME_TO_LOOK = 2_200  # The page draws a squeeze of this length.
TIME_TO_HAND_BACK = 600

_OTHER = {"player": "banker", "banker": "player"}

# From the hand that won last, each style gives its stakes in table minimums.
STYLES: dict[str, Callable[[str, Chance], dict[str, int]]] = {
    "steady": lambda last, chance: {"banker": 2},
    "streak": lambda last, chance: {last: 1 + chance.below(5)},
    "contrary": lambda last, chance: {_OTHER[last]: 1 + chance.below(3)},
    "lucky": lambda last, chance: {("player", "banker")[chance.below(2)]: 1, "tie": 1},
}


def add_bot(state: State, command: AddBot, act: Act) -> State:
    bots = [seat for seat in state.seats.values() if seat.bot]
    if any(bot.seated and bot.number == command.number for bot in bots):
        return state
    if not match.takes_newcomers(state):
        raise Refusal("not_allowed", "past_half_way")
    if bot := next((bot for bot in bots if not bot.seated), None):
        state = state.with_seat(replace(bot, removed_by=""))
    else:
        state = add(state, bot := _new_bot(state))
    state = take_seat(state, state.seats[bot.key], command.number, act.now)
    return announce(state, act, "seated_a_bot", bot.key)


def next_to_move(state: State, asked: Prompt) -> tuple[int, Seat] | None:
    """The practice player whose move is next, and when."""
    coup = state.coup
    if state.paused_by:
        return None
    if coup.step == "betting":
        bots = [seat for seat in state.seats.values() if seat.bot and seat.seated]
        waiting = [bot for bot in bots if bot.key not in coup.ready]
        if not waiting or not state.person_present():
            return None
        return coup.opened_at + TIME_TO_BET + 200 * (len(bots) - len(waiting)), waiting[0]
    if asked.seat is None or not state.seats[asked.seat].bot or coup.since is None:
        return None
    held = felt.held_cards(coup)
    looked = len(coup.looked.intersection(held))
    if looked < len(held):
        thinking = TIME_TO_LOOK * (looked + 1)
    else:
        thinking = TIME_TO_LOOK * looked + TIME_TO_HAND_BACK if held else TIME_TO_SLIDE
    return coup.since + thinking, state.seats[asked.seat]


def choose(seen: View, style: str, chance: Chance) -> list[SeatCommand]:
    coup, can = seen.coup, seen.you.can
    if "cut" in can:
        least, most = seen.score.shoe.cut_range
        return [Cut(coup.id, least + chance.below(most - least + 1), chance.hex(32))]
    if "slide" in can and coup.card:
        return [Slide(coup.id, coup.card)]
    if "look" in can and coup.card:
        unseen = [card for card in seen.you.faces if not coup.cards[card - 1].looked]
        return [Look(coup.id, unseen[0]) if unseen else HandBack(coup.id, coup.card)]
    if "rebuy" in can:
        return [Rebuy(coup.id)]
    return [Bets(coup.id, _stakes(seen, style, chance)), Ready(coup.id)]


def _stakes(seen: View, style: str, chance: Chance) -> dict[str, int]:
    winners = [coup.winner for coup in seen.score.coups if coup.winner != "tie"]
    spots = {spot.wager: spot for spot in seen.house.spots}
    chips = next(seat.chips for seat in seen.seats if seat.id == seen.you.seat)
    behind = seen.standings[0].chips - chips
    stakes = {}
    for wager, units in STYLES[style](winners[-1] if winners else "player", chance).items():
        least = spots[wager].min
        if seen.house.settings.match_coups and wager != "tie":
            units = 2 * units + (behind // least if seen.coup.secret else 0)  # Enough to catch up.
        stakes[wager] = least * min(units, spots[wager].max // least, chips // least)
        chips -= stakes[wager]
    return stakes


def reactions(state: State) -> list[tuple[int, Literal["bravo", "groan"]]]:
    """At a result, each has something to say about one coup in three."""
    return [
        (key, "bravo" if gain > 0 else "groan")
        for key, nets in (state.coup.nets or {}).items()
        if state.seats[key].bot and (gain := sum(nets.values())) and (key + state.played) % 3 == 0
    ]


def _new_bot(state: State) -> Seat:
    names = (
        (f"{style.title()} bot {number // len(STYLES) + 1}".removesuffix(" 1"), style)
        for number, style in zip(count(), cycle(STYLES))
    )
    name, style = next(each for each in names if not owner_of_name(state, each[0]))
    return Seat(state.last_key + 1, name, bot=style)
