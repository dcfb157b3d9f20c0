"""Tables: their list, and the page from which the operator runs one."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION
from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet
from django.db.models.lookups import Exact
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse

from table.access.codes import show_code
from table.access.sharing import table_link
from table.admin import filters, formatting, search
from table.admin.actions import ActingAdmin, ActionRequest
from table.admin.dashboard import with_company
from table.admin.forms import PlainForm, SettingsForm
from table.admin.table_actions import DELETE, TABLE_DEEDS
from table.models import Bet, LedgerEntry, Remark, Round, Seat, Shoe, Table
from table.play import catch_up, open_table
from table.records.terms import limits_in_force, limits_to_come
from table.ritual.commands import Configure
from table.ritual.refusal import Refusal
from table.ritual.settings import Limits
from table.rules.chips import format_chips
from table.wording import say
from table.wording.settings import SETTINGS

PEOPLE_SHOWN = 30
ACTS_SHOWN = 8
RECORDS = (Seat, Round, Bet, Shoe, LedgerEntry, Remark)


def _span(limits: Limits) -> str:
    return f"{format_chips(limits.min_bet)} to {format_chips(limits.max_bet)}"


class TableAdmin(ActingAdmin[Table]):
    heading = "Tables"
    deeds = TABLE_DEEDS
    ordering = ("-active_at",)
    search_help_text = "A table's name, code or link, or the name of someone who played there."
    list_display = ("name", "shown_code", "progress", "seated", "limits", "last_active")
    list_filter = (
        filters.choice(
            "state",
            {
                "open": ("Open", Q(closed_at=None)),
                "paused": ("Paused", ~Q(paused_by="")),
                "locked": ("Locked", Q(locked=True, closed_at=None)),
                "closed": ("Closed", ~Q(closed_at=None)),
            },
        ),
        filters.equal("pace", SETTINGS["pace"].options),
    )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("table.add_table")

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return request.user.has_perm("table.change_table")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return with_company(super().get_queryset(request))

    def search(self, request: HttpRequest, rows: QuerySet[Table], typed: str) -> QuerySet[Table]:
        return rows.filter(id__in=search.venues(typed))

    def describe(self, row: Table) -> str:
        return f"{row} ({show_code(row.code)})"

    @admin.display(description="code")
    def shown_code(self, table: Table) -> str:
        return show_code(table.code)

    def progress(self, table: Table) -> str:
        return formatting.progress(table)

    def seated(self, table: Table) -> str:
        return ", ".join(seat.name for seat in vars(table)["company"]) or "Nobody"

    def limits(self, table: Table) -> str:
        now, coming = _span(limits_in_force(table)), limits_to_come(table)
        if coming and _span(coming) != now:
            return f"{now} ({_span(coming)} from the next coup)"
        return now

    @admin.display(ordering="active_at")
    def last_active(self, table: Table) -> str:
        return formatting.when(table.active_at)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        """In place of Django's, which would save the row behind the players' backs."""
        posted = request.method == "POST"
        may_save = (self.has_change_permission if object_id else self.has_add_permission)(request)
        if not may_save and (posted or not object_id or not self.has_view_permission(request)):
            raise PermissionDenied
        table = self.get_object(request, object_id) if object_id else None
        if object_id and table is None:
            return self._missing(request)
        if table:
            catch_up(table)
        form = SettingsForm(request.POST if posted else None, table)
        if form.is_valid():
            try:
                return redirect("admin:table_table_change", self._save(request, table, form))
            except Refusal as refusal:
                form.add_error(None, say(refusal.why))
        editable = may_save and not (table and table.closed_at)
        context = {"title": str(table or "Open a table"), "form": form, "editable": editable}
        context |= self.surroundings(request)
        context |= self._about(request, table) if table else {}
        return TemplateResponse(request, "admin/table.html", context)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """In place of Django's, which would list every bet first."""
        if DELETE not in self.deeds_for(request) or not self.has_view_permission(request):
            raise PermissionDenied
        if (table := self.get_object(request, object_id)) is None:
            return self._missing(request)
        tables = reverse("admin:table_table_changelist")
        return self.ask(request, DELETE, [table], PlainForm(), back=tables)

    def _missing(self, request: HttpRequest) -> HttpResponse:
        messages.warning(request, "There is no such table. Perhaps it was deleted.")
        return redirect("admin:table_table_changelist")

    def _save(self, request: HttpRequest, table: Table | None, form: SettingsForm) -> int:
        order = ActionRequest(request, form.changes())
        if table:
            order.play(table.id, Configure(**order.chosen))
            messages.success(request, "Saved." if order.chosen else "Nothing was changed.")
            return table.id
        id = open_table(**order.chosen).id
        order.log(Table.objects.get(id=id), ADDITION)
        messages.success(request, "The table is open. The first person to sit down will host it.")
        return id

    def _about(self, request: HttpRequest, table: Table) -> dict[str, Any]:
        lists: dict[Any, Any] = {model: self.admin_site.get_model_admin(model) for model in RECORDS}
        readable = [model for model in RECORDS if lists[model].has_view_permission(request)]
        known = table.seats.filter(former=False).prefetch_related("person__browsers")
        people = known.order_by("-seated", Exact(F("number"), 0), "number", "id")
        acts = table.remarks.filter(kind="notice").select_related("by", "who").order_by("-id")
        return {
            "original": table,
            "deeds": self.deeds_for(request, table),
            "progress": formatting.progress(table),
            "code": show_code(table.code),
            "join_link": table_link(request, table.code),
            "records": [
                formatting.list_link(lists[model].heading, model, table) for model in readable
            ],
            "people": [
                (formatting.link(seat), formatting.standing(seat), formatting.chips(seat.chips))
                for seat in people[:PEOPLE_SHOWN]
            ],
            "acts": acts[:ACTS_SHOWN] if Remark in readable else (),
        }
