"""The lists' filters. None of them reads rows to find its choices."""

from collections.abc import Mapping
from typing import Any

from django.contrib.admin import SimpleListFilter
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import ValidationError
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from table.models import row_id

TITLES = {
    "club": _("club"),
    "game": _("game"),
    "kind": _("kind"),
    "pace": _("pace"),
    "result": _("result"),
    "round": _("round"),
    "seat": _("seat"),
    "shoe": _("shoe"),
    "standing": _("standing"),
    "state": _("state"),
    "table": _("table"),
    "wager": _("wager"),
}


def choice(name: str, **choices: tuple[Any, Q]) -> type[SimpleListFilter]:
    """`?name=key` keeps the rows that meet that key's condition."""

    class Choice(SimpleListFilter):
        title, parameter_name = TITLES[name], name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(key, label) for key, (label, condition) in choices.items()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            key = self.value()
            if key and key not in choices:
                raise IncorrectLookupParameters
            return queryset.filter(choices[key][1]) if key else queryset

    return Choice


def equal(name: str, labels: Mapping[str, Any]) -> type[SimpleListFilter]:
    return choice(name, **{key: (label, Q(**{name: key})) for key, label in labels.items()})


def within(model: type[Model], *, through: str = "") -> type[SimpleListFilter]:
    """`?table=7` keeps what belongs to that row. It shows only once a link has set it.

    For a table, `through` names an indexed column of ids, which begin with their table's.
    """
    name = model.__name__.lower()

    class Within(SimpleListFilter):
        title, parameter_name = TITLES[name], name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            if not (key := self.value()):
                return []
            try:
                id = model._meta.pk.clean(key if key.isprintable() else "", None)
                self.row = model._default_manager.filter(pk=id).first()
            except ValidationError:
                self.row = None
            return [(key, str(self.row or _("Deleted")))]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if self.row is None:
                return queryset.none()
            if not through:
                return queryset.filter(**{name: self.row})
            ids = (row_id(self.row.pk, 0), row_id(self.row.pk + 1, 0))
            return queryset.filter(**{f"{through}__range": ids})

    return Within
