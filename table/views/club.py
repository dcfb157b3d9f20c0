"""A club's link and its page."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from msgspec import Struct

from table import clubs
from table.access.codes import clean_code, show_code
from table.access.guests import guest_of
from table.access.lookup import club_or_404
from table.access.members import clubs_holding_back, memberships, shut_out_seats
from table.access.sharing import site_origin
from table.models import Club, Night, Person, Table
from table.play import catch_up
from table.records.seasons import last_champions, past_nights, season_table

NIGHTS_A_PAGE = 10


class Visit(Struct, frozen=True):
    """A club as one browser may know it."""

    club: Club
    member: Person | None
    code: str  # An old one, while the new one is held back from them.
    tonight: Table | None

    @property
    def held_back(self) -> bool:
        return self.code != self.club.code

    @property
    def hosts(self) -> bool:
        return self.member is not None and self.member.id == self.club.host_id


def visit_to(request: HttpRequest, code: str) -> Visit:
    club, guest = club_or_404(request, code), guest_of(request)
    member = memberships(guest).filter(club=club).first()
    if table := clubs.open_table_of(club):
        catch_up(table)
    if clean_code(code) != club.code and club.id in clubs_holding_back(guest):
        return Visit(club, member, clean_code(code), None)
    return Visit(club, member, club.code, clubs.tonights_table(club))


@require_safe
def link(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    if visit.tonight:
        return redirect("table", visit.tonight.code)
    return page(request, visit) if code == visit.code else redirect("club", visit.code)


@require_safe
def season(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    if code != visit.code:
        return redirect(reverse("season", args=[visit.code], query=request.GET))
    return page(request, visit)


@require_safe
def tonight(request: HttpRequest, code: str) -> JsonResponse:
    """What a waiting page asks, again and again."""
    table = visit_to(request, code).tonight
    return JsonResponse({"table": table and reverse("table", args=[table.code])})


def page(request: HttpRequest, visit: Visit, status: int = 200, **faults: str) -> HttpResponse:
    club, number = visit.club, _season_asked_for(request, visit.club)
    nights = Paginator(past_nights(club, number), NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    readable = _readable_tables(request, visit, list(nights))
    context = {
        "visit": visit,
        "club": club,
        "link": site_origin(request) + reverse("club", args=[visit.code]),
        "shown_code": show_code(visit.code),
        "season": number,
        "places": season_table(club, number),
        "champions": last_champions(club),
        "page": nights,
        "nights": [(night, night.table_id in readable) for night in nights],
        **faults,
    }
    return render(request, "club/page.html", context, status=status)


def _season_asked_for(request: HttpRequest, club: Club) -> int:
    try:
        number = int(request.GET.get("season", club.season))
    except ValueError:
        raise Http404 from None
    if not 1 <= number <= club.season:
        raise Http404
    return number


def _readable_tables(request: HttpRequest, visit: Visit, nights: list[Night]) -> set[int]:
    """A record's address holds its table's code."""
    if visit.member is None:
        return set()
    barred = shut_out_seats(guest_of(request)).values_list("table", flat=True)
    return {night.table_id for night in nights if night.table_id} - set(barred)
