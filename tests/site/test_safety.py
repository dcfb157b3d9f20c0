import logging

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.test import Client

from baccarat_site.logs import DiscreetFormatter
from table.access.guests import guest_from_cookies
from table.access.origins import is_own_origin


def fail(*query):
    raise OperationalError("gone")


@pytest.mark.parametrize("page", ["/", "/t/CODE/", "/t/CODE/tv/", "/admin/login/", "/nowhere"])
def test_every_page_is_strict_and_private(host, page):
    headers = host.get(page.replace("CODE", host.table.code)).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "strict-origin"
    assert "private" in headers["Cache-Control"]
    assert headers["X-Robots-Tag"] == "noindex"


def test_the_guest_cookie_is_a_secret_that_neither_scripts_nor_rows_give_away(host):
    cookie = host.cookies["guest"]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    [browser] = host.table.host.browsers
    assert guest_from_cookies({"guest": cookie.value}) == browser.id
    assert cookie.value not in str([list(model.objects.values()) for model in apps.get_models()])
    assert guest_from_cookies({"guest": browser.id}) != browser.id
    for weak in "", "guest", "a" * 31, "é" * 32:
        assert guest_from_cookies({"guest": weak}) is None


def test_signing_out_of_the_admin_keeps_the_seat(host, admin_user):
    host.force_login(admin_user)
    host.post("/admin/logout/")
    assert host.link in host.get("/").text


@pytest.mark.parametrize("page", ["/", "/join/", "/move/", "/t/CODE/move/"])
def test_forms_need_their_token_and_the_sites_own_origin(host, page):
    browser, page = Client(enforce_csrf_checks=True), page.replace("CODE", host.table.code)
    token = {"csrfmiddlewaretoken": browser.get(host.link).cookies["csrftoken"].value}
    assert "gone stale" in browser.post(page).text
    assert "gone stale" in browser.post(page, token, HTTP_ORIGIN="http://testserver:81").text
    assert "gone stale" not in browser.post(page, token, HTTP_ORIGIN="http://testserver").text


@pytest.mark.parametrize(
    ("origin", "host", "own"),
    [
        ("http://localhost:8000", "127.0.0.1:8000", True),
        ("http://localhost:8123", "localhost:8123", True),
        ("http://localhost:8124", "localhost:8123", False),
        ("http://rebound.test:8000", "rebound.test:8000", False),
        ("null", "localhost:8000", False),
        ("", "", False),
    ],
)
def test_which_pages_may_open_a_socket(origin, host, own):
    assert is_own_origin(origin, host) == own


@pytest.mark.parametrize("code", ["%00", "é", "-", "A" * 5000, "%ED%A0%80"], ids=range(5))
def test_an_odd_link_finds_no_table(host, pass_time, code):
    response = host.get(f"/t/{code}/")
    assert (response.status_code, "No table here" in response.text) == (404, True)


def test_without_its_database_the_site_says_so(host):
    host.raise_request_exception = False
    assert host.get("/healthz").status_code == 200
    with connection.execute_wrapper(fail):
        assert host.get("/healthz").status_code == 503
        page = host.get("/")
    assert (page.status_code, "cannot reach its database" in page.text) == (503, True)


def test_a_crash_gets_a_page_that_tells_nothing_of_it(host, monkeypatch):
    def crash(request):
        raise RuntimeError("the nine of hearts")

    monkeypatch.setattr("table.views.home.guest_of", crash)
    host.raise_request_exception = False
    page = host.get("/")
    assert (page.status_code, "croupier has fumbled" in page.text) == (500, True)
    assert "nine of hearts" not in page.text


def test_sqlite_syncs_every_commit(db):
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA synchronous").fetchone() == (2,)
        assert connection.transaction_mode == "IMMEDIATE"
    else:
        with connection.cursor() as cursor:
            cursor.execute("SHOW synchronous_commit")
            assert cursor.fetchone() == ("on",)


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        ("Server Error: /t/K7M2XW9RA/record/", "Server Error: /t/***/record/"),
        ("Server Error: /c/K7M2XW9RA/season/", "Server Error: /c/***/season/"),
        ("uri=/join/?code=k7m-2xw-9ra clientproto", "uri=/join/?code=*** clientproto"),
        (f"secret {'ab' * 32}.", "secret ***."),
        ("redis://:hunter2@cache:6379", "redis://***@cache:6379"),
        ("refused\nDETAIL:  Failing row contains (9H)", "refused\nDETAIL: ***"),
        ("Bets failed at table 12", "Bets failed at table 12"),
    ],
)
def test_the_log_blanks_what_is_private_even_in_a_traceback(line, logged):
    record = logging.makeLogRecord(
        {"name": "table", "msg": line, "exc_info": (OSError, OSError(line), None)}
    )
    assert DiscreetFormatter().format(record) == f"{logged}\nOSError: {logged}"
