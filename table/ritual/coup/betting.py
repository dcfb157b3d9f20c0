"""From "Place your bets" to "No more bets"."""

from table.ritual import ledger
from table.ritual.commands import Act, Bets, Ready, Rebuy
from table.ritual.coup.prompt import is_broke, require
from table.ritual.refusal import Refusal
from table.ritual.settings import Terms
from table.ritual.state import Seat, Stakes, State
from table.ritual.steps import Move
from table.ritual.talk import announce
from table.rules.chips import CHIP
from table.rules.drawing import HANDS


def place_bets(state: State, seat: Seat, command: Bets, act: Act) -> State:
    stakes = {wager: stake for wager, stake in command.bets.items() if stake}
    if command.coup == state.coup.serial and stakes == state.coup.bets.get(seat.key, {}):
        return state
    _require_open(state, seat, command.coup, "bets")
    _check(stakes, state.coup.limits, seat.chips)
    return set_stakes(state, seat.key, stakes)


def set_stakes(state: State, key: int, stakes: Stakes) -> State:
    """Changing a bet clears that seat's Ready."""
    bets = {**state.coup.bets, key: stakes}
    if not stakes:
        del bets[key]
    return state.with_coup(bets=bets, ready=state.coup.ready - {key})


def say_ready(state: State, seat: Seat, command: Ready, act: Act) -> State:
    if command.coup == state.coup.serial and command.ready == (seat.key in state.coup.ready):
        return state
    _require_open(state, seat, command.coup, "ready")
    return state.with_coup(ready=state.coup.ready ^ {seat.key})


def rebuy(state: State, seat: Seat, command: Rebuy, act: Act) -> State:
    _require_open(state, seat, command.coup, "bets")
    if state.settings.match_coups:
        raise Refusal("not_allowed", "no_chips_in_a_match")
    if not state.settings.rebuys:
        raise Refusal("not_allowed", "no_rebuys")
    require(state, seat, "rebuy", "enough_chips")
    amount = max(state.settings.starting_chips, state.coup.limits.min_bet)
    state = ledger.buy_in(state, seat.key, "rebuy", amount, act.now)
    return announce(state, act, "bought_more", amount=amount)


def undecided(state: State) -> list[Seat]:
    """Whom betting waits for. A person who cannot bet is not among them; a bot rebuys at once."""
    not_ready = (s for s in state.seats.values() if s.present and s.key not in state.coup.ready)
    return [seat for seat in not_ready if seat.bot or not is_broke(state, seat)]


def under_way(state: State) -> bool:
    """Practice players start nothing: a person must be here, and one must have bet or be Ready."""
    acted = (*state.coup.bets, *state.coup.ready)
    return any(not state.seats[key].bot for key in acted) and state.person_present()


def _require_open(state: State, seat: Seat, coup: int, move: Move) -> None:
    if coup == state.coup.serial and state.coup.step == "cut":
        raise Refusal("out_of_turn", "before_the_cut")
    if coup != state.coup.serial or state.coup.step != "betting":
        raise Refusal("late", "betting_closed")
    require(state, seat, move, "betting_not_open")


def _check(stakes: Stakes, limits: Terms, chips: int) -> None:
    for wager, stake in stakes.items():
        if wager not in limits.wagers:
            raise Refusal("not_allowed", "wager_not_taken")
        if stake % CHIP:
            raise Refusal("malformed", "whole_chips")
        least, most = limits.least_on(wager), limits.most_on(wager)
        if limits.secret and wager in HANDS and stake < least:
            raise Refusal("limit", "last_three_need", least=least)
        if not least <= stake <= most:
            raise Refusal("limit", "outside_limits", wager=wager, least=least, most=most)
    if "player" in stakes and "banker" in stakes:
        raise Refusal("not_allowed", "both_hands")
    if sum(stakes.values()) > chips:
        raise Refusal("unaffordable", "only_have", amount=chips)
