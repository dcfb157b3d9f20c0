"""The admin as a whole: its ways in, its menu and its first page."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from table.access import throttle
from table.access.submissions import counts_once
from table.admin import dashboard, invite
from table.models import Table

SECTIONS = {"table": _("Baccarat"), "auth": _("Staff"), "admin": _("Audit"), "axes": _("Sign-ins")}
MENU = (
    *("Table", "Seat", "Browser", "Club", "Person", "Night"),
    *("Round", "Bet", "Shoe", "LedgerEntry", "Remark"),
)


class Site(admin.AdminSite):
    site_header = site_title = _("Baccarat admin")
    index_title = _("The floor")
    index_template = "admin/dashboard.html"
    login_template = "admin/sign_in.html"

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [path("welcome/", invite.welcome, name="welcome"), *super().get_urls()]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Every page behind the sign-in passes through here, Django's own included."""
        return super().admin_view(counts_once(view), cacheable)

    @method_decorator(csrf_exempt)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Signing in changes the CSRF token, so a second tap would be refused for the old one."""
        if self.has_permission(request):
            return redirect("admin:index")
        return self._sign_in(request, extra_context)

    @method_decorator(csrf_protect)
    def _sign_in(self, request: HttpRequest, extra_context: Any) -> HttpResponse:
        """A try is counted before its password is checked, so that many at once all count."""
        address = throttle.request_address(request)
        if request.method not in ("GET", "HEAD") and not throttle.SIGN_INS.take(address):
            return TemplateResponse(request, "locked_out.html", status=429)
        return super().login(request, extra_context)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """The game first, its lists under their own headings."""
        apps = {app["app_label"]: app for app in super().get_app_list(request, app_label)}
        if game := apps.get("table"):
            game["models"].sort(key=lambda entry: MENU.index(entry["object_name"]))
            for entry in game["models"]:
                entry["name"] = getattr(self.get_model_admin(entry["model"]), "heading", "")
        return [apps[label] | {"name": name} for label, name in SECTIONS.items() if label in apps]

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        may_see = self.get_model_admin(Table).has_view_permission(request)
        return super().index(request, {"floor": dashboard.at_a_glance() if may_see else None})
