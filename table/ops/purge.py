"""Deleting a closed table, a few rounds at a time so that open tables are not kept waiting."""

import time

from django.db import transaction

from table.models import Bet, Browser, LedgerEntry, Person, Remark, Round, Table, row_id
from table.ritual.refusal import Refusal

ROUNDS_AT_A_TIME = 200
REMARKS_AT_A_TIME = 5_000
# SQLite's waiting writers poll for the lock, so it must be left free long enough to be found.
BREATHER = 0.02


def purge(table: Table) -> None:
    """Oldest first: if this is cut short, what is left is still a table, to be deleted again."""
    if table.closed_at is None or table.round_id is None:
        raise Refusal("not_allowed", "close_first")
    first = row_id(table.id, 0)
    for start in range(first, table.round_id - ROUNDS_AT_A_TIME, ROUNDS_AT_A_TIME):
        ids = (start, start + ROUNDS_AT_A_TIME - 1)
        with transaction.atomic():
            Bet.objects.filter(round__id__range=ids).delete()
            LedgerEntry.objects.filter(round__id__range=ids).delete()
            Round.objects.filter(id__range=ids).only("id").delete()
        time.sleep(BREATHER)
    said = table.remarks.order_by("id").values("id")
    while Remark.objects.filter(id__in=said[:REMARKS_AT_A_TIME]).delete()[0]:
        time.sleep(BREATHER)
    with transaction.atomic():
        people = list(table.seats.values_list("person", flat=True))
        browsers = list(Browser.objects.filter(people__in=people).values_list("id", flat=True))
        Table.objects.filter(id=table.id).delete()
        Person.objects.filter(id__in=people, seats=None, club=None, results=None).delete()
        Browser.objects.filter(id__in=browsers, people=None, banned=False).delete()
