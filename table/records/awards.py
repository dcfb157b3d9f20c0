"""A finished table's awards. Each is a fact of the ledger, and none is given if it is hollow."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter
from threading import Lock
from typing import Literal, TypeAlias, cast

from django.core.cache import cache
from django.utils.translation import gettext, ngettext
from msgspec import Struct

from table.models import LedgerEntry, Seat, Table
from table.records.standings import Standing
from table.rules.chips import format_chips
from table.rules.match import FIRST_HALF

Feat: TypeAlias = Literal["biggest_win", "best_comeback", "longest_run"]
Feats: TypeAlias = dict[Feat, int]

SHORTEST_RUN = 3
SMALLEST_COMEBACK = 5  # In minimum bets.
MOST_SHARERS = 3
REMEMBER_SECONDS = 24 * 3600

# Every screen at a table asks at the same moment, and one reading of the ledger does for them all.
_reading = Lock()


class Award(Struct, frozen=True):
    feat: Feat
    seats: list[Seat]
    figure: int

    def title(self) -> str:
        return {
            "biggest_win": gettext("Biggest win"),
            "best_comeback": gettext("Best comeback"),
            "longest_run": gettext("Longest run"),
        }[self.feat]

    def detail(self) -> str:
        match self.feat:
            case "biggest_win":
                words = gettext("{amount} in one coup")
            case "best_comeback":
                words = gettext("From {amount} down")
            case "longest_run":
                words = ngettext("{count} win in a row", "{count} wins in a row", self.figure)
        return words.format(amount=format_chips(self.figure), count=self.figure)


def awards(table: Table, standings: Sequence[Standing]) -> list[Award]:
    """An award sets its winners apart, so there must be few of them, and someone who was beaten."""
    if not table.finished_at:
        return []
    feats = _remembered_feats(table)
    rivals = [each.seat for each in standings if each.place and each.seat.id in feats]
    least: Feats = {
        "biggest_win": 1,
        "best_comeback": SMALLEST_COMEBACK
        * (FIRST_HALF.least if table.match_coups else table.min_bet),
        "longest_run": SHORTEST_RUN,
    }
    given = []
    for feat, worth_telling in least.items():
        best = max((feats[seat.id][feat] for seat in rivals), default=0)
        winners = [seat for seat in rivals if feats[seat.id][feat] == best]
        if best >= worth_telling and len(winners) <= min(MOST_SHARERS, len(rivals) - 1):
            given.append(Award(feat, winners, best))
    return given


def feats_of(nets: Iterable[int]) -> Feats:
    """From one person's gain or loss in each coup that they bet on, in order.

    Only a loss ends a run. A comeback is from their lowest point, and needs them to finish ahead.
    """
    biggest = total = lowest = run = longest = 0
    for net in nets:
        total += net
        if net > 0:
            run += 1
            biggest, longest = max(biggest, net), max(longest, run)
        elif net < 0:
            run, lowest = 0, min(lowest, total)
    comeback = -lowest if total > 0 else 0
    return {"biggest_win": biggest, "best_comeback": comeback, "longest_run": longest}


def _remembered_feats(table: Table) -> dict[int, Feats]:
    """A finished table's ledger never changes."""
    key = f"feats:{table.id}:{table.opened_at.timestamp()}"
    with _reading:
        found = cache.get_or_set(key, partial(_read_feats, table), REMEMBER_SECONDS)
    return cast("dict[int, Feats]", found)


def _read_feats(table: Table) -> dict[int, Feats]:
    """By seat id, for those who had a bet settled."""
    entries = LedgerEntry.objects.filter(seat__table=table, kind=LedgerEntry.Kind.COUP)
    rows = entries.order_by("seat_id", "round_id").values_list("seat_id", "amount")
    return {
        seat: feats_of(net for _, net in own)
        for seat, own in groupby(rows.iterator(), itemgetter(0))
    }
