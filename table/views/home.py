"""The front of the house: play now, open a table, join one by its code, or go back to yours."""

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from table import solo
from table.access.codes import clean_code, fault_in, show_code
from table.access.guests import guest_of
from table.access.lookup import NoSuchCode, table_or_club_or_404
from table.access.members import clubs_holding_back, memberships
from table.access.opening import TOO_MANY_OPENED, may_open, take_opening
from table.access.submissions import counts_once
from table.models import Club, Seat, Table
from table.play import open_table, play
from table.ritual.commands import Guest, Sit
from table.ritual.refusal import Refusal
from table.wording import say

LISTED = 20


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    name = request.POST.get("name", "")
    if not may_open(request):
        return _page(request, status=403)
    if not take_opening(request):
        return _page(request, status=429, name=name, name_fault=str(TOO_MANY_OPENED))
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
def play_now(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    if not may_open(request):
        return _page(request, status=403)
    if not take_opening(request):
        return _page(request, status=429, play_fault=str(TOO_MANY_OPENED))
    return _open_solo(request)


@counts_once
def _open_solo(request: HttpRequest) -> HttpResponse:
    guest = guest_of(request)
    name = _last_name(guest) or gettext("High roller")
    solo.clear_abandoned()
    try:
        opened = solo.open_solo(guest, name)
    except Refusal as refusal:
        return _page(request, status=400, play_fault=say(refusal.why))
    return redirect(reverse("table", args=[opened.code], fragment="play-now"))


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", request.GET.get("code"))
    if typed is None:
        return redirect("home")
    if fault := fault_in(clean_code(typed)):
        return _page(request, status=400, code=typed, code_fault=fault)
    try:
        found = table_or_club_or_404(request, typed)
    except NoSuchCode:
        fault = gettext("No table has that code. Check it, or ask the host for the link.")
        return _page(request, status=404, code=typed, code_fault=fault)
    if isinstance(found, Club):  # Its page knows whether they may be told a newer code.
        return redirect("club", clean_code(typed))
    return redirect("table", found.code)


def _page(request: HttpRequest, status: int = 200, **typed: str) -> HttpResponse:
    guest = guest_of(request)
    held_back = clubs_holding_back(guest)
    # A member finds a club's tables through the club.
    seats = _own_seats(guest).exclude(table__club__in=memberships(guest).values("club"))
    context = {
        "may_open": may_open(request),
        "name": _last_name(guest),
        "clubs": [(club, club.id in held_back) for club in _own_clubs(guest)[:LISTED]],
        "visits": [(seat, seat.table, show_code(seat.table.code)) for seat in seats[:LISTED]],
        **typed,
    }
    return render(request, "home.html", context, status=status)


def _last_name(guest: str) -> str:
    return _own_seats(guest).values_list("name", flat=True).first() or ""


def _own_clubs(guest: str) -> QuerySet[Club]:
    """Those that are playing come first."""
    playing = Exists(Table.objects.filter(club=OuterRef("pk"), finished_at=None))
    clubs = Club.objects.filter(id__in=memberships(guest).values("club")).select_related("host")
    return clubs.annotate(playing=playing).order_by("-playing", "-founded_at")


def _own_seats(guest: str) -> QuerySet[Seat]:
    """Open tables first. Someone who is shut out is still shown their chips, with no link."""
    return (
        Seat.objects.of(guest)
        .filter(Q(shut_out=False) | Q(bought_in__gt=0), removed_by="")
        .select_related("table__host")
        .order_by(F("table__closed_at").desc(nulls_first=True), "-table__active_at")
    )
