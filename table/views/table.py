"""A table's own pages. Everything that changes on them comes over the socket."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from table.access.codes import show_code
from table.access.guests import guest_of
from table.access.lookup import table_or_404
from table.access.members import club_code_for
from table.access.sharing import qr_svg, table_link
from table.ops.address import is_loopback
from table.play import catch_up


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, code: str, screen: str) -> HttpResponse:
    """`screen` is "table" or "tv", the name of both the address and the template."""
    table = table_or_404(request, code)
    if code != table.code:
        return redirect(screen, table.code)
    catch_up(table)
    link = table_link(request, code)
    known = table.seats.of(guest_of(request)).exists()
    context = {
        # A chat app fetches this page for its preview. People get the name over the socket.
        "title": table.name if known else gettext("Baccarat"),
        "table": table,
        "code": code,
        "shown_code": show_code(code),
        "link": link,
        "loopback_only": is_loopback(link),
        "club_code": table.closed_at and club_code_for(guest_of(request), table.club_id),
        "build": settings.BUILD,
    }
    return render(request, f"table/{screen}.html", context)


@require_safe
def qr(request: HttpRequest, code: str) -> HttpResponse:
    link = table_link(request, table_or_404(request, code).code)
    return HttpResponse(qr_svg(link), "image/svg+xml")
