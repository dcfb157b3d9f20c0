"""The admin's first page, its menu and its one page that needs no login."""

from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import timezone

from table.admin import invite, show
from table.admin.lists import ReadingAdmin
from table.models import Round, Seat, Table

TABLES_AT_A_GLANCE = 24
SECTIONS = {"table": "Baccarat", "auth": "Staff", "admin": "Audit", "axes": "Sign-ins"}


class Site(admin.AdminSite):
    site_header = site_title = "Baccarat admin"
    index_title = "The floor"
    index_template = "admin/floor.html"
    login_template = "admin/sign_in.html"

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [path("welcome/", invite.welcome, name="welcome"), *super().get_urls()]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """The game first, its lists under their own headings and in the order of `register`."""
        apps = {app["app_label"]: app for app in super().get_app_list(request, app_label)}
        if game := apps.get("table"):
            listed = {entry["model"]: entry for entry in game["models"]}
            game["models"] = [
                listed[model] | {"name": shown.heading}
                for model, shown in self._registry.items()
                if model in listed and isinstance(shown, ReadingAdmin)
            ]
        return [apps[label] | {"name": name} for label, name in SECTIONS.items() if label in apps]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        may_see = self.get_model_admin(Table).has_view_permission(request)
        return super().index(request, {"floor": _floor() if may_see else None})


def with_company(tables: QuerySet[Table]) -> QuerySet[Table]:
    """Each table with its round, and its seated people as `company`."""
    seated = Seat.objects.filter(seated=True).order_by("number")
    return tables.select_related("round").prefetch_related(Prefetch("seats", seated, "company"))


def _floor() -> dict[str, Any]:
    tables = Table.objects.filter(closed_at=None)
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    people = Seat.objects.filter(table__in=tables, seated=True, bot="")
    busiest = with_company(tables).order_by("-active_at", "-id")[:TABLES_AT_A_GLANCE]
    return {
        "open": tables.count(),
        "seated": people.count(),
        "connected": people.filter(lost_at=None).count(),
        "coups": Round.objects.filter(settled_at__gte=midnight).count(),
        "tables": [(table, show.progress(table)) for table in busiest],
    }
