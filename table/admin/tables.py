"""Tables: their list, and the page from which the operator runs one."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import F, Prefetch, Q, QuerySet
from django.db.models.lookups import Exact
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from table.access.codes import show_code
from table.access.sharing import table_link
from table.admin import filters, formatting, search
from table.admin.actions import ActionRequest
from table.admin.dashboard import with_company
from table.admin.formatting import chips, column, link, list_link, standing, when
from table.admin.forms import SettingsForm
from table.admin.table_actions import TableActions
from table.models import Bet, Club, LedgerEntry, Remark, Round, Seat, Shoe, Table
from table.play import catch_up, open_table
from table.records.terms import limits_in_force, limits_to_come
from table.ritual.commands import Configure
from table.ritual.refusal import Refusal
from table.ritual.settings import Terms
from table.ritual.standings import standings
from table.rules.chips import format_chips
from table.wording import say
from table.wording.settings import SETTINGS

PEOPLE_SHOWN = 30
ACTS_SHOWN = 8
RECORDS = (Seat, Round, Bet, Shoe, LedgerEntry, Remark)
FINISHERS = Seat.objects.filter(bought_in__gt=0, table__played__gt=0).exclude(
    table__finished_at=None
)


def _span(limits: Terms) -> str:
    least, most = format_chips(limits.min_bet), format_chips(limits.max_bet)
    said = _("{least} or more") if limits.secret else _("{least} to {most}")
    return said.format(least=least, most=most)


def _winners(table: Any) -> list[Seat]:
    """Of a table from the list's query, which brings its `finishers`."""
    places = standings(table.finishers, match=table.match_coups > 0)
    first = {each.seat for each in places if each.place == 1}
    return [seat for seat in table.finishers if seat.key in first]


@admin.register(Table)
class TableAdmin(TableActions):
    heading = _("Tables")
    nouns = (_("table"), _("tables"))
    ordering = ("-active_at",)
    search_help_text = _("A table's name, code or link, or the name of someone who played there.")
    list_display = ("called", "shown_code", "progress", "seated", "limits", "won_by", "last_active")
    list_filter = (
        filters.within(Club),
        filters.choice(
            "state",
            open=(_("Open"), Q(closed_at=None)),
            paused=(_("Paused"), ~Q(paused_by="")),
            locked=(_("Locked"), Q(locked=True, closed_at=None)),
            finished=(_("At the podium"), Q(finished_at__isnull=False, closed_at=None)),
            closed=(_("Closed"), ~Q(closed_at=None)),
        ),
        filters.choice(
            "game",
            match=(_("Match"), Q(match_coups__gt=0)),
            open=(_("Open-ended"), Q(match_coups=0)),
            solo=(_("Play now"), Q(solo=True)),
        ),
        filters.equal("pace", SETTINGS["pace"].options),
    )

    called = column(_("name"), "name", ordering="name")
    shown_code = column(_("code"), "code", show_code)
    progress = column(_("progress"), "", formatting.progress)
    seated = column(
        _("seated"), "", lambda table: ", ".join(map(str, table.company)) or _("Nobody")
    )
    won_by = column(_("won by"), "", lambda table: formatting.names(_winners(table)))
    last_active = column(_("last active"), "active_at", when, ordering="active_at")

    @admin.display(description=_("limits"))
    def limits(self, table: Table) -> str:
        now, coming = _span(limits_in_force(table)), limits_to_come(table)
        if coming and _span(coming) != now:
            return _("{now} ({later} from the next coup)").format(now=now, later=_span(coming))
        return now

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("table.add_table")

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return request.user.has_perm("table.change_table")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        finishers = Prefetch("seats", FINISHERS.order_by("id"), "finishers")
        return with_company(super().get_queryset(request)).prefetch_related(finishers)

    def search(self, request: HttpRequest, rows: QuerySet[Table], typed: str) -> QuerySet[Table]:
        return rows.filter(id__in=search.venues(typed))

    def describe(self, row: Table) -> str:
        return f"{row} ({show_code(row.code)})"

    def changeform_view(
        self, request: HttpRequest, object_id: Any = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """In place of Django's, which would save the row behind the players' backs."""
        posted = request.method == "POST"
        may_save = (self.has_change_permission if object_id else self.has_add_permission)(request)
        if not may_save and (posted or not object_id or not self.has_view_permission(request)):
            raise PermissionDenied
        table = self.get_object(request, object_id) if object_id else None
        if object_id and table is None:
            return self.missing(request)
        if table:
            catch_up(table)
        form = SettingsForm(request.POST if posted else None, table)
        if form.is_valid():
            try:
                return redirect("admin:table_table_change", self._save(request, table, form))
            except Refusal as refusal:
                form.add_error(None, say(refusal.why))
        editable = may_save and not (table and table.finished_at)
        context = self.about(request, table) if table else {"title": _("Open a table")}
        return self.page(
            request, "admin/table.html", context | {"form": form, "editable": editable}
        )

    def _save(self, request: HttpRequest, table: Table | None, form: SettingsForm) -> int:
        chosen = form.changes()
        if table:
            ActionRequest(request, chosen).play(table.id, Configure(**chosen))
            said = _("Saved.") if chosen else _("Nothing was changed.")
        else:
            table = Table.objects.get(id=open_table(**chosen).id)
            self.log_addition(request, table, "")
            said = _("The table is open. The first person to sit down will host it.")
        messages.success(request, str(said))
        return table.id

    def about(self, request: HttpRequest, row: Table) -> dict[str, Any]:
        lists: dict[Any, Any] = {model: self.admin_site.get_model_admin(model) for model in RECORDS}
        readable = [model for model in RECORDS if lists[model].has_view_permission(request)]
        known = row.seats.filter(former=False).prefetch_related("person__browsers")
        people = known.order_by("-seated", Exact(F("number"), 0), "number", "id")[:PEOPLE_SHOWN]
        acts = row.remarks.filter(kind="notice").select_related("by", "who").order_by("-id")
        return super().about(request, row) | {
            "progress": formatting.progress(row),
            "winners": _winners(row) and formatting.names(_winners(row)),
            "club": row.club and link(row.club),
            "code": show_code(row.code),
            "join_link": table_link(request, row.code),
            "records": [list_link(lists[model].heading, model, row) for model in readable],
            "people": [(link(seat), standing(seat), chips(seat.chips)) for seat in people],
            "acts": acts[:ACTS_SHOWN] if Remark in readable else (),
        }
