"""Deleting a row through its own `delete` action. Django's way would list every bet first."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from table.admin.actions import ActionAdmin
from table.admin.forms import ActionForm
from table.admin.lists import Row


class DeletingAdmin(ActionAdmin[Row]):
    delete: Any

    def has_delete_row_permission(self, request: HttpRequest) -> bool:
        """Not `has_delete_permission`, which would bring Django's own way of deleting."""
        return request.user.has_perm(f"table.delete_{self.opts.model_name}")

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        if not self.has_delete_row_permission(request) or not self.has_view_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, object_id)) is None:
            return self.missing(request)
        return self.ask(request, self.delete, [row], ActionForm(), back=self._listing())

    def missing(self, request: HttpRequest) -> HttpResponse:
        said = _("There is no such {thing}. Perhaps it was deleted.")
        messages.warning(request, said.format(thing=self.opts.verbose_name))
        return redirect(self._listing())

    def _listing(self) -> str:
        return reverse(f"admin:table_{self.opts.model_name}_changelist")
