"""The night's record and its downloads. Like the table, they open to whoever has the link."""

import msgspec
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from table.access.guests import guest_of
from table.access.lookup import table_or_404
from table.models import PaperCard, Round, Table
from table.play import catch_up
from table.records import spreadsheets
from table.records.awards import awards
from table.records.chart import chart
from table.records.coups import names_at, past_coups, settled
from table.records.finish import finish
from table.records.shoes import as_json, fault_in, shoe_record
from table.records.standings import chips_over_time, standings
from table.rules.score import score_sheet

SHOES_A_PAGE = 10
COUPS_A_PAGE = 20
LATEST_COUPS = 4


@require_safe
def night(request: HttpRequest, code: str) -> HttpResponse:
    table = _table(request, code)
    people = standings(table)
    shoes = Paginator(table.shoes.order_by("-id"), SHOES_A_PAGE).get_page(request.GET.get("page"))
    wins = settled(Round.objects.filter(shoe__in=list(shoes))).values_list("shoe_id", "winner")
    tallies: dict[int, dict[str, int]] = {shoe.id: {} for shoe in shoes}
    for shoe, winner, count in wins.order_by().annotate(Count("id")):
        tallies[shoe][winner] = count
    played = settled(table.rounds.all())
    latest = list(played.reverse()[:LATEST_COUPS])
    context = {
        "table": table,
        "code": code,
        "standings": people,
        "winners": [each.seat for each in people if each.place == 1] if table.played else [],
        "awards": awards(table, people),
        "chart": chart(people, chips_over_time(table, len(people))) if latest and people else None,
        "played": played.count(),
        "latest": past_coups(latest, names_at(table)),
        "page": shoes,
        "shoes": [(shoe, tallies[shoe.id], sum(tallies[shoe.id].values())) for shoe in shoes],
    }
    return render(request, "record/night.html", context)


@require_safe
def finish_file(request: HttpRequest, code: str) -> HttpResponse:
    table = _table(request, code)
    if not table.finished_at:
        raise Http404
    return HttpResponse(msgspec.json.encode(finish(table)), "application/json")


@require_safe
def shoe(request: HttpRequest, code: str, number: int) -> HttpResponse:
    table = _table(request, code)
    shoe = get_object_or_404(table.shoes, number=number)
    rounds = list(settled(shoe.rounds.all()))
    page = Paginator(rounds, COUPS_A_PAGE).get_page(request.GET.get("page"))
    names = names_at(table)
    context = {
        "table": table,
        "code": code,
        "shoe": shoe,
        "fault": fault_in(shoe) if shoe.ended_at else None,
        "cutter": names.get(shoe.cutter_id or 0),
        "score": msgspec.to_builtins(score_sheet([round.hands for round in rounds])),
        "page": page,
        "coups": past_coups(page, names),
        "has_paper": PaperCard.objects.filter(
            shoe=shoe, seat__in=table.seats.of(guest_of(request))
        ).exists(),
    }
    return render(request, "record/shoe.html", context)


@require_safe
def shoe_file(request: HttpRequest, code: str, number: int) -> HttpResponse:
    ended = _table(request, code).shoes.filter(ended_at__isnull=False)
    record = shoe_record(get_object_or_404(ended, number=number))
    return HttpResponse(as_json(record), "application/json", headers=_saved(f"shoe-{number}.json"))


@require_safe
def spreadsheet(request: HttpRequest, code: str, name: str) -> StreamingHttpResponse:
    rows = spreadsheets.stream(spreadsheets.SPREADSHEETS[name], _table(request, code))
    return StreamingHttpResponse(rows, "text/csv; charset=utf-8", headers=_saved(f"{name}.csv"))


def _table(request: HttpRequest, code: str) -> Table:
    table = table_or_404(request, code)
    catch_up(table)
    return table


def _saved(name: str) -> dict[str, str | None]:
    """A file's name never holds the table's code: files get passed on, and the code is the key."""
    return {"Content-Disposition": content_disposition_header(True, name)}
