"""People: each one's place at a table, and the browsers that tie their places together."""

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from table.admin import filters, formatting, search
from table.admin.formatting import badge, chips, column, gain, link, list_link, listed, when
from table.admin.people_actions import BrowserActions, SeatActions
from table.models import Bet, Browser, LedgerEntry, Seat, Table

PLACES_SHOWN = 20
BANNED = Browser.objects.filter(banned=True).values("people")


@admin.register(Seat)
class SeatAdmin(SeatActions):
    heading = _("People")
    nouns = (_("seat"), _("seats"))
    ordering = ("-id",)
    list_display = ("called", "at_table", "standing", "holds", "up_or_down")
    fields = (*list_display[1:], "its_browsers", "see_also")
    list_filter = (
        filters.within(Table),
        filters.choice(
            "standing",
            seated=(_("Seated now"), Q(seated=True, table__closed_at=None)),
            muted=(_("Muted"), ~Q(muted_by="")),
            removed=(_("Removed"), ~Q(removed_by="")),
            banned=(_("Banned"), Q(person__in=BANNED)),
            bot=(_("Practice players"), ~Q(bot="")),
        ),
    )

    called = column(_("name"), "name", ordering="name")
    standing = column(_("standing"), "", formatting.standing)
    holds = column(_("chips"), "chips", chips)
    up_or_down = column(_("up or down"), "", lambda seat: gain(seat.chips - seat.bought_in))
    its_browsers = column(_("browsers"), "browsers", lambda browsers: listed(map(link, browsers)))

    @admin.display(description=_("see also"))
    def see_also(self, seat: Seat) -> str:
        bets = list_link(_("Their bets"), Bet, seat)
        return listed([bets, list_link(_("Their ledger"), LedgerEntry, seat)])

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        seats = super().get_queryset(request)
        return seats.select_related("table", "person").prefetch_related("person__browsers")

    def search(self, request: HttpRequest, rows: QuerySet[Seat], typed: str) -> QuerySet[Seat]:
        return rows & search.seats(typed)

    def describe(self, row: Seat) -> str:
        return _("{name} at {table}").format(name=row, table=row.table)


@admin.register(Browser)
class BrowserAdmin(BrowserActions):
    heading = _("Browsers")
    nouns = (_("browser"), _("browsers"))
    ordering = ("-first_seen_at",)
    list_display = ("__str__", "known_as", "standing", "first_seen")
    fields = list_display[1:]
    list_filter = (filters.choice("standing", banned=(_("Banned"), Q(banned=True))),)

    first_seen = column(_("first seen"), "first_seen_at", when)

    @admin.display(description=_("known as"))
    def known_as(self, browser: Browser) -> str:
        places = [seat for person in browser.people.all() for seat in person.seats.all()]
        latest = sorted(places, key=lambda seat: -seat.id)[:PLACES_SHOWN]
        place = str(_("{name} at {table}"))
        return listed(format_html(place, name=link(seat), table=seat.table) for seat in latest)

    @admin.display(description=_("standing"))
    def standing(self, browser: Browser) -> str:
        return badge(_("Banned"), "banker") if browser.banned else str(_("Welcome"))

    def get_queryset(self, request: HttpRequest) -> QuerySet[Browser]:
        places = Prefetch("people__seats", Seat.objects.select_related("table"))
        return super().get_queryset(request).prefetch_related(places)

    def search(
        self, request: HttpRequest, rows: QuerySet[Browser], typed: str
    ) -> QuerySet[Browser]:
        return rows.filter(id__in=search.seats(typed).values("person__browsers"))
