import pytest
from django.test import Client

from table.access.codes import show_code
from table.access.guests import guest_from_cookies
from table.models import Browser, Seat, Table
from table.play import play
from table.ritual.commands import Close, Guest, Name, Operator, Remove, ReplaceLink, Sit, Stand

pytestmark = pytest.mark.django_db
BOSS = Operator("boss")


def arrive(table, command):
    browser = Client()
    cookie = browser.get("/").cookies["guest"].value
    play(table.id, Guest(guest_from_cookies({"guest": cookie})), command)
    return browser


def test_one_tap_opens_a_table_and_seats_its_host(client):
    response = client.post("/", {"name": "  Zoë "})
    table = Table.objects.get()
    assert response.url == f"/t/{table.code}/"
    assert (table.host.name, table.host.seated) == ("Zoë", True)


@pytest.mark.parametrize(
    ("name", "words"), [(" ", "cannot be empty"), ("x" * 21, "at most 20"), ("\0", "be empty")]
)
def test_a_bad_name_is_explained_and_opens_nothing(client, name, words):
    response = client.post("/", {"name": name})
    assert (response.status_code, words in response.text) == (400, True)
    assert not Table.objects.exists()


def test_an_outsized_form_is_refused_unread(client):
    response = client.post("/", {"name": "x" * 300_000})
    assert (response.status_code, "too large" in response.text) == (400, True)


def test_a_banned_browser_opens_nothing(host):
    Browser.objects.update(banned=True)
    assert "barred" in host.post("/", {"name": "Ann"}).text
    assert Table.objects.count() == 1


def test_a_public_site_lets_only_staff_open_tables(client, admin_client, settings):
    settings.ANYONE_OPENS = False
    assert "Open a table" not in client.get("/").text
    assert client.post("/", {"name": "Ann"}).status_code == 403
    assert not Table.objects.exists()
    assert admin_client.post("/", {"name": "Ann"}).status_code == 302


@pytest.mark.parametrize(
    "typed",
    [
        " k7m-2xw-8ra ",
        "K7M 2XW 8RA",
        "k7m\u20132xw\u20138ra",
        "K7M.ZXW.BRA",
        "https://a.test/t/K7M2XW8RA/tv/",
    ],
)
def test_a_code_works_however_it_is_typed(host, client, typed):
    Table.objects.update(code="K7M2XW8RA")
    assert client.post("/join/", {"code": typed}).url == "/t/K7M2XW8RA/"


def test_a_link_typed_loosely_leads_to_the_table(host, client):
    assert client.get(f"/t/{show_code(host.table.code).lower()}/").url == host.link


@pytest.mark.parametrize(
    ("typed", "words"),
    [("K7M-2XW", "that one has 6"), ("K7M-2XW-9R0", "“0”"), ("AAA-AAA-AAA", "No table has")],
)
def test_a_wrong_code_is_explained_and_kept(client, typed, words):
    page = client.post("/join/", {"code": typed}).text
    assert words in page
    assert f'value="{typed}"' in page


def test_your_tables_are_yours_alone(host, client):
    assert host.link in host.get("/").text
    assert host.table.code not in client.get("/").text


def test_names_stay_text(client):
    client.post("/", {"name": '"><b>Al</b>'})
    page = client.get("/").text
    assert "&lt;b&gt;Al" in page
    assert "<b>" not in page


def test_a_closed_table_leads_to_its_record(host):
    play(host.table.id, BOSS, Close())
    assert f"{host.link}record/" in host.get("/").text


def test_a_replaced_link_reaches_only_those_in_their_seats(host, client):
    watcher, removed = arrive(host.table, Name(name="Bo")), arrive(host.table, Sit(name="Cy"))
    play(host.table.id, BOSS, Remove(seat=Seat.objects.get(name="Cy").key))
    code = play(host.table.id, BOSS, ReplaceLink(code=host.table.code)).code
    assert host.get(host.link).url == f"/t/{code}/"
    assert code in host.get("/").text
    for other in watcher, removed, client:
        assert other.get(host.link).status_code == 404
        assert code not in other.get("/").text


def test_more_tables_cost_no_more_queries(host, django_assert_num_queries):
    for _ in range(25):
        host.post("/", {"name": "Ann"})
    with django_assert_num_queries(4):
        host.get("/")


def test_standing_up_after_joining_by_a_new_link_keeps_the_table_on_your_page(host):
    code = play(host.table.id, BOSS, ReplaceLink(code=host.table.code)).code
    bo = arrive(host.table, Sit(name="Bo"))
    play(host.table.id, Guest(Seat.objects.get(name="Bo").browsers[0].id), Stand())
    page = bo.get("/").text
    assert (f"/t/{code}/" in page, "10,000 chips" in page) == (True, True)


def test_someone_whom_a_new_link_left_out_still_sees_their_chips(host):
    bo = arrive(host.table, Sit(name="Bo"))
    guest = Guest(Seat.objects.get(name="Bo").browsers[0].id)
    play(host.table.id, guest, Stand())
    code = play(host.table.id, BOSS, ReplaceLink(code=host.table.code)).code
    page = bo.get("/").text
    assert ("10,000 chips" in page, "Ask the host" in page) == (True, True)
    assert code not in page.replace("-", "")
    play(host.table.id, guest, Sit())
    assert f"/t/{code}/" in bo.get("/").text


def test_a_double_tap_opens_one_table(client):
    form = {"name": "Ann", "csrfmiddlewaretoken": str(client.get("/").context["csrf_token"])}
    assert client.post("/", form).url == client.post("/", form).url
    assert client.post("/", form | {"shown": "after going back"}).status_code == 302
    assert Table.objects.count() == 2


def test_a_program_opens_a_table_each_time_it_asks(client):
    form = {"name": "Ann", "csrfmiddlewaretoken": client.get("/").cookies["csrftoken"].value}
    assert client.post("/", form).url != client.post("/", form).url
