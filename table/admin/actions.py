"""What Django's actions lack: asking first, a report for each row, and buttons on a row's page."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import ValidationError
from django.db import OperationalError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from table.admin.forms import ActionForm
from table.admin.lists import ReadOnlyAdmin, Row
from table.play import play
from table.ritual.commands import Command, Operator
from table.ritual.refusal import Refusal
from table.ritual.state import State
from table.wording import say

REFUSALS_SHOWN = 10


@dataclass(frozen=True)
class ActionRequest:
    """Who asks, and what they filled in."""

    request: HttpRequest
    chosen: dict[str, Any]

    @property
    def operator(self) -> Operator:
        return Operator(self.request.user.get_username())

    def play(self, table: int, command: Command) -> State:
        return play(table, self.operator, command)


@dataclass(frozen=True)
class EachRow:
    """Makes an action of a method that acts on one row. With a `warning`, it asks first."""

    warning: object = ""
    form: type[ActionForm] = ActionForm
    # What must not have changed since they were asked, so that they get what they agreed to.
    moment: Callable[[Any], object] = lambda row: ""
    grave: bool = False
    most: int = 200

    do_not_call_in_templates = True

    def __call__(self, method: Callable[[Any, Any, ActionRequest], None]) -> Any:
        @wraps(method)
        def action(admin: ActionAdmin[Any], request: HttpRequest, chosen: QuerySet[Any]) -> Any:
            rows, back = list(chosen[: self.most + 1]), request.POST.get("back", "")
            if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
                back = request.get_full_path()
            if not 0 < len(rows) <= self.most:
                too_many = _("Choose at most {count} for this.").format(count=self.most)
                messages.error(request, too_many if rows else _("That no longer exists."))
                return redirect(back)
            answered = "sure" in request.POST or not self.warning
            form = self.form(request.POST if answered else None, rows[0])
            if not form.is_valid():
                return admin.ask(request, action, rows, form, back)
            asked = ActionRequest(request, form.cleaned_data)
            faults = [(row, self._attempt(method, admin, row, asked)) for row in rows]
            refusals = [f"{admin.describe(row)}: {fault}" for row, fault in faults if fault]
            _report(request, vars(action)["short_description"], len(rows), refusals)
            return redirect(back)

        vars(action)["terms"] = self
        return action

    def _attempt(self, method: Any, admin: object, row: Any, asked: ActionRequest) -> str | None:
        """Why it was not done, if it was not."""
        if asked.request.POST.get(f"moment-{row.pk}", "") != str(self.moment(row)):
            return _(
                "This changed while you were being asked, so nothing was done. Have another look."
            )
        try:
            method(admin, row, asked)
        except Refusal as refusal:
            return say(refusal.why)
        except OperationalError:
            return _("The database is busy or out of reach. Try again in a moment.")
        return None


def _report(request: HttpRequest, action: str, total: int, refusals: list[str]) -> None:
    if done := total - len(refusals):
        said = _("{action}: done for {done} of {total}.") if total > 1 else _("{action}: done.")
        messages.success(request, said.format(action=action, done=done, total=total))
    for refusal in refusals[:REFUSALS_SHOWN]:
        messages.error(request, refusal)
    if count := len(refusals[REFUSALS_SHOWN:]):
        said = ngettext("{count} more was refused.", "{count} more were refused.", count)
        messages.error(request, said.format(count=count))


class ActionAdmin(ReadOnlyAdmin[Row]):
    nouns: tuple[Any, Any]  # For Django's own sentences. In `Meta` they would need a migration.

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.opts.verbose_name, self.opts.verbose_name_plural = self.nouns

    def describe(self, row: Row) -> str:
        return str(row)

    def offered(self, row: Row) -> Container[str]:
        """The actions that have a button on this row's page."""
        raise NotImplementedError

    def about(self, request: HttpRequest, row: Row) -> dict[str, Any]:
        offered, allowed = self.offered(row), self.get_actions(request)
        buttons = {name: vars(allowed[name][0]) for name in allowed if name in offered}
        return super().about(request, row) | {"buttons": buttons}

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Django would hand the ticked ids to the database unchecked."""
        try:
            for id in request.POST.getlist(ACTION_CHECKBOX_NAME):
                self.opts.pk.clean(id if id.isprintable() else "", None)
        except ValidationError:
            messages.error(request, _("That no longer exists."))
            return None
        return super().response_action(request, *args, **kwargs)

    def ask(
        self, request: HttpRequest, action: Any, rows: list[Row], form: ActionForm, back: str
    ) -> HttpResponse:
        named = [(row.pk, self.describe(row), str(action.terms.moment(row))) for row in rows]
        context = {"title": action.short_description, "name": action.__name__, "back": back}
        context |= {"terms": action.terms, "rows": named, "form": form}
        return self.page(request, "admin/ask.html", context)
