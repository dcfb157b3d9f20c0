"""Find every kind of page by following links, as a player and administrator, and count queries."""

import html
import re
from collections import deque
from collections.abc import Iterator
from typing import TypedDict
from urllib.parse import parse_qsl, urljoin, urlsplit

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.site.regulars import FIRST_MATCH, regular
from table.access.guests import COOKIE
from table.models import Club, Table
from table.views import urls

PAGING = {"p", "page"}
# A page that remembers a list's filters, and a list with no sort order or with a second one.
SAME_AGAIN = re.compile(r"_changelist_filters|\bo=(&|$|-?\d+\.)")
SEARCHES = ("Guest", "nobody")  # One finds everyone, and the other reads everything to find none.


class Survey(TypedDict):
    session: str
    pages: dict[str, tuple[str, int]]  # For each kind of page, one address and its queries.


def main() -> Survey:
    client = Client(SERVER_NAME="127.0.0.1")
    client.force_login(User.objects.create_superuser("benchmark"))
    client.cookies[COOKIE] = regular(0)
    pages: dict[str, tuple[str, int]] = {}
    waiting, seen = deque([*_public_pages(), *_admin_pages()]), set()
    while waiting:
        address = waiting.popleft()
        if (kind := kind_of(address)) in seen:
            continue
        seen.add(kind)
        client.get(address)  # A first look may do more, such as ending a shoe left overnight.
        with CaptureQueriesContext(connection) as queries:
            response = client.get(address)
        if response.status_code == 200:
            pages[kind] = (address, len(queries))
            if response["Content-Type"].startswith("text/html"):
                waiting += _links(address, response.content.decode())
    return Survey(session=client.cookies["sessionid"].value, pages=pages)


def kind_of(address: str) -> str:
    general = re.sub(rf"^/([tc])/(?!{FIRST_MATCH})[^/]+/", r"/\1/CODE/", address)
    general = re.sub(r"=\d{4}-.*", "=DATE", general)
    return re.sub(r"(?<![?&]o=)(?<![?&]o=-)\b([0-9a-f]{32}|\d+)\b", "N", general)


def _public_pages() -> Iterator[str]:
    table, club = Table.objects.get(id=1), Club.objects.get()
    for pattern in urls.urlpatterns:
        route = re.sub(r"<int:\w+>", "1", str(pattern.pattern))
        for code in [club.code] if route.startswith("c/") else [table.code, FIRST_MATCH]:
            yield "/" + route.replace("<code>", code)


def _admin_pages() -> Iterator[str]:
    """Oldest rows first, so that what they link to is the old table's."""
    for model in filter(admin.site.is_registered, apps.get_models()):
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        if oldest := model._default_manager.order_by("pk").first():
            yield reverse(f"{name}_change", args=[oldest.pk])
        yield (listed := reverse(f"{name}_changelist"))
        if admin.site.get_model_admin(model).search_fields:
            yield from (f"{listed}?q={words}" for words in SEARCHES)
    yield reverse("admin:index")


def _links(page: str, text: str) -> list[str]:
    """From a list that is already narrowed, only its last page: filters combine without end."""
    asked = dict(parse_qsl(urlsplit(page).query)).keys()
    links: dict[str, str] = {}
    for href in re.findall(r'<a [^>]*href="([^"#]+)', text):
        link = urlsplit(urljoin(page, html.unescape(href)))
        keys = dict(parse_qsl(link.query)).keys()
        if link.netloc or SAME_AGAIN.search(link.query):
            continue
        if keys & PAGING and keys - PAGING == asked:
            links[kind_of(link.geturl())] = link.geturl()
        elif not (asked or keys & PAGING):
            links.setdefault(kind_of(link.geturl()), link.geturl())
    return list(links.values())
