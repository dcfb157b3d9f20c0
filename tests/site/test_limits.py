import math

import pytest
from django.test import Client

from table.access import codes, throttle
from table.admin.invite import new_link

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("pass_time")]
WRONG = "/t/AAAAAAAAA/"


def sign_in(name, password, **request):
    return Client().post("/admin/login/", {"username": name, "password": password}, **request)


def guess_until_refused(**request):
    statuses = [Client().get(WRONG, **request).status_code for _ in range(41)]
    assert statuses == [404] * 40 + [429]


def test_codes_have_forty_bits_and_no_look_alikes():
    assert codes.LENGTH * math.log2(len(set(codes.SYMBOLS))) >= 40
    for alike in "0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV":
        assert len(set(alike) & set(codes.SYMBOLS)) <= 1
    made = {codes.new_code() for _ in range(200)}
    assert len(made) == 200
    assert all(codes.clean_code(codes.show_code(code)) == code for code in made)


def test_a_guesser_learns_nothing_until_time_has_passed(host, pass_time):
    guess_until_refused()
    for page in "", "tv/", "qr.svg", "record/", "rules/":
        assert Client().get(host.link + page).status_code == 429
    assert Client().post("/join/", {"code": host.table.code}).status_code == 429
    assert Client().get(host.link, REMOTE_ADDR="10.0.0.2").status_code == 200
    pass_time(3)
    assert Client().get(host.link).status_code == 200


def test_a_guesser_at_the_same_address_locks_out_no_player_tv_or_operator(host, admin_client):
    tv = Client()
    tv.get(f"{host.link}tv/")
    guess_until_refused()
    for browser in host, tv, admin_client:
        assert browser.get(host.link).status_code == 200
    assert host.get(WRONG).status_code == 429


def test_right_codes_are_not_counted(host):
    assert {Client().get(f"{host.link}qr.svg").status_code for _ in range(60)} == {200}


def test_opening_tables_is_limited_generously(admin_client, pass_time):
    statuses = [Client().post("/", {"name": "Ann"}).status_code for _ in range(61)]
    assert statuses == [302] * 60 + [429]
    assert admin_client.post("/", {"name": "Ann"}).status_code == 302
    pass_time(30)
    assert Client().post("/", {"name": "Ann"}).status_code == 302


def test_joining_is_limited_generously():
    assert [throttle.may_join("10.0.0.1") for _ in range(301)] == [True] * 300 + [False]


def test_only_so_many_addresses_are_remembered():
    while throttle.may_join("the oldest"):
        pass
    for number in range(throttle.REMEMBERED - 1):
        throttle.may_join(str(number))
    assert throttle.JOINS.spent("the oldest")
    throttle.may_join("one too many")
    assert not throttle.JOINS.spent("the oldest")


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "counted"),
    [
        (False, "127.0.0.1", "10.0.0.9", "127.0.0.1"),
        (True, "127.0.0.1", "10.0.0.1, 10.0.0.9", "10.0.0.9"),
        (True, "127.0.0.1", "nonsense", "127.0.0.1"),
        (True, "127.0.0.1", "", "127.0.0.1"),
        (False, "2001:db8:1:2:3:4:5:6", "", "2001:db8:1:2::"),
        (False, "::ffff:10.0.0.9", "", "10.0.0.9"),
    ],
)
def test_whose_address_is_counted(settings, trusted, peer, forwarded, counted):
    settings.TRUST_PROXY = trusted
    assert throttle.address_of(peer, forwarded) == counted


def test_bad_sign_ins_lock_that_name_but_not_an_open_session(admin_client, django_user_model):
    django_user_model.objects.create_superuser("other", password="password")
    assert [sign_in("admin", "wrong").status_code for _ in range(5)] == [200] * 4 + [429]
    assert "Too many failed sign-ins" in sign_in("admin", "password").text
    assert admin_client.get("/admin/").status_code == 200
    assert sign_in("other", "password").status_code == 302


def test_trying_many_names_slows_that_address_but_no_open_session(admin_client, pass_time):
    statuses = [sign_in(f"name{number}", "wrong").status_code for number in range(31)]
    assert statuses == [200] * 30 + [429]
    assert "Too many failed sign-ins" in sign_in("admin", "password").text
    assert Client().put("/admin/login/").status_code == 429
    assert admin_client.get("/admin/").status_code == 200
    assert sign_in("admin", "password", REMOTE_ADDR="10.0.0.2").status_code == 302

    path, token = new_link("").split("#")
    typed = {"username": "olga", "password1": "nine of hearts", "password2": "nine of hearts"}
    assert Client().post(path, {"token": token, **typed}).url == "/admin/"
    pass_time(20)
    assert sign_in("admin", "password").status_code == 302
