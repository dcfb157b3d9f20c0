"""The admin's first page, its menu and its one page that needs no login."""

from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import timezone

from table.admin import invite, show
from table.models import Round, Seat, Table

TABLES_AT_A_GLANCE = 24
MENU = {
    "Table": "Tables",
    "Seat": "People",
    "Player": "Browsers",
    "Round": "Rounds",
    "Bet": "Bets",
    "Shoe": "Shoes",
    "LedgerEntry": "Ledger",
    "Remark": "Acts and talk",
}


class Site(admin.AdminSite):
    site_header = site_title = "Baccarat admin"
    index_title = "The floor"
    index_template = "admin/floor.html"
    login_template = "admin/sign_in.html"

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [path("welcome/", invite.welcome, name="welcome"), *super().get_urls()]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        for app in apps:
            if app["app_label"] == "table":
                listed = {model["object_name"]: model for model in app["models"]}
                app["models"] = [listed[key] | {"name": MENU[key]} for key in MENU if key in listed]
        return sorted(apps, key=lambda app: app["app_label"] != "table")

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
