"""From "Place your bets" to "No more bets"."""

from table.ritual import ledger
from table.ritual.commands import Act, Bets, Ready, Rebuy
from table.ritual.coup.prompt import is_broke, require
from table.ritual.refusal import Refusal
from table.ritual.settings import Limits
from table.ritual.shoe.holder import player_bettor
from table.ritual.state import Seat, Stakes, State
from table.ritual.talk import announce
from table.rules.chips import CHIP, format_chips
from table.rules.wagers import WAGERS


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
    if not state.settings.rebuys:
        raise Refusal("not_allowed", "This table has no rebuys. The host can give you chips.")
    require(state, seat, "rebuy", "You have enough chips to bet.")
    amount = max(state.settings.starting_chips, state.coup.limits.min_bet)
    state = ledger.buy_in(state, seat.key, "rebuy", amount, act.now)
    return announce(state, act, f"{{by}} bought {format_chips(amount)} more chips.")


def undecided(state: State) -> list[Seat]:
    """Whom betting waits for. A person who cannot bet is not among them; a bot rebuys at once."""
    not_ready = (s for s in state.seats.values() if s.present and s.key not in state.coup.ready)
    return [seat for seat in not_ready if seat.bot or not is_broke(state, seat)]


def under_way(state: State) -> bool:
    """Practice players start nothing: a person must be here, and one must have bet or be Ready."""
    acted = (*state.coup.bets, *state.coup.ready)
    return any(not state.seats[key].bot for key in acted) and state.person_present()


def close_betting(state: State, now: int) -> State:
    return state.with_coup(step="slide", since=now, bettor=player_bettor(state))


def _require_open(state: State, seat: Seat, coup: int, move: str) -> None:
    if coup == state.coup.serial and state.coup.step == "cut":
        raise Refusal("out_of_turn", "Betting opens after the cut.")
    if coup != state.coup.serial or state.coup.step != "betting":
        raise Refusal("late", "Too late: betting has closed.")
    require(state, seat, move, "Betting is not open.")


def _check(stakes: Stakes, limits: Limits, chips: int) -> None:
    for wager, stake in stakes.items():
        if wager not in limits.wagers:
            raise Refusal("not_allowed", "This table does not take that bet.")
        if stake % CHIP:
            raise Refusal("malformed", "Stakes are whole chips.")
        if not limits.min_bet <= stake <= limits.most_on(wager):
            least, most = format_chips(limits.min_bet), format_chips(limits.most_on(wager))
            raise Refusal("limit", f"{WAGERS[wager].label} takes bets from {least} to {most}.")
    if "player" in stakes and "banker" in stakes:
        raise Refusal("not_allowed", "You cannot back both Player and Banker.")
    if sum(stakes.values()) > chips:
        raise Refusal("unaffordable", f"You have only {format_chips(chips)} chips.")
