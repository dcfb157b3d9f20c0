import pytest
from django.test import Client
from django.utils import timezone

from table.access.guests import guest_from_cookies
from table.models import Browser, MoveLink, Seat
from table.play import play
from table.ritual.commands import HOUSE, Guest, Operator, ReplaceLink, Sit, Stand, Transfer


def guest(browser):
    return guest_from_cookies({"guest": browser.get("/move/").cookies["guest"].value})


def new_token(host):
    address, token = host.post(f"{host.link}move/").json()["link"].split("#")
    assert address == "http://testserver/move/"
    return token


def redeem(browser, token):
    return browser.post("/move/", {"token": token})


def owner():
    [browser] = Seat.objects.get(name="Ann").browsers
    return browser.id


def test_the_link_moves_the_seat_once(host, client):
    token = new_token(host)
    assert token.split("-")[1] not in str(MoveLink.objects.values_list().get())
    assert redeem(client, token).url == host.link
    assert redeem(client, token).url == host.link  # A double tap.
    for late in Client(), host:
        assert "used or has expired" in redeem(late, token).text
    assert owner() == guest(client)
    assert host.link not in host.get("/").text


def test_the_link_opens_no_other_table(host, client):
    other = host.post("/", {"name": "Annie"}).url
    redeem(client, new_token(host))
    assert other not in client.get("/").text
    assert other in host.get("/").text


@pytest.mark.parametrize(
    "spoil",
    [
        lambda host: MoveLink.objects.update(expires_at=timezone.now()),
        new_token,
        lambda host: Browser.objects.update(banned=True),
        lambda host: play(host.table.id, HOUSE, Transfer(seat=1, guest="f" * 32)),
        lambda host: play(host.table.id, Operator("olga"), ReplaceLink(host.table.code)),
    ],
    ids=["expired", "superseded", "banned", "handed to another", "table link replaced"],
)
def test_a_stale_link_moves_nothing(host, client, spoil):
    token = new_token(host)
    spoil(host)
    assert redeem(client, token).status_code == 400
    assert owner() != guest(client)


@pytest.mark.parametrize("token", ["", "x", "9" * 40 + "-" + "a" * 32, "{seat}-" + "a" * 32])
def test_a_made_up_token_moves_nothing(host, client, token):
    new_token(host)
    assert redeem(client, token.format(seat=host.table.host_id)).status_code == 400
    assert owner() == guest(host)


def test_a_browser_with_its_own_chips_is_refused_and_the_link_survives(host, client):
    play(host.table.id, Guest(guest(client)), Sit(name="Bo"))
    token = new_token(host)
    assert "already has a place" in redeem(client, token).text
    assert redeem(Client(), token).url == host.link


def test_only_the_owner_can_make_a_link(host, client):
    assert client.post(f"{host.link}move/").status_code == 403
    assert host.get(f"{host.link}move/").status_code == 405
    assert not MoveLink.objects.exists()


def test_a_double_tap_after_standing_up_says_that_it_worked(host, client):
    play(host.table.id, Guest(guest(host)), Stand())
    token = new_token(host)
    assert [redeem(client, token).url for _ in range(2)] == [host.link] * 2
