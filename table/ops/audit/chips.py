"""Every chip is accounted for: seats against the ledger, and the ledger against the bets."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Count, Sum

from table.models import Bet, LedgerEntry, Shoe, Table, ordinal
from table.rules.chips import format_chips


def check_ledger(table: Table, checked: Counter[str]) -> Iterator[str]:
    for seat in table.seats.order_by("id"):
        checked["seats"] += 1
        total = bought_in = best_win = previous = 0
        entries = seat.ledger.order_by("id").values_list("id", "kind", "amount", "balance")
        for id, kind, amount, balance in entries.iterator():
            if balance != previous + amount:
                yield (
                    f"{person(seat.id)}: ledger entry {id} has a balance of "
                    f"{format_chips(balance)}, not {format_chips(previous + amount)}."
                )
            previous = balance
            total += amount
            if kind == "coup":
                best_win = max(best_win, amount)
            else:
                bought_in += amount
        for what, held, due in (
            ("chips", seat.chips, total),
            ("bought in", seat.bought_in, bought_in),
            ("best win", seat.best_win, best_win),
        ):
            if held != due:
                yield (
                    f"{person(seat.id)}: {what} {format_chips(held)}, "
                    f"but the ledger makes it {format_chips(due)}."
                )


def check_stakes(table: Table) -> Iterator[str]:
    """An open bet reserves chips, so the seat must have them."""
    open_bets = Bet.objects.filter(round=table.round_id or 0, net=None)
    for seat, chips, staked in open_bets.values_list("seat", "seat__chips").annotate(Sum("stake")):
        if staked > chips:
            yield f"{person(seat)}: {format_chips(staked)} staked out of {format_chips(chips)}."


def check_payments(shoe: Shoe, checked: Counter[str]) -> Iterator[str]:
    """A seat that bet in a settled coup was paid its whole net, once, and nobody else was."""
    rounds = {id: rest for id, *rest in shoe.rounds.values_list("id", "number", "winner")}
    payments = LedgerEntry.objects.filter(round__shoe=shoe, kind="coup")
    paid = {
        (round, seat): amount
        for round, seat, amount in payments.values_list("round", "seat").annotate(Sum("amount"))
    }

    def where(round: int, seat: int) -> str:
        return f"shoe {shoe.number}, coup {rounds[round][0]}, {person(seat)}"

    slips = Bet.objects.filter(round__shoe=shoe).values_list("round", "seat")
    for round, seat, bets, settled, net in slips.annotate(Count("id"), Count("net"), Sum("net")):
        checked["bets"] += bets
        has_result = rounds[round][1]
        if settled < bets and (has_result or round != shoe.table.round_id or shoe.ended_at):
            yield f"{where(round, seat)}: a bet was never settled."
        elif settled and not has_result:
            yield f"{where(round, seat)}: a bet was settled with no result."
        if (amount := paid.pop((round, seat), None)) != net:
            yield f"{where(round, seat)}: net {_gain(net)}, but the ledger has {_gain(amount)}."
    for (round, seat), amount in paid.items():
        yield f"{where(round, seat)}: no bet, but the ledger has {_gain(amount)}."


def person(seat: int) -> str:
    return f"person {ordinal(seat)}"


def _gain(amount: int | None) -> str:
    return "nothing" if amount is None else format_chips(amount, signed=True)
