"""Settled coups with their roles and bets. A coup in progress is in no record."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import groupby

from django.db.models import QuerySet
from msgspec import Struct

from table.models import Bet, Round, Table, ordinal
from table.proof.record import RecordedBet
from table.rules.cards import total
from table.rules.wagers import WAGERS

_ORDER_ON_THE_FELT = {wager: place for place, wager in enumerate(WAGERS)}


class Bettor(Struct, frozen=True):
    name: str
    bets: list[RecordedBet]
    net: int


class PastCoup(Struct, frozen=True):
    """A role is a name, or None where the croupier took it."""

    number: int
    at: datetime | None
    player: str
    banker: str
    winner: str
    holder: str | None
    bettor: str | None
    banker_squeezer: str | None
    bets: list[RecordedBet]

    def hands(self) -> list[tuple[str, str, int, str | None]]:
        """Each hand's side, cards and total, and whose it was to squeeze."""
        return [
            ("player", self.player, total(self.player.split()), self.bettor),
            ("banker", self.banker, total(self.banker.split()), self.banker_squeezer),
        ]

    def bettors(self) -> list[Bettor]:
        by_name = ((name, list(bets)) for name, bets in groupby(self.bets, lambda bet: bet.name))
        return [Bettor(name, bets, sum(bet.net for bet in bets)) for name, bets in by_name]


def names_at(table: Table) -> dict[int, str]:
    """A name is free once its owner is removed, so all but its last owner get their number too."""
    seats = list(table.seats.filter(bought_in__gt=0).order_by("id").values_list("id", "name"))
    last = {name: id for id, name in seats}
    return {id: name if last[name] == id else f"{name} ({ordinal(id)})" for id, name in seats}


def settled(rounds: QuerySet[Round]) -> QuerySet[Round]:
    return rounds.exclude(winner="").order_by("id")


def past_coups(rounds: Iterable[Round], names: Mapping[int, str]) -> list[PastCoup]:
    """`rounds` must be settled."""
    rounds = list(rounds)
    bets = defaultdict(list)
    rows = Bet.objects.filter(round__in=rounds).values_list(
        "round_id", "seat_id", "seat_number", "wager", "stake", "net"
    )
    for round, seat, number, wager, stake, net in sorted(
        rows, key=lambda row: (row[2], _ORDER_ON_THE_FELT[row[3]])
    ):
        bets[round].append(RecordedBet(number, wager, stake, net or 0, names[seat]))
    return [
        PastCoup(
            round.number,
            round.settled_at,
            round.player_cards,
            round.banker_cards,
            round.winner,
            names.get(round.holder_id or 0),
            names.get(round.bettor_id or 0),
            names.get(round.banker_squeezer_id or 0),
            bets[round.id],
        )
        for round in rounds
    ]
