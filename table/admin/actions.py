"""An operator's act, done the same way from a list's action menu and from a page's button."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import LogEntry
from django.core.exceptions import ValidationError
from django.db import OperationalError
from django.db.models import Model, QuerySet
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.http import url_has_allowed_host_and_scheme

from table.admin.forms import PlainForm
from table.admin.lists import ReadOnlyAdmin, Row
from table.play import play
from table.ritual.commands import Command, Operator
from table.ritual.refusal import Refusal
from table.ritual.state import State
from table.wording import say

MOST_AT_ONCE = 200
REFUSALS_SHOWN = 10
GONE = "That no longer exists."


@dataclass(frozen=True)
class ActionRequest:
    """Who asks, and what they filled in."""

    request: HttpRequest
    chosen: dict[str, Any]

    def play(self, table: int, command: Command) -> State:
        return play(table, Operator(self.request.user.get_username()), command)

    def log(self, row: Model, flag: int, message: str = "") -> None:
        """Django's log outlasts a table. Never give it a seat: a name there could not be erased."""
        user: Any = self.request.user.pk
        rows: Any = [row]
        LogEntry.objects.log_actions(user, rows, flag, message)


@dataclass(frozen=True)
class Deed(Generic[Row]):
    name: str
    label: str
    run: Callable[[Row, ActionRequest], object]
    offered: Callable[[Row], object] = lambda row: True
    warning: str = ""  # With one, the operator is asked first.
    form: Callable[[Any, list[Row]], Form] = lambda data, rows: PlainForm(data)
    # What must not have changed since they were asked, so that they get what they agreed to.
    moment: Callable[[Row], object] = lambda row: ""
    permission: str = ""  # Without one, that of changing the row.
    grave: bool = False
    most: int = MOST_AT_ONCE


class ActingAdmin(ReadOnlyAdmin[Row]):
    deeds: tuple[Deed[Row], ...]

    def describe(self, row: Row) -> str:
        return str(row)

    def deeds_for(self, request: HttpRequest, row: Row | None = None) -> list[Deed[Row]]:
        change = f"change_{self.opts.model_name}"
        return [
            deed
            for deed in self.deeds
            if request.user.has_perm(f"table.{deed.permission or change}")
            and (row is None or deed.offered(row))
        ]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {
            deed.name: (partial(ActingAdmin.act, deed=deed), deed.name, deed.label)
            for deed in self.deeds_for(request)
        }

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["deeds"] = self.deeds_for(request, context["original"])
        return super().render_change_form(request, context, *args, **kwargs)

    def response_action(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse | None:
        """Django would hand the ticked ids to the database unchecked."""
        try:
            for id in request.POST.getlist(ACTION_CHECKBOX_NAME):
                self.opts.pk.clean(id if id.isprintable() else "", None)
        except ValidationError:
            messages.error(request, GONE)
            return None
        return super().response_action(request, *args, **kwargs)

    def act(self, request: HttpRequest, chosen: QuerySet[Row], deed: Deed[Row]) -> HttpResponse:
        rows, back = list(chosen[: deed.most + 1]), request.POST.get("back", "")
        if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
            back = request.get_full_path()
        if not 0 < len(rows) <= deed.most:
            fault = f"Choose at most {deed.most} for this." if rows else GONE
            messages.error(request, fault)
            return redirect(back)
        form = deed.form(request.POST if "sure" in request.POST or not deed.warning else None, rows)
        if not form.is_valid():
            return self.ask(request, deed, rows, form, back)
        refusals = [
            f"{self.describe(row)}: {reason}"
            for row in rows
            if (reason := _refusal(deed, row, ActionRequest(request, form.cleaned_data)))
        ]
        if done := len(rows) - len(refusals):
            extent = f" for {done} of {len(rows)}" if len(rows) > 1 else ""
            messages.success(request, f"{deed.label}: done{extent}.")
        for refusal in refusals[:REFUSALS_SHOWN]:
            messages.error(request, refusal)
        if unshown := len(refusals[REFUSALS_SHOWN:]):
            messages.error(request, f"{unshown} more were refused.")
        return redirect(back)

    def ask(
        self, request: HttpRequest, deed: Deed[Row], rows: list[Row], form: Form, back: str
    ) -> HttpResponse:
        named = [(row.pk, self.describe(row), str(deed.moment(row))) for row in rows]
        context = {"title": deed.label, "deed": deed, "rows": named, "form": form, "back": back}
        context |= self.surroundings(request)
        return TemplateResponse(request, "admin/ask.html", context)


def _refusal(deed: Deed[Row], row: Row, order: ActionRequest) -> str | None:
    if order.request.POST.get(f"moment-{row.pk}", "") != str(deed.moment(row)):
        return "This changed while you were being asked, so nothing was done. Have another look."
    try:
        deed.run(row, order)
    except Refusal as refusal:
        return say(refusal.why)
    except OperationalError:
        return "The database is busy or out of reach. Try again in a moment."
    return None
