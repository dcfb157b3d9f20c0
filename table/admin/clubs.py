"""Clubs, their members and their nights."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from table.access.codes import show_code
from table.access.sharing import site_origin
from table.admin import filters, formatting, search
from table.admin.club_actions import ClubActions, MemberActions
from table.admin.formatting import badge, column, link, list_link, listed, when
from table.admin.lists import RecordAdmin
from table.admin.people import PLACES_SHOWN
from table.models import Club, Night, Person, Result, Table
from table.records.seasons import season_table

MEMBERS_SHOWN = 30
NIGHTS_SHOWN = 8
SEARCH_HELP = _("A club's name, code or link, or a member's name.")
WITH_WINNERS = Prefetch("results", Result.objects.filter(place=1).order_by("id"), "winners")


def _standing(member: Person) -> str:
    is_host = member.club and member.club.host_id == member.id
    marks = {_("Host"): is_host, _("Removed"): member.removed}
    return listed([badge(mark) for mark, applies in marks.items() if applies] or [_("Member")])


@admin.register(Club)
class ClubAdmin(ClubActions):
    heading = _("Clubs")
    nouns = (_("club"), _("clubs"))
    ordering = ("-founded_at",)
    search_help_text = SEARCH_HELP
    change_form_template = "admin/club.html"
    list_display = ("called", "shown_code", "members", "in_season", "open_table", "last_night")
    fields = ("shown_code",)

    called = column(_("name"), "name", ordering="name")
    shown_code = column(_("code"), "code", show_code)
    members = column(_("members"), "member_count")
    in_season = column(_("season"), "season")
    open_table = column(_("open table"), "open_tables", lambda tables: listed(map(link, tables)))
    last_night = column(_("last night"), "last_finished_at", when)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        nights = Night.objects.filter(club=OuterRef("id")).order_by("-id")
        open_tables = Prefetch("tables", Table.objects.filter(closed_at=None), "open_tables")
        clubs: QuerySet[Club] = super().get_queryset(request).prefetch_related(open_tables)
        return clubs.annotate(
            member_count=Count("people", filter=Q(people__removed=False)),
            last_finished_at=Subquery(nights.values("finished_at")[:1]),
        )

    def search(self, request: HttpRequest, rows: QuerySet[Club], typed: str) -> QuerySet[Club]:
        return rows.filter(id__in=search.clubs_of(typed))

    def describe(self, row: Club) -> str:
        return f"{row} ({show_code(row.code)})"

    def about(self, request: HttpRequest, row: Club) -> dict[str, Any]:
        members = row.people.order_by("removed", "name")[:MEMBERS_SHOWN]
        nights = row.nights.order_by("-id").prefetch_related(WITH_WINNERS)[:NIGHTS_SHOWN]
        return super().about(request, row) | {
            "code": show_code(row.code),
            "club_link": site_origin(request) + reverse("club", args=[row.code]),
            "season": season_table(row, row.season),
            "open_table": self.open_table(row),
            "members": [(link(member), _standing(member)) for member in members],
            "nights": [(night, formatting.names(night.winners)) for night in nights],
            "records": [
                list_link(text, model, row)
                for text, model in (
                    (_("Members"), Person),
                    (_("Nights"), Night),
                    (_("Tables"), Table),
                )
            ],
        }


@admin.register(Person)
class MemberAdmin(MemberActions):
    heading = _("Members")
    nouns = (_("member"), _("members"))
    ordering = ("-club__founded_at", "name")
    search_help_text = SEARCH_HELP
    list_display = ("called", "in_club", "standing")
    fields = (*list_display[1:], "places", "its_browsers")
    list_select_related = ("club",)
    list_filter = (
        filters.within(Club),
        filters.choice("standing", removed=(_("Removed"), Q(removed=True))),
    )

    called = column(_("name"), "name", ordering="name")
    in_club = column(_("club"), "club", link)
    standing = column(_("standing"), "", _standing)
    its_browsers = column(_("browsers"), "browsers", lambda them: listed(map(link, them.all())))

    @admin.display(description=_("latest tables"))
    def places(self, member: Person) -> str:
        seats = member.seats.filter(former=False).select_related("table").order_by("-id")
        return listed(
            link(seat, formatting.day(seat.table.opened_at)) for seat in seats[:PLACES_SHOWN]
        )

    def has_view_permission(self, request: HttpRequest, obj: Person | None = None) -> bool:
        return self.admin_site.get_model_admin(Club).has_view_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Person]:
        return super().get_queryset(request).exclude(club=None)

    def search(self, request: HttpRequest, rows: QuerySet[Person], typed: str) -> QuerySet[Person]:
        return rows.filter(search.containing("name", typed) | Q(club__in=search.clubs(typed)))

    def describe(self, row: Person) -> str:
        return _("{name} in {club}").format(name=row, club=row.club)


@admin.register(Night)
class NightAdmin(RecordAdmin[Night]):
    heading = _("Nights")
    search_help_text = SEARCH_HELP
    change_form_template = "admin/night.html"
    list_display = ("finished", "in_club", "in_season", "game", "won_by", "at_table")
    fields = ("in_club", "in_season", "game", "finished", "at_table")
    list_select_related = ("club", "table")
    list_filter = (filters.within(Club),)

    finished = column(_("finished"), "finished_at", when)
    in_club = column(_("club"), "club", link)
    in_season = column(_("season"), "season")
    game = column(_("played"), "", formatting.length)
    won_by = column(_("won by"), "winners", formatting.names)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Night]:
        return super().get_queryset(request).prefetch_related(WITH_WINNERS)

    def search(self, request: HttpRequest, rows: QuerySet[Night], typed: str) -> QuerySet[Night]:
        return rows.filter(club__in=search.clubs_of(typed))

    def about(self, request: HttpRequest, row: Night) -> dict[str, Any]:
        title = _("{club}, {day}").format(club=row.club, day=formatting.day(row.finished_at))
        results = [
            (each, formatting.chips(each.chips), formatting.gain(each.net))
            for each in row.results.order_by("place", "id")
        ]
        return super().about(request, row) | {"title": title, "results": results}
