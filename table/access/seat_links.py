"""Links that give a seat to whichever browser opens them, once."""

import re
from datetime import timedelta

from django.db import transaction
from django.urls import reverse

from table.access import tokens
from table.models import MoveLink, Seat, Table
from table.models.ids import table_of
from table.models.people import Seats
from table.ritual.commands import Transfer
from table.ritual.refusal import Refusal

OWN, OPERATORS = "own", "operator's"
MINUTES = {OWN: 10, OPERATORS: 60}

_FRAGMENT = re.compile(r"(?P<seat>[0-9]{1,18})-(?P<token>[0-9a-f]+)")


def movable() -> Seats:
    return Seat.objects.filter(bot="", removed_by="", former=False).exclude(
        person__browsers__banned=True
    )


@transaction.atomic
def new_link(origin: str, seat: Seat, whose: str) -> str:
    """It replaces any earlier link to that seat."""
    MoveLink.objects.filter(seat=seat).delete()
    lifetime = timedelta(minutes=MINUTES[whose])
    token = tokens.issue(MoveLink, _terms(seat, whose), lifetime, seat=seat)
    return f"{origin}{reverse('move')}#{seat.id}-{token}"


def spend(fragment: str, guest: str) -> tuple[Seat, Transfer | None]:
    """The seat, and the command that moves it if one is needed. Call it in a transaction."""
    parts = _FRAGMENT.fullmatch(fragment)
    if parts:  # Two taps at once take turns, so that the second sees the seat moved.
        Table.objects.select_for_update(no_key=True).filter(id=table_of(int(parts["seat"]))).first()
    seat = parts and movable().filter(id=parts["seat"]).first()
    if not (parts and seat):
        raise Refusal("late", "link_spent")
    if Seat.objects.of(guest).following_link().filter(id=seat.id).exists():
        return seat, None  # A second tap, or the link opened where it began.
    for whose in OWN, OPERATORS:
        if tokens.spend(MoveLink, parts["token"], _terms(seat, whose)):
            return seat, Transfer(seat.key, guest, whose == OPERATORS)
    raise Refusal("late", "link_spent")


def _terms(seat: Seat, whose: str) -> str:
    """A link dies when its seat's browsers change, or the table's leaked link is replaced."""
    browsers = sorted(browser.id for browser in seat.browsers)
    return f"{whose} {seat.id} {browsers} {seat.table.code}"
