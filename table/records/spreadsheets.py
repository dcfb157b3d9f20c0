"""The bets and the ledger as CSV, read a few coups at a time so that any table fits in memory."""

import csv
import io
import re
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import TypeAlias

from asgiref.sync import sync_to_async
from msgspec import Struct

from table.models import Bet, LedgerEntry, Round, Table, ordinal, row_id
from table.records.coups import names_at, settled

ROUNDS_AT_A_TIME = 100

# Where a spreadsheet would start a formula; some also split cells at a semicolon.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")
_NUMBER_OR_DATE = re.compile(r"[(.$]?\d[\d\s.,/:%)eE+-]*")

_Cells: TypeAlias = Sequence[object]


class Spreadsheet(Struct, frozen=True):
    headings: _Cells
    rows: Callable[[Table, tuple[int, int]], Iterator[_Cells]]


def as_text(name: str) -> str:
    """A leading apostrophe makes a spreadsheet keep a name as text."""
    return f"'{name}" if _NUMBER_OR_DATE.fullmatch(name) else _FORMULA.sub(r"\1'", name)


async def stream(sheet: Spreadsheet, table: Table) -> AsyncIterator[bytes]:
    def chunk(first: int) -> bytes:
        ids = row_id(table.id, first), row_id(table.id, first + ROUNDS_AT_A_TIME - 1)
        return _lines(sheet.rows(table, ids))

    # Without the byte-order mark, Excel would misread every accent.
    yield "\ufeff".encode() + _lines([sheet.headings])
    for first in range(1, ordinal(table.round_id or 0) + 1, ROUNDS_AT_A_TIME):
        yield await sync_to_async(chunk)(first)


def _lines(rows: Iterable[_Cells]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _people(table: Table) -> dict[int, _Cells]:
    """Read after the rows that name them, since someone may sit down at any moment."""
    return {seat: (ordinal(seat), as_text(name)) for seat, name in names_at(table).items()}


def _amount(hundredths: int | None) -> Decimal:
    return Decimal(hundredths or 0).scaleb(-2)


def _time(at: datetime | None) -> str:
    return f"{at:%Y-%m-%d %H:%M:%S}"


def _bets(table: Table, ids: tuple[int, int]) -> Iterator[_Cells]:
    coups = {
        round.id: (
            (_time(round.settled_at), ordinal(round.shoe_id), round.number),
            (round.winner, round.player_cards, round.banker_cards),
        )
        for round in settled(Round.objects.filter(id__range=ids))
    }
    people = _people(table)
    bets = Bet.objects.filter(round__in=coups).order_by("round_id", "seat_id", "wager")
    for round, seat, number, wager, stake, net in bets.values_list(
        "round_id", "seat_id", "seat_number", "wager", "stake", "net"
    ):
        when, result = coups[round]
        yield (*when, *people[seat], number, wager, _amount(stake), _amount(net), *result)


def _ledger(table: Table, ids: tuple[int, int]) -> Iterator[_Cells]:
    entries = LedgerEntry.objects.filter(round__id__range=ids).order_by("round_id", "id")
    fields = "at", "round__shoe_id", "round__number", "seat_id", "kind", "amount", "balance"
    rows, people = list(entries.values_list(*fields)), _people(table)
    for at, shoe, coup, seat, kind, amount, balance in rows:
        yield _time(at), ordinal(shoe), coup, *people[seat], kind, _amount(amount), _amount(balance)


_WHEN_AND_WHO = ("time_utc", "shoe", "coup", "person", "name")
SPREADSHEETS = {
    "bets": Spreadsheet(
        (*_WHEN_AND_WHO, "seat", "wager", "stake", "net", "winner", "player_cards", "banker_cards"),
        _bets,
    ),
    "ledger": Spreadsheet((*_WHEN_AND_WHO, "kind", "amount", "balance"), _ledger),
}
