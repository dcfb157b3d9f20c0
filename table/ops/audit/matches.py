"""A match was as long as it said, and everyone played every coup of it on the same terms."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from django.db.models import Exists, Max, Min, OuterRef, Sum

from table.models import Bet, Round, Table, ordinal
from table.ops.audit.chips import person
from table.ritual.settings import Settings, Terms
from table.rules.chips import format_chips
from table.rules.drawing import HANDS
from table.rules.match import STACK, MatchCoups

SET_BY_THE_MATCH = ("min_bet", "max_bet", "min_side_bet", "max_side_bet", "secret")


def check_match(table: Table) -> Iterator[str]:
    if table.match_coups not in get_args(MatchCoups):
        yield f"match: there is no match of {table.match_coups} coups."
    elif table.match_coups:
        coups = list(table.rounds.exclude(winner="").order_by("id"))
        yield from _check_length(table, coups)
        yield from _check_chips_given(table, coups)
        yield from _check_coups(table, coups)


def _check_length(table: Table, coups: list[Round]) -> Iterator[str]:
    if len(coups) > table.match_coups:
        yield f"match: it is of {table.match_coups} coups, but {len(coups)} were played."
    elif len(coups) == table.match_coups and not table.finished_at and coups[-1].step != "result":
        yield "match: its last coup is over, but it has not finished."


def _check_chips_given(table: Table, coups: list[Round]) -> Iterator[str]:
    """A gift in the lobby is no fault, since choosing a match levels the stacks again."""
    if coups:
        for gift in table.ledger.filter(kind="gift", round__gt=coups[0].id):
            yield f"{person(gift.seat_id)}: a gift of {format_chips(gift.amount)} in a match."
    stacks = table.ledger.filter(kind__in=("buy_in", "gift"), seat__removed_by="")
    for seat, stack in stacks.values_list("seat").annotate(Sum("amount")):
        if stack > STACK:
            yield f"{person(seat)}: a stack of {format_chips(stack)} in a match."
    for rebuy in table.ledger.filter(kind="rebuy"):
        number = 1 + sum(coup.id < rebuy.round_id for coup in coups)
        if rebuy.balance != (least := _terms(table, number).min_bet):
            yield (
                f"{person(rebuy.seat_id)}: chips made up to {format_chips(rebuy.balance)}, "
                f"not {format_chips(least)}."
            )


def _check_coups(table: Table, coups: list[Round]) -> Iterator[str]:
    slips: dict[int, dict[int, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    bets = Bet.objects.filter(round__in=coups).values_list("round", "seat", "wager", "stake")
    for round, seat, wager, stake in bets:
        slips[round][seat][wager] = stake
    # Whoever left the lobby gave their stack back at the cut, and is in only from a later buy-in.
    given_back = table.ledger.filter(seat=OuterRef("seat"), kind="buy_in", balance=0)
    entries = table.ledger.filter(~Exists(given_back.filter(id__gte=OuterRef("id"))))
    spans = entries.values_list("seat", "seat__removed_by").annotate(Min("round"), Max("round"))
    for number, coup in enumerate(coups, 1):
        terms, where = _terms(table, number), f"coup {number} of the match"
        kept = coup.limits if isinstance(coup.limits, dict) else {}
        if any(kept.get(name) != getattr(terms, name) for name in SET_BY_THE_MATCH):
            yield f"{where}: round {ordinal(coup.id)} has other limits than the match's."
        # Someone may sit down after the betting of their first coup has closed.
        entrants = {
            seat
            for seat, removed, first, last in spans
            if first < coup.id and (not removed or coup.id <= last)
        }
        for seat in sorted(entrants | slips[coup.id].keys()):
            yield from (
                f"{where}, {person(seat)}: {f}" for f in _faults(slips[coup.id][seat], terms)
            )


def _faults(stakes: dict[str, int], terms: Terms) -> Iterator[str]:
    if (hands := sum(hand in stakes for hand in HANDS)) != 1:
        yield "bets on both hands." if hands else "no bet on Player or Banker."
    for wager, stake in stakes.items():
        if not terms.least_on(wager) <= stake <= terms.most_on(wager):
            yield f"{format_chips(stake)} on {wager!r} is outside the limits."


def _terms(table: Table, number: int) -> Terms:
    return Settings(match_coups=table.match_coups).terms(number)  # type: ignore[arg-type]
