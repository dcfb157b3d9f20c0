"""Who gets each hand's cards. A practice player gets none that a person could have."""

from table.ritual.shoe.holder import distance_from_shoe
from table.ritual.state import State
from table.rules.drawing import Hand


def squeezers(state: State) -> dict[Hand, int | None]:
    """While betting is open, those who would get them. None is the croupier."""
    coup = state.coup
    if coup.step != "betting":
        return {"player": coup.bettor, "banker": coup.banker_squeezer}
    banker = coup.holder if coup.limits.squeezers == "shoe" else _backer(state, "banker")
    return {"player": _backer(state, "player"), "banker": banker}


def _backer(state: State, hand: Hand) -> int | None:
    """Whoever has waited longest, if they take turns; then the largest bet; then from the shoe."""
    in_turn = state.coup.limits.squeezers == "in_turn"
    backers = [
        (
            bool(seat.bot),
            in_turn * seat.squeezed_in,
            -stakes[hand],
            distance_from_shoe(state, seat),
            key,
        )
        for key, stakes in state.coup.bets.items()
        if hand in stakes and (seat := state.seats[key]).present
    ]
    return min(backers)[-1] if backers else None
