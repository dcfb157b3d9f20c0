"""Moving a seat to another device, by a link that works once.

The token rides in the link's fragment and is redeemed by POST, so that neither a log nor a chat
app's preview sees or spends it.
"""

import hashlib
import re
import secrets
from datetime import timedelta
from urllib.parse import quote

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from table.door import table_or_404
from table.guests import guest_of
from table.models import MoveLink, Seat
from table.play import play
from table.ritual.commands import HOUSE, Transfer
from table.ritual.refusal import Refusal
from table.sharing import qr_svg, site_origin

MINUTES = 10
TOKEN = re.compile(r"([0-9]{1,18})-[0-9a-f]{32}")
SPENT = "This link has been used or has expired. Make a new one on the device that has your seat."


@require_POST
def make_link(request: HttpRequest, code: str) -> HttpResponse:
    seats = table_or_404(request, code).seats
    seat = seats.filter(player=guest_of(request), player__banned=False, removed=False).first()
    if seat is None:
        return JsonResponse({"reason": "You have no seat at this table to move."}, status=403)
    token, now = f"{seat.id}-{secrets.token_hex(16)}", timezone.now()
    with transaction.atomic():
        MoveLink.objects.filter(seat=seat).delete()
        MoveLink.objects.create(
            seat=seat, token_hash=_hash(token, seat), expires_at=now + timedelta(minutes=MINUTES)
        )
    link = f"{site_origin(request)}{reverse('move')}#{token}"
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
def _redeem(token: str, guest: str) -> Seat:
    """A refusal rolls back, so the link can still be used in another browser."""
    parts = TOKEN.fullmatch(token)
    seat = Seat.objects.filter(id=parts[1]).exclude(player__banned=True).first() if parts else None
    if seat is None:
        raise Refusal("late", SPENT)
    if seat.player_id == guest and seat.seated:  # A second tap, or the link opened where it began.
        return seat
    links = MoveLink.objects.filter(token_hash=_hash(token, seat), expires_at__gt=timezone.now())
    deleted, _ = links.delete()
    if not deleted:
        raise Refusal("late", SPENT)
    play(seat.table_id, HOUSE, Transfer(seat=seat.key, guest=guest))
    return seat


def _hash(token: str, seat: Seat) -> str:
    """The owner is part of it, so a link dies when the seat changes hands in any other way."""
    return hashlib.sha256(f"{token}:{seat.player_id}".encode()).hexdigest()
