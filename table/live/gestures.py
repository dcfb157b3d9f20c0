"""Bends and reactions: who may make them. They go from socket to socket, and are never stored."""

from collections import defaultdict

from table.live import limits
from table.live.broadcast import Broadcast
from table.live.messages import Bend, Reaction
from table.live.rate import RateCounter
from table.ritual.commands import GiveCards
from table.ritual.coup.prompt import moves
from table.ritual.people import bots
from table.ritual.refusal import Refusal
from table.ritual.shoe import felt
from table.ritual.state import State


class Gestures:
    """One table's."""

    def __init__(self) -> None:
        self.from_bots: list[Reaction] = []  # To be sent after the result that they are about.
        self._bent: tuple[int, int, list[int]] | None = None  # Coup, seat and the cards in hand.
        self._reactions = RateCounter()
        self._reactions_by_seat: defaultdict[int, RateCounter] = defaultdict(RateCounter)

    def admit_bend(self, view: Broadcast, guest: str | None, bend: Bend) -> bool:
        seat, coup = view.seat_of(guest), view.state.coup
        if seat is None or seat.key != view.prompt.seat or bend.coup != coup.serial:
            return False
        held = felt.held_cards(coup)
        if bend.card in held and bend.grip != bend.pull:
            self._bent = (coup.serial, seat.key, held)
        return bend.card in held

    def require_unbent(self, view: Broadcast, guest: str, command: GiveCards) -> None:
        """The ritual knows which cards were looked at, but only the room knows which were bent."""
        seat = view.seat_of(guest)
        if seat and self._bent == (command.coup, seat.key, felt.held_cards(view.state.coup)):
            raise Refusal("out_of_turn", "seen_already")

    def note(self, before: State, after: State) -> None:
        """Practice players have no socket to react through."""
        if after.played > before.played:
            self.from_bots = [Reaction(kind, seat) for seat, kind in bots.reactions(after)]

    def admit_reaction(self, view: Broadcast, guest: str | None) -> int | None:
        """The seat that it comes from, or None if it is to be dropped."""
        seat = view.seat_of(guest)
        if (
            seat
            and "say" in moves(view.state, seat, view.prompt)
            and self._reactions_by_seat[seat.key].count() <= limits.REACTIONS_A_SECOND
            and self._reactions.count() <= limits.REACTIONS_A_SECOND_AT_A_TABLE
        ):
            return seat.key
        return None
