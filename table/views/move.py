"""Moving a seat to another device, by a link that works once."""

from urllib.parse import quote

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from table.access import seat_links
from table.access.guests import guest_of
from table.access.lookup import table_or_404
from table.access.seat_links import MINUTES, OWN
from table.access.sharing import qr_svg, site_origin
from table.play import play
from table.ritual.commands import HOUSE
from table.ritual.refusal import Refusal
from table.wording import say


@require_POST
def make_link(request: HttpRequest, code: str) -> HttpResponse:
    table = table_or_404(request, code)
    seat = seat_links.movable().of(guest_of(request)).filter(table=table).first()
    if seat is None:
        return JsonResponse(
            {"reason": gettext("You have no seat at this table to move.")}, status=403
        )
    link = seat_links.new_link(site_origin(request), seat, OWN)
    qr = f"data:image/svg+xml,{quote(qr_svg(link))}"
    return JsonResponse({"link": link, "qr": qr, "minutes": MINUTES[OWN]})


@require_http_methods(["GET", "HEAD", "POST"])
def move(request: HttpRequest) -> HttpResponse:
    guest = guest_of(request)
    if request.method != "POST":
        return render(request, "move.html")
    try:
        with transaction.atomic():  # After a refusal, the link still works in another browser.
            seat, transfer = seat_links.spend(request.POST.get("token", ""), guest)
            if transfer:
                play(seat.table_id, HOUSE, transfer)
    except Refusal as refusal:
        return render(request, "move.html", {"fault": say(refusal.why)}, status=400)
    return redirect("table", seat.table.code)
