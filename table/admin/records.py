"""Rounds, bets, shoes, the ledger and the log: there to be read, never changed."""

from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from table.admin import filters, formatting, remark_search, search
from table.admin.formatting import badge, chips, column, gain, hand, link, list_link, listed, when
from table.admin.lists import RecordAdmin, Row
from table.models import Bet, LedgerEntry, Remark, Round, Seat, Shoe, Table
from table.wording.game import WAGER_NAMES
from table.wording.settings import SETTINGS

MOST_FOLLOWED = 100
CURRENT_ROUNDS = Table.objects.filter(closed_at=None).values("round")
SECRET_ROUNDS = Round.objects.filter(id__in=CURRENT_ROUNDS, step="betting", limits__secret=True)


class OfThoseFound(RecordAdmin[Row]):
    """A search finds tables or people, and lists what belongs to the newest of those."""

    belongs_to = "table"

    person = column(_("person"), "seat", link)
    in_coup = column(_("coup"), "round", formatting.coup_link)

    def search(self, request: HttpRequest, rows: QuerySet[Row], typed: str) -> QuerySet[Row]:
        hits, cut_short = {
            "table": (search.venues(typed), _("This covers the newest {count} tables found.")),
            "seat": (search.seats(typed), _("This covers the newest {count} people found.")),
        }[self.belongs_to]
        ids = list(hits.order_by("-id").values_list("id", flat=True)[: MOST_FOLLOWED + 1])
        if len(ids) > MOST_FOLLOWED:
            advice = _("Search by a table's code, or start from its page, to reach older ones.")
            messages.info(request, f"{cut_short.format(count=MOST_FOLLOWED)} {advice}")
        found = rows.filter(**{f"{self.belongs_to}__in": ids[:MOST_FOLLOWED]})
        return found.order_by(f"-{self.belongs_to}_id", "-id")


@admin.register(Round)
class RoundAdmin(OfThoseFound[Round]):
    heading = _("Rounds")
    list_display = ("coup", "at_table", "player_hand", "banker_hand", "result", "settled")
    fields = (
        *list_display,
        "shoe_held_by",
        "player_cards_held_by",
        "banker_cards_held_by",
        "see_also",
    )
    list_select_related = ("table", "shoe")
    list_filter = (
        filters.within(Table, through="id"),
        filters.within(Shoe),
        filters.choice(
            "result",
            **{side: (WAGER_NAMES[side], Q(winner=side)) for side in ("player", "banker", "tie")},
            open=(_("In play"), Q(id__in=CURRENT_ROUNDS, winner="")),
        ),
    )

    coup = column(_("coup"), "", formatting.coup_name)
    player_hand = column(_("player hand"), "hands.player", hand)
    banker_hand = column(_("banker hand"), "hands.banker", hand)
    result = column(_("result"), "", formatting.outcome)
    settled = column(_("settled"), "settled_at", when)
    shoe_held_by = column(_("shoe held by"), "holder", link)
    player_cards_held_by = column(_("player cards held by"), "bettor", link)
    banker_cards_held_by = column(_("banker cards held by"), "banker_squeezer", link)

    @admin.display(description=_("see also"))
    def see_also(self, round: Round) -> str:
        bets = list_link(_("Its bets"), Bet, round)
        ledger = list_link(_("Its ledger"), LedgerEntry, round)
        return listed([bets, ledger, link(round.shoe, _("Its shoe"))])


@admin.register(Bet)
class BetAdmin(OfThoseFound[Bet]):
    """A bet has no page and shows no id, because the gaps between ids would count secret bets."""

    heading = _("Bets")
    belongs_to = "seat"
    list_display = ("bet_on", "person", "staked", "result", "in_coup", "at_table")
    list_display_links = None
    list_select_related = ("seat__table", "round__shoe")
    ordering_within = {"table": ("-round_id", "-seat_id", "-wager")}
    list_filter = (
        filters.within(Table, through="round__id"),
        filters.within(Round),
        filters.within(Seat),
        filters.choice(
            "result",
            won=(_("Won"), Q(net__gt=0)),
            lost=(_("Lost"), Q(net__lt=0)),
            returned=(_("Stake returned"), Q(net=0)),
            open=(_("On the felt"), Q(round__in=CURRENT_ROUNDS, net=None)),
        ),
        filters.equal("wager", WAGER_NAMES),
    )

    bet_on = column(_("bet on"), "wager", formatting.wager)
    staked = column(_("stake"), "stake", chips)
    at_table = column(_("table"), "seat.table", link)

    @admin.display(description=_("result"))
    def result(self, bet: Bet) -> object:
        if bet.net is None:
            return _("On the felt")
        return gain(bet.net) if bet.net else _("Stake returned")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Bet]:
        return super().get_queryset(request).exclude(round__in=SECRET_ROUNDS)

    def get_object(self, request: HttpRequest, object_id: str, from_field: object = None) -> None:
        return None


@admin.register(Shoe)
class ShoeAdmin(OfThoseFound[Shoe]):
    heading = _("Shoes")
    list_display = ("called", "at_table", "size", "opened", "ended", "see_also")
    fields = (*list_display[1:], "pays", "committed", "cut_at", "salted", "cut_by", "secret")
    list_select_related = ("table",)
    list_filter = (
        filters.within(Table, through="id"),
        filters.choice(
            "state", live=(_("In play"), Q(ended_at=None)), ended=(_("Ended"), ~Q(ended_at=None))
        ),
    )

    called = column(_("shoe"), "")
    size = column(_("decks"), "decks")
    opened = column(_("opened"), "opened_at", when)
    ended = column(_("ended"), "ended_at", when)
    committed = column(_("commitment"), "commitment")
    cut_at = column(_("cut"), "cut")
    salted = column(_("salt"), "salt")
    see_also = column(_("see also"), "", lambda shoe: list_link(_("Its rounds"), Round, shoe))

    @admin.display(description=_("pays"))
    def pays(self, shoe: Shoe) -> str:
        banker = SETTINGS["banker_pays"].options[shoe.banker_pays].lower()
        tie = SETTINGS["tie_pays"].options[shoe.tie_pays]
        return _("Banker: {banker}. Tie: {tie}.").format(banker=banker, tie=tie)

    @admin.display(description=_("cut by"))
    def cut_by(self, shoe: Shoe) -> object:
        nobody = _("The croupier") if shoe.cut else formatting.NOTHING
        return link(shoe.cutter) if shoe.cutter else nobody

    @admin.display(description=_("secret"))
    def secret(self, shoe: Shoe) -> object:
        return shoe.published_secret or _("Sealed until the shoe ends.")


@admin.register(LedgerEntry)
class LedgerAdmin(OfThoseFound[LedgerEntry]):
    heading = _("Ledger")
    belongs_to = "seat"
    list_display = ("entry", "person", "change", "chips_after", "in_coup", "at_table", "time")
    fields = list_display
    list_select_related = ("table", "seat", "round__shoe")
    ordering_within = {"seat": ("-round_id", "-id")}
    list_filter = (
        filters.within(Table),
        filters.within(Round),
        filters.within(Seat),
        filters.equal("kind", dict(LedgerEntry.Kind.choices)),
    )

    entry = column(_("kind"), "")
    change = column(_("change"), "amount", gain)
    chips_after = column(_("chips after"), "balance", chips)
    time = column(_("time"), "at", when)


@admin.register(Remark)
class RemarkAdmin(RecordAdmin[Remark]):
    heading = _("Acts and talk")
    search_help_text = _("Any words of a line, names included, or a table's code or link.")
    list_display = fields = ("time", "what", "done_by", "at_table")
    list_select_related = ("table", "by", "who")
    ordering = ["-at", "-id"]
    ordering_within = {"table": ("-id",)}
    list_filter = (
        filters.within(Table, through="id"),
        filters.choice(
            "kind",
            act=(_("Acts"), Q(kind="notice")),
            operator=(_("Operators' acts"), ~Q(operator="")),
            talk=(_("Table talk"), ~Q(kind="notice")),
        ),
    )

    time = column(_("time"), "at", when)

    @admin.display(description=_("what"))
    def what(self, remark: Remark) -> str:
        if not remark.words:
            return badge(remark_search.ERASED)
        return remark.words if remark.kind == "notice" else format_html("<q>{}</q>", remark.words)

    @admin.display(description=_("by"))
    def done_by(self, remark: Remark) -> object:
        if remark.operator:
            return listed([remark.operator, badge(remark_search.OPERATOR)])
        return link(remark.by) if remark.by else remark_search.THE_HOUSE

    def search(self, request: HttpRequest, rows: QuerySet[Remark], typed: str) -> QuerySet[Remark]:
        return remark_search.matching(rows, typed)


@admin.register(LogEntry)
class LogEntryAdmin(RecordAdmin[LogEntry]):
    """Acts that outlive any table: opening and deleting one, bans, and changes to users."""

    heading = _("Log entries")
    list_display = fields = ("action_time", "user", "__str__")
    list_select_related = ("user",)
    search_fields = []
