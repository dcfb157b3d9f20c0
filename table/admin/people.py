"""People: each one's place at a table, and the browser that ties their places together."""

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from table.admin import filters, search, show
from table.admin.deeds import ActingAdmin
from table.admin.people_deeds import PLAYER_DEEDS, SEAT_DEEDS
from table.admin.records import Columns
from table.models import Bet, LedgerEntry, Player, Seat, Table

PLACES_SHOWN = 20


class SeatAdmin(Columns, ActingAdmin[Seat]):
    heading = "People"
    deeds = SEAT_DEEDS
    ordering = ("-id",)
    list_display = ("name", "at_table", "standing", "holds", "up_or_down")
    fields = (*list_display[1:], "browser", "see_also")
    list_filter = (
        filters.within(Table),
        filters.choice(
            "standing",
            {
                "seated": ("Seated now", Q(seated=True, table__closed_at=None)),
                "muted": ("Muted", Q(muted=True)),
                "removed": ("Removed", Q(removed=True)),
                "banned": ("Banned", Q(player__in=Player.objects.filter(banned=True))),
                "bot": ("Practice players", ~Q(bot="")),
            },
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return super().get_queryset(request).select_related("table", "player")

    def search(self, request: HttpRequest, rows: QuerySet[Seat], typed: str) -> QuerySet[Seat]:
        return rows & search.seats(typed)

    def describe(self, row: Seat) -> str:
        return f"{row} at {row.table}"

    def standing(self, seat: Seat) -> str:
        return show.standing(seat)

    @admin.display(description="chips")
    def holds(self, seat: Seat) -> str:
        return show.chips(seat.chips)

    def up_or_down(self, seat: Seat) -> str:
        return show.gain(seat.chips - seat.bought_in)

    def browser(self, seat: Seat) -> str:
        return show.link(seat.player)

    def see_also(self, seat: Seat) -> str:
        bets = show.list_link("Their bets", Bet, seat)
        return show.listed([bets, show.list_link("Their ledger", LedgerEntry, seat)])


class PlayerAdmin(ActingAdmin[Player]):
    heading = "Browsers"
    deeds = PLAYER_DEEDS
    ordering = ("-first_seen_at",)
    sortable_by = ()
    list_display = ("__str__", "known_as", "standing", "first_seen")
    fields = list_display[1:]
    list_filter = (filters.choice("standing", {"banned": ("Banned", Q(banned=True))}),)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        latest = Seat.objects.select_related("table").order_by("-id")[:PLACES_SHOWN]
        return super().get_queryset(request).prefetch_related(Prefetch("seats", latest, "places"))

    def search(self, request: HttpRequest, rows: QuerySet[Player], typed: str) -> QuerySet[Player]:
        return rows.filter(id__in=search.seats(typed).values("player"))

    def known_as(self, player: Player) -> str:
        places: list[Seat] = vars(player)["places"]
        return show.listed(format_html("{} at {}", show.link(at), at.table) for at in places)

    def standing(self, player: Player) -> str:
        return show.badge("Banned", "banker") if player.banned else "Welcome"

    def first_seen(self, player: Player) -> str:
        return show.when(player.first_seen_at)
