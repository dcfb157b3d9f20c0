"""What every list shares, and how the long ones stay quick."""

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from table.admin.formatting import column, link

Row = TypeVar("Row", bound=Model)

if TYPE_CHECKING:
    from django.contrib.admin import ModelAdmin
else:

    class ModelAdmin(admin.ModelAdmin, Generic[Row]):
        """Only Django's type stubs make it generic."""


class ReadOnlyAdmin(ModelAdmin[Row]):
    """Shows rows and never saves one."""

    heading: Any
    change_form_template = "admin/read_only.html"
    actions: Any = None
    list_per_page = 50
    list_max_show_all = 0
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    search_fields = ["name"]  # This only shows the box: see `search`.
    search_help_text = _("A person's name, or a table's name, code or link.")

    at_table = column(_("table"), "table", link)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the filters on offer: any other look-up could be slow, or probe a hidden column."""
        return any(lookup == getattr(each, "parameter_name", None) for each in self.list_filter)

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: Any = None
    ) -> Row | None:
        return super().get_object(request, object_id) if object_id.isprintable() else None

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        typed = search_term.strip()
        return self.search(request, queryset, typed) if typed else queryset, False

    def search(self, request: HttpRequest, rows: QuerySet[Row], typed: str) -> QuerySet[Row]:
        return rows

    def about(self, request: HttpRequest, row: Row) -> dict[str, Any]:
        """The context of one row's page."""
        return {"original": row, "title": str(row), "subtitle": None, "heading": self.heading}

    def page(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        around = {
            "opts": self.opts,
            "heading": self.heading,
            **self.admin_site.each_context(request),
        }
        return TemplateResponse(request, template, around | context)

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        context |= self.about(request, context["original"])
        return super().render_change_form(request, context, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": self.heading})


class UncountedList(ChangeList):
    """Pages by "Newer" and "Older", since counting a million rows takes longer than a page may."""

    LAST_PAGE = 1_000_000

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        return list(self.model_admin.get_ordering(request))

    def get_results(self, request: HttpRequest) -> None:
        page, size = self.page_num, self.list_per_page
        if not 0 < page <= self.LAST_PAGE:
            raise IncorrectLookupParameters
        # Finding the page needs no joins. Only the rows on it are read whole.
        ids = list(self.queryset.values_list("pk", flat=True)[(page - 1) * size : page * size + 1])
        rows = self.apply_select_related(self.root_queryset).order_by().in_bulk(ids[:size])
        self.result_list = [rows[id] for id in ids if id in rows]
        self.result_count = len(self.result_list)
        self.newer = page > 1 and self.get_query_string({PAGE_VAR: page - 1})
        self.older = len(ids) > size and self.get_query_string({PAGE_VAR: page + 1})
        self.full_result_count = None
        self.show_full_result_count = self.show_admin_actions = False


class RecordAdmin(ReadOnlyAdmin[Row]):
    """A list that grows without end, newest first in the order of an index."""

    change_list_template = "admin/records.html"
    ordering = ["-id"]
    ordering_within: dict[str, tuple[str, ...]] = {}  # With these filters, another index serves.
    sortable_by = ()

    def get_ordering(self, request: HttpRequest) -> Any:
        filtered = (order for name, order in self.ordering_within.items() if request.GET.get(name))
        return next(filtered, self.ordering)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return UncountedList
