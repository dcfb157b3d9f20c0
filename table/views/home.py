"""The front of the house: open a table, join one by its code, or go back to yours."""

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from table.access import throttle
from table.access.codes import clean_code, fault_in, show_code
from table.access.guests import guest_of
from table.access.lookup import NoSuchTable, table_or_404
from table.access.submissions import counts_once
from table.models import Seat
from table.play import open_table, play
from table.ritual.commands import Guest, Sit
from table.ritual.refusal import Refusal
from table.wording import say

TABLES_LISTED = 20


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    name = request.POST.get("name", "")
    if not _may_open(request):
        return _page(request, status=403)
    if not (request.user.is_staff or throttle.may_open(throttle.request_address(request))):
        fault = gettext("Many tables have been opened from your network. Try again in a minute.")
        return _page(request, status=429, name=name, name_fault=fault)
    return _open(request, name)


@counts_once
def _open(request: HttpRequest, name: str) -> HttpResponse:
    try:
        with transaction.atomic():
            opened = open_table()
            play(opened.id, Guest(guest_of(request)), Sit(name=name))
    except Refusal as refusal:
        return _page(request, status=400, name=name, name_fault=say(refusal.why))
    return redirect("table", opened.code)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", request.GET.get("code"))
    if typed is None:
        return redirect("home")
    if fault := fault_in(clean_code(typed)):
        return _page(request, status=400, code=typed, code_fault=fault)
    try:
        return redirect("table", table_or_404(request, typed).code)
    except NoSuchTable:
        fault = gettext("No table has that code. Check it, or ask the host for the link.")
        return _page(request, status=404, code=typed, code_fault=fault)


def _may_open(request: HttpRequest) -> bool:
    return settings.ANYONE_OPENS or request.user.is_staff


def _page(request: HttpRequest, status: int = 200, **typed: str) -> HttpResponse:
    seats = list(_own_seats(guest_of(request))[:TABLES_LISTED])
    context = {
        "may_open": _may_open(request),
        "name": seats[0].name if seats else "",
        "visits": [(seat, seat.table, show_code(seat.table.code)) for seat in seats],
        **typed,
    }
    return render(request, "home.html", context, status=status)


def _own_seats(guest: str) -> QuerySet[Seat]:
    """Open tables first. Someone who is shut out is still shown their chips, with no link."""
    return (
        Seat.objects.of(guest)
        .filter(Q(shut_out=False) | Q(bought_in__gt=0), removed_by="")
        .select_related("table__host")
        .order_by(F("table__closed_at").desc(nulls_first=True), "-table__active_at")
    )
