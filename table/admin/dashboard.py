"""The site at a glance, for the admin's first page."""

from typing import Any

from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from table.admin import formatting
from table.models import Round, Seat, Table

TABLES_AT_A_GLANCE = 24


def with_company(tables: QuerySet[Table]) -> QuerySet[Table]:
    """Each table with its round, and its seated people as `company`."""
    seated = Seat.objects.filter(seated=True).order_by("number")
    return tables.select_related("round").prefetch_related(Prefetch("seats", seated, "company"))


def at_a_glance() -> dict[str, Any]:
    tables = Table.objects.filter(closed_at=None)
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    people = Seat.objects.filter(table__in=tables, seated=True, bot="")
    busiest = with_company(tables).order_by("-active_at", "-id")[:TABLES_AT_A_GLANCE]
    return {
        "open": tables.count(),
        "seated": people.count(),
        "connected": people.filter(lost_at=None).count(),
        "coups": Round.objects.filter(settled_at__gte=midnight).count(),
        "tables": [(table, formatting.progress(table)) for table in busiest],
    }
