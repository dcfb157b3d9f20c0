"""People: each one's place at a table, and the browsers that tie their places together."""

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from table.admin import filters, formatting, search
from table.admin.actions import ActingAdmin
from table.admin.people_actions import BROWSER_DEEDS, SEAT_DEEDS
from table.admin.records import Columns
from table.models import Bet, Browser, LedgerEntry, Seat, Table

PLACES_SHOWN = 20
BANNED = Browser.objects.filter(banned=True).values("people")


class SeatAdmin(Columns, ActingAdmin[Seat]):
    heading = "People"
    deeds = SEAT_DEEDS
    ordering = ("-id",)
    list_display = ("name", "at_table", "standing", "holds", "up_or_down")
    fields = (*list_display[1:], "its_browsers", "see_also")
    list_filter = (
        filters.within(Table),
        filters.choice(
            "standing",
            {
                "seated": ("Seated now", Q(seated=True, table__closed_at=None)),
                "muted": ("Muted", ~Q(muted_by="")),
                "removed": ("Removed", ~Q(removed_by="")),
                "banned": ("Banned", Q(person__in=BANNED)),
                "bot": ("Practice players", ~Q(bot="")),
            },
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        seats = super().get_queryset(request)
        return seats.select_related("table", "person").prefetch_related("person__browsers")

    def search(self, request: HttpRequest, rows: QuerySet[Seat], typed: str) -> QuerySet[Seat]:
        return rows & search.seats(typed)

    def describe(self, row: Seat) -> str:
        return f"{row} at {row.table}"

    def standing(self, seat: Seat) -> str:
        return formatting.standing(seat)

    @admin.display(description="chips")
    def holds(self, seat: Seat) -> str:
        return formatting.chips(seat.chips)

    def up_or_down(self, seat: Seat) -> str:
        return formatting.gain(seat.chips - seat.bought_in)

    @admin.display(description="browsers")
    def its_browsers(self, seat: Seat) -> str:
        return formatting.listed(map(formatting.link, seat.browsers)) or formatting.NOTHING

    def see_also(self, seat: Seat) -> str:
        bets = formatting.list_link("Their bets", Bet, seat)
        return formatting.listed([bets, formatting.list_link("Their ledger", LedgerEntry, seat)])


class BrowserAdmin(ActingAdmin[Browser]):
    heading = "Browsers"
    deeds = BROWSER_DEEDS
    ordering = ("-first_seen_at",)
    sortable_by = ()
    list_display = ("__str__", "known_as", "standing", "first_seen")
    fields = list_display[1:]
    list_filter = (filters.choice("standing", {"banned": ("Banned", Q(banned=True))}),)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Browser]:
        places = Prefetch("people__seats", Seat.objects.select_related("table"))
        return super().get_queryset(request).prefetch_related(places)

    def search(
        self, request: HttpRequest, rows: QuerySet[Browser], typed: str
    ) -> QuerySet[Browser]:
        return rows.filter(id__in=search.seats(typed).values("person__browsers"))

    def known_as(self, browser: Browser) -> str:
        places = [seat for person in browser.people.all() for seat in person.seats.all()]
        latest = sorted(places, key=lambda seat: -seat.id)[:PLACES_SHOWN]
        return formatting.listed(
            format_html("{} at {}", formatting.link(at), at.table) for at in latest
        )

    def standing(self, browser: Browser) -> str:
        return formatting.badge("Banned", "banker") if browser.banned else "Welcome"

    def first_seen(self, browser: Browser) -> str:
        return formatting.when(browser.first_seen_at)
