"""Play now, and what becomes of its tables."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from table.models import Browser, Person, Table
from table.play import play
from table.ritual import commands as c
from table.store.load import load

pytestmark = pytest.mark.django_db


def play_now():
    Client().post("/play/")
    return Table.objects.latest("id")


def leave_idle(**span):
    Table.objects.update(active_at=timezone.now() - timedelta(**span))


def test_it_needs_no_name_and_betting_is_open(client):
    response = client.post("/play/")
    table = Table.objects.get(solo=True)
    state = load(table.id)
    assert response.url == f"/t/{table.code}/#play-now"
    assert (table.match_coups, table.pace, state.coup.step) == (12, "relaxed", "betting")
    assert sorted(bool(seat.bot) for seat in state.seated()) == [False, True, True, True]
    assert (table.host.name, state.coup.holder) == ("High roller", table.host.key)
    assert not table.remarks.filter(key="had_move_on").exists()


@pytest.mark.parametrize("name", ["Zoë", "Steady bot"])
def test_it_uses_the_name_that_the_browser_last_gave(client, name):
    client.post("/", {"name": name})
    client.post("/play/")
    assert Table.objects.get(solo=True).host.name == name


def test_it_obeys_the_rule_for_opening_a_table(host, admin_client, settings):
    Browser.objects.update(banned=True)
    assert "barred" in host.post("/play/").text
    settings.ANYONE_OPENS = False
    assert "Play now" not in Client().get("/").text
    assert Client().post("/play/").status_code == 403
    assert (admin_client.get("/play/").url, Table.objects.count()) == ("/", 1)
    assert "/t/" in admin_client.post("/play/").url


def test_it_shares_the_limit_on_openings(pass_time):
    for _ in range(59):
        Client().post("/", {"name": "Ann"})
    assert [Client().post("/play/").status_code for _ in range(2)] == [302, 429]


def test_a_double_tap_opens_one(client):
    form = {"csrfmiddlewaretoken": str(client.get("/").context["csrf_token"])}
    assert client.post("/play/", form).url == client.post("/play/", form).url
    assert Table.objects.count() == 1


def test_abandoned_tables_go_a_few_at_a_time_with_their_people():
    for _ in range(5):
        play_now()
    leave_idle(hours=25)
    counts = [(play_now(), Table.objects.count())[1] for _ in range(3)]
    assert counts == [3, 2, 3]
    assert (Person.objects.count(), Browser.objects.count()) == (3, 3)


def test_a_table_is_kept_if_it_is_recent_or_has_had_a_friend_or_a_club(host):
    visited, founded, recent = (play_now() for _ in range(3))
    play(visited.id, c.Guest("f" * 64), c.Name("Bo"))
    play(founded.id, c.Operator("boss"), c.NameClub("Us"))
    leave_idle(days=30)
    Table.objects.filter(id=recent.id).update(active_at=timezone.now() - timedelta(hours=23))
    play_now()
    assert Table.objects.count() == 5


def test_a_name_outlasts_the_abandoned_table_that_it_was_given_at(client):
    client.post("/play/")
    table = Table.objects.get()
    play(table.id, c.Guest(table.host.browsers[0].id), c.Name("Zoë"))
    leave_idle(days=2)
    client.post("/play/")
    assert Table.objects.get().host.name == "Zoë"
