"""The books, checked from the rows alone. Nothing here writes, or waits for a writer."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from table.models import Club, Table
from table.ops.audit.chips import check_ledger, check_payments, check_stakes
from table.ops.audit.clubs import check_club, check_night
from table.ops.audit.matches import check_match
from table.ops.audit.shoes import check_proof, check_rounds


class Audit:
    """Iterate over it for the findings. `checked` then says how much was looked at."""

    def __init__(self) -> None:
        self.checked: Counter[str] = Counter()

    def __iter__(self) -> Iterator[str]:
        for id in Table.objects.order_by("id").values_list("id", flat=True):
            with _one_moment():
                if table := Table.objects.filter(id=id).first():  # Unless just deleted.
                    yield from (f"Table {id}, {finding}" for finding in self._check(table))
        for key in Club.objects.order_by("founded_at").values_list("id", flat=True):
            with _one_moment():
                if club := Club.objects.filter(id=key).first():
                    yield from (f"Club {key}, {each}" for each in check_club(club, self.checked))

    def _check(self, table: Table) -> Iterator[str]:
        self.checked["tables"] += 1
        yield from check_ledger(table, self.checked)
        yield from check_stakes(table)
        yield from check_rounds(table)
        yield from check_match(table)
        yield from check_night(table)
        for shoe in table.shoes.order_by("id").iterator():
            self.checked["finished shoes" if shoe.ended_at else "live shoes"] += 1
            yield from check_payments(shoe, self.checked)
            yield from check_proof(shoe)


@contextmanager
def _one_moment() -> Iterator[None]:
    """Queries that agree while play goes on. `atomic` would take SQLite's write lock."""
    if connection.in_atomic_block:
        yield
        return
    isolation = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {isolation}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
