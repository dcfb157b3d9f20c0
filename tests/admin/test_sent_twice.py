"""A double tap sends a form twice. It counts once, and both answers say that it worked."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta
from threading import Barrier

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db import OperationalError, connection
from django.utils import timezone

from table.access import submissions
from table.admin import tables
from table.admin.invite import first_link
from table.models import Submission, Table
from tests.admin.office import SEATS, TABLES, Night, Office

pytestmark = pytest.mark.django_db(transaction=True)

ADD = f"{TABLES}add/"
PASSWORD = "nine of hearts, twice"


def browser(like=None):
    """One that is held to its CSRF token. It starts with the cookies that `like` has now."""
    office = Office()
    office.client.handler.enforce_csrf_checks = True
    if like:
        office.client.cookies = deepcopy(like.client.cookies)
    return office


def at_once(office, send):
    together = Barrier(2)

    def tap(twin):
        together.wait()
        try:
            return send(twin)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(tap, [browser(office), browser(office)]))


def first_answer_lost(office, send):
    return [send(browser(office)), send(browser(office))]


def first_answer_heard(office, send):
    twin = browser(office)
    return [send(twin), send(twin)]


@pytest.fixture(params=[at_once, first_answer_lost, first_answer_heard])
def twice(request):
    return request.param


def told(pages):
    """From the HTML, because the test client mixes up the contexts of two threads."""
    first, second = (re.findall('<li class="(?:success|error)">(.*)</li>', p.html) for p in pages)
    assert first == second
    return first


@pytest.mark.parametrize(
    ("action", "label"),
    [
        ("give", "Give everyone chips"),
        ("move_on", "Move on"),
        ("end_shoe", "End the shoe"),
        ("replace_link", "Replace the link"),
        ("close", "Close"),
    ],
)
def test_a_confirmed_action(office, twice, action, label):
    night = Night("Ann")
    night.bet("Ann", banker=10)
    question, version = office.choose(TABLES, action, night.id), night.state.version
    pages = twice(office, lambda twin: twin.submit(question, sure="yes", amount="50"))
    assert told(pages) == [f"{label}: done."]
    assert night.state.version == version + 1


def test_a_gift(office, twice):
    night = Night("Ann")
    question = office.choose(SEATS, "give", night.seat("Ann").id)
    pages = twice(office, lambda twin: twin.submit(question, sure="yes", amount="50"))
    assert told(pages) == ["Give chips: done."]
    assert night.seat("Ann").chips == 1_005_000


def test_a_button_counts_once_for_each_time_that_its_page_is_shown(office, twice):
    night = Night("Ann")
    for seated in (2, 3):
        path, fields = office.get(night.page).forms[1]
        fields["action"] = "add_bot"
        pages = twice(office, lambda twin, form=(path, fields): twin.post(*form))
        assert told(pages) == ["Add a practice player: done."]
        assert len(night.state.seated()) == seated


def test_opening_a_table(office, twice):
    form = office.get(ADD)
    pages = twice(office, lambda twin: twin.submit(form, ADD))
    assert told(pages)[0].startswith("The table is open.")
    assert all(Table.objects.get().code in page.html for page in pages)


def test_deleting_a_table(office, twice):
    night = Night("Ann")
    night.close()
    question = office.get(f"{TABLES}{night.id}/delete/")
    assert told(twice(office, lambda twin: twin.submit(question, sure="yes"))) == ["Delete: done."]
    assert (Table.objects.count(), LogEntry.objects.count()) == (0, 1)


def test_adding_a_user(office, twice):
    path = "/admin/auth/user/add/"
    form, typed = office.get(path), {"password1": PASSWORD, "password2": PASSWORD}
    typed |= {"username": "pat", "usable_password": "true"}
    pages = twice(office, lambda twin: twin.submit(form, path, **typed))
    assert all("The user “pat” was added successfully." in page.text for page in pages)
    assert PASSWORD not in str(list(Submission.objects.values()))


def test_creating_the_first_administrator(twice):
    path, token = first_link("").split("#")
    visitor = browser()
    form, typed = visitor.get(path), {"password1": PASSWORD, "password2": PASSWORD}
    pages = twice(visitor, lambda twin: twin.submit(form, token=token, username=" olga", **typed))
    assert all("The floor" in page.text for page in pages)
    assert User.objects.get().username == "olga"

    other = {"password1": "another guess", "password2": "another guess"}
    assert visitor.submit(form, token=token, username=" olga", **other).status == 403


def test_signing_in(twice):
    User.objects.create_superuser("olga", password=PASSWORD)
    visitor = browser()
    form = visitor.get("/admin/")
    pages = twice(visitor, lambda twin: twin.submit(form, username="olga", password=PASSWORD))
    assert all("The floor" in page.text for page in pages)


def test_the_ways_in_still_need_their_csrf_token():
    path, token = first_link("").split("#")
    typed = {"token": token, "username": "olga", "password1": PASSWORD, "password2": PASSWORD}
    assert browser().post(path, typed).status == 403
    User.objects.create_superuser("olga", password=PASSWORD)
    assert browser().post("/admin/login/", {"username": "olga", "password": PASSWORD}).status == 403


def test_a_mistake_is_explained_both_times(office, twice):
    form = office.get(ADD)
    pages = twice(office, lambda twin: twin.submit(form, ADD, min_bet="x"))
    assert all("Type a whole number of chips" in page.text for page in pages)


def test_a_form_that_failed_can_be_sent_again(office, monkeypatch):
    def busy(**settings):
        raise OperationalError("database is locked")

    form = office.get(ADD)
    with monkeypatch.context() as patch:
        patch.setattr(tables, "open_table", busy)
        assert office.submit(form, ADD).status == 503
    office.submit(form, ADD)
    assert Table.objects.count() == 1


def test_a_form_whose_server_died_is_not_done_again_or_called_done(office, monkeypatch):
    form = office.get(ADD)
    office.submit(form, ADD)
    Submission.objects.update(location="", messages=[])
    monkeypatch.setattr(submissions, "PATIENCE", timedelta(0))
    again = office.submit(form, ADD)
    assert (again.status, Table.objects.count()) == (409, 1)
    assert "has not finished" in again.text


def test_answers_are_not_kept_for_long(office, monkeypatch):
    office.submit(office.get(ADD), ADD)
    later = timezone.now() + timedelta(minutes=11)
    monkeypatch.setattr(timezone, "now", lambda: later)
    office.submit(office.get(ADD), ADD)
    assert Submission.objects.get().sent_at == later
