"""Play now: a short match against practice players, and the clearing away of abandoned ones."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, QuerySet

from table import clock
from table.models import Table
from table.ops.purge import purge
from table.play import open_table, play
from table.ritual.commands import HOUSE, AddBot, Close, Guest, MoveOn, Sit
from table.ritual.refusal import Refusal
from table.ritual.state import State

COUPS = 12
PRACTICE_SEATS = (4, 8, 11)
ABANDONED_AFTER = timedelta(days=1)
CLEARED_AT_A_TIME = 3  # More than one, so that a backlog shrinks.


@transaction.atomic
def open_solo(guest: str, name: str) -> State:
    """With betting open. The croupier cuts, since the player has had no say in it."""
    state = open_table(match_coups=COUPS, pace="relaxed")
    Table.objects.filter(id=state.id).update(solo=True)
    play(state.id, Guest(guest), Sit(name=name))
    for number in PRACTICE_SEATS:
        play(state.id, HOUSE, AddBot(number))
    return play(state.id, HOUSE, MoveOn(state.coup.serial, "cut"))


def clear_abandoned() -> None:
    for table in _abandoned().order_by("active_at")[:CLEARED_AT_A_TIME]:
        with suppress(Refusal, Table.DoesNotExist):  # Another request may be clearing it too.
            with transaction.atomic():
                Table.objects.select_for_update(no_key=True).get(id=table.id)
                _abandoned().get(id=table.id)  # Unless its player has just come back.
                play(table.id, HOUSE, Close())
            table.refresh_from_db()
            purge(table)


def _abandoned() -> QuerySet[Table]:
    """A friend's visit, or a club, makes a table worth keeping."""
    idle_since = clock.to_datetime(clock.now()) - ABANDONED_AFTER
    idle = Table.objects.filter(solo=True, club=None, active_at__lt=idle_since)
    return idle.alias(people=Count("seats__person", distinct=True)).filter(people__lte=1)
