"""Moving a seat to another device, by a link that works once."""

import re
from datetime import timedelta
from urllib.parse import quote

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from table import one_use
from table.door import table_or_404
from table.guests import guest_of
from table.models import MoveLink, Seat
from table.play import play
from table.ritual.commands import HOUSE, Transfer
from table.ritual.refusal import Refusal
from table.sharing import qr_svg, site_origin

MINUTES = 10
FRAGMENT = re.compile(r"(?P<seat>[0-9]{1,18})-(?P<token>[0-9a-f]+)")
SPENT = "This link has been used or has expired. Make a new one on the device that has your seat."


@require_POST
def make_link(request: HttpRequest, code: str) -> HttpResponse:
    seats = table_or_404(request, code).seats
    seat = seats.filter(player=guest_of(request), player__banned=False, removed=False).first()
    if seat is None:
        return JsonResponse({"reason": "You have no seat at this table to move."}, status=403)
    with transaction.atomic():
        MoveLink.objects.filter(seat=seat).delete()
        token = one_use.issue(MoveLink, _terms(seat), timedelta(minutes=MINUTES), seat=seat)
    link = f"{site_origin(request)}{reverse('move')}#{seat.id}-{token}"
    qr = f"data:image/svg+xml,{quote(qr_svg(link))}"
    return JsonResponse({"link": link, "qr": qr, "minutes": MINUTES})


@require_http_methods(["GET", "HEAD", "POST"])
def move(request: HttpRequest) -> HttpResponse:
    guest = guest_of(request)
    if request.method != "POST":
        return render(request, "move.html")
    try:
        seat = _redeem(request.POST.get("token", ""), guest)
    except Refusal as refusal:
        return render(request, "move.html", {"fault": refusal.reason}, status=400)
    return redirect("table", seat.table.code)


@transaction.atomic
def _redeem(fragment: str, guest: str) -> Seat:
    """A refusal rolls back, so the link can still be used in another browser."""
    parts = FRAGMENT.fullmatch(fragment)
    seat = parts and Seat.objects.filter(id=parts["seat"]).exclude(player__banned=True).first()
    if not (parts and seat):
        raise Refusal("late", SPENT)
    if seat.player_id == guest and seat.seated:  # A second tap, or the link opened where it began.
        return seat
    if not one_use.spend(MoveLink, parts["token"], _terms(seat)):
        raise Refusal("late", SPENT)
    play(seat.table_id, HOUSE, Transfer(seat=seat.key, guest=guest))
    return seat


def _terms(seat: Seat) -> str:
    """A link dies when its seat changes hands, or the table's leaked link is replaced."""
    return f"{seat.id} {seat.player_id} {seat.table.code}"
