"""Rounds, bets, shoes, the ledger and the log: there to be read, never changed."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from table.admin import filters, formatting, remark_search, search
from table.admin.lists import RecordAdmin, Row
from table.models import Bet, LedgerEntry, Remark, Round, Seat, Shoe, Table
from table.wording.game import WAGER_NAMES
from table.wording.settings import SETTINGS

MATCHES_FOLLOWED = 100
CURRENT_ROUNDS = Table.objects.filter(closed_at=None).values("round")


def _newest(request: HttpRequest, matches: QuerySet[Any], what: str) -> list[int]:
    ids = list(matches.order_by("-id").values_list("id", flat=True)[: MATCHES_FOLLOWED + 1])
    if len(ids) > MATCHES_FOLLOWED:
        advice = "Search by a table's code, or start from its page, to reach older ones."
        messages.info(request, f"This covers the newest {MATCHES_FOLLOWED} {what} found. {advice}")
    return ids[:MATCHES_FOLLOWED]


class Columns:
    """Those that several lists have."""

    @admin.display(description="table")
    def at_table(self, row: Round | Shoe | LedgerEntry | Remark | Seat) -> str:
        return formatting.link(row.table)

    def person(self, row: Bet | LedgerEntry) -> str:
        return formatting.link(row.seat)

    @admin.display(description="coup")
    def in_coup(self, row: Bet | LedgerEntry) -> str:
        return formatting.link(row.round, formatting.coup_name(row.round))

    def time(self, row: LedgerEntry | Remark) -> str:
        return formatting.when(row.at)


class OfTables(Columns, RecordAdmin[Row]):
    def search(self, request: HttpRequest, rows: QuerySet[Row], typed: str) -> QuerySet[Row]:
        ids = _newest(request, search.venues(typed), "tables")
        return rows.filter(table__in=ids).order_by("-table_id", "-id")


class OfPeople(Columns, RecordAdmin[Row]):
    def search(self, request: HttpRequest, rows: QuerySet[Row], typed: str) -> QuerySet[Row]:
        ids = _newest(request, search.seats(typed), "people")
        return rows.filter(seat__in=ids).order_by("-seat_id", "-id")


class RoundAdmin(OfTables[Round]):
    heading = "Rounds"
    list_display = ("coup", "at_table", "player_hand", "banker_hand", "result", "settled")
    fields = (*list_display, "shoe_held_by", "player_cards_held_by", "see_also")
    list_select_related = ("table", "shoe")
    list_filter = (
        filters.within(Table, through="id"),
        filters.within(Shoe),
        filters.choice(
            "result",
            {
                **{side: (side.title(), Q(winner=side)) for side in ("player", "banker", "tie")},
                "open": ("In play", Q(id__in=CURRENT_ROUNDS, winner="")),
            },
        ),
    )

    def coup(self, round: Round) -> str:
        return formatting.coup_name(round)

    def player_hand(self, round: Round) -> str:
        return formatting.hand(round.hands.player)

    def banker_hand(self, round: Round) -> str:
        return formatting.hand(round.hands.banker)

    def result(self, round: Round) -> str:
        return formatting.outcome(round)

    def settled(self, round: Round) -> str:
        return formatting.when(round.settled_at)

    def shoe_held_by(self, round: Round) -> str:
        return formatting.link(round.holder)

    def player_cards_held_by(self, round: Round) -> str:
        return formatting.link(round.bettor)

    def see_also(self, round: Round) -> str:
        bets = formatting.list_link("Its bets", Bet, round)
        ledger = formatting.list_link("Its ledger", LedgerEntry, round)
        return formatting.listed([bets, ledger, formatting.link(round.shoe, "Its shoe")])


class BetAdmin(OfPeople[Bet]):
    heading = "Bets"
    list_display = ("bet_on", "person", "staked", "result", "in_coup", "table")
    fields = list_display
    list_select_related = ("seat__table", "round__shoe")
    list_filter = (
        filters.within(Table, through="round__id"),
        filters.within(Round),
        filters.within(Seat),
        filters.choice(
            "result",
            {
                "won": ("Won", Q(net__gt=0)),
                "lost": ("Lost", Q(net__lt=0)),
                "returned": ("Stake returned", Q(net=0)),
                "open": ("On the felt", Q(round__in=CURRENT_ROUNDS, net=None)),
            },
        ),
        filters.equal("wager", WAGER_NAMES),
    )

    def get_ordering(self, request: HttpRequest) -> Any:
        return ("-round_id", "-seat_id", "-wager") if request.GET.get("table") else self.ordering

    def bet_on(self, bet: Bet) -> str:
        return formatting.badge(str(WAGER_NAMES[bet.wager]), bet.wager)

    @admin.display(description="stake")
    def staked(self, bet: Bet) -> str:
        return formatting.chips(bet.stake)

    def result(self, bet: Bet) -> str:
        if bet.net is None:
            return "On the felt"
        return formatting.gain(bet.net) if bet.net else "Stake returned"

    def table(self, bet: Bet) -> str:
        return formatting.link(bet.seat.table)


class ShoeAdmin(OfTables[Shoe]):
    heading = "Shoes"
    list_display = ("__str__", "at_table", "decks", "opened", "ended", "see_also")
    fields = (*list_display[1:], "pays", "commitment", "cut", "salt", "cut_by", "secret")
    list_select_related = ("table",)
    list_filter = (
        filters.within(Table, through="id"),
        filters.choice(
            "state",
            {"live": ("In play", Q(ended_at=None)), "ended": ("Ended", ~Q(ended_at=None))},
        ),
    )

    def opened(self, shoe: Shoe) -> str:
        return formatting.when(shoe.opened_at)

    def ended(self, shoe: Shoe) -> str:
        return formatting.when(shoe.ended_at)

    def pays(self, shoe: Shoe) -> str:
        banker, tie = (
            SETTINGS[name].options[getattr(shoe, name)] for name in ("banker_pays", "tie_pays")
        )
        return f"Banker: {banker.lower()}. Tie: {tie}."

    def cut_by(self, shoe: Shoe) -> str:
        return "The croupier" if shoe.cut and not shoe.cutter else formatting.link(shoe.cutter)

    def secret(self, shoe: Shoe) -> str:
        return shoe.published_secret or "Sealed until the shoe ends."

    def see_also(self, shoe: Shoe) -> str:
        return formatting.list_link("Its rounds", Round, shoe)


class LedgerAdmin(OfPeople[LedgerEntry]):
    heading = "Ledger"
    list_display = ("kind", "person", "change", "chips_after", "in_coup", "at_table", "time")
    fields = list_display
    list_select_related = ("table", "seat", "round__shoe")
    list_filter = (
        filters.within(Table),
        filters.within(Round),
        filters.within(Seat),
        filters.equal("kind", {kind.value: kind.label for kind in LedgerEntry.Kind}),
    )

    def get_ordering(self, request: HttpRequest) -> Any:
        return ("-round_id", "-id") if request.GET.get("seat") else self.ordering

    def change(self, entry: LedgerEntry) -> str:
        return formatting.gain(entry.amount)

    def chips_after(self, entry: LedgerEntry) -> str:
        return formatting.chips(entry.balance)


class RemarkAdmin(Columns, RecordAdmin[Remark]):
    heading = "Acts and talk"
    search_help_text = "Any words of a line, names included, or a table's code or link."
    list_display = fields = ("time", "what", "done_by", "at_table")
    list_select_related = ("table", "by", "who")
    ordering = ["-at", "-id"]
    list_filter = (
        filters.within(Table, through="id"),
        filters.choice(
            "kind",
            {
                "act": ("Acts", Q(kind="notice")),
                "operator": ("Operators' acts", ~Q(operator="")),
                "talk": ("Table talk", ~Q(kind="notice")),
            },
        ),
    )

    def get_ordering(self, request: HttpRequest) -> Any:
        return ("-id",) if request.GET.get("table") else self.ordering

    def search(self, request: HttpRequest, rows: QuerySet[Remark], typed: str) -> QuerySet[Remark]:
        return remark_search.matching(rows, typed)

    def what(self, remark: Remark) -> str:
        if not remark.words:
            return formatting.badge(remark_search.ERASED)
        return remark.words if remark.kind == "notice" else format_html("<q>{}</q>", remark.words)

    @admin.display(description="by")
    def done_by(self, remark: Remark) -> str:
        if remark.operator:
            return formatting.listed([remark.operator, formatting.badge(remark_search.OPERATOR)])
        return formatting.link(remark.by) if remark.by else remark_search.THE_HOUSE


class LogEntryAdmin(RecordAdmin[LogEntry]):
    """Acts that outlive any table: opening and deleting one, bans, and changes to users."""

    heading = "Log entries"
    list_display = fields = ("action_time", "user", "__str__")
    list_select_related = ("user",)
    search_fields = []
