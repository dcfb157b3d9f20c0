"""Where a club's link leads, and whom it tells what."""

import pytest
from django.test import Client

from table.access.codes import show_code
from table.ritual import commands as c
from tests.site.club import Fridays, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def fridays():
    return Fridays("Ann", "Bo", "Cy").play_coups(1)


def test_it_leads_to_the_open_table_and_between_nights_to_the_page(fridays, client):
    assert client.get(fridays.link).url == fridays.url("")
    assert client.get(f"{fridays.link}tonight.json").json() == {"table": fridays.url("")}
    assert "Go to tonight" in client.get(f"{fridays.link}season/").text
    fridays.go_home()
    assert "Waiting for Ann to open" in words(client.get(fridays.link))
    assert client.get(f"{fridays.link}tonight.json").json() == {"table": None}


def test_a_member_is_known_and_a_stranger_is_told_the_way_back(fridays, client):
    fridays.go_home()
    known, unknown = fridays.browser("Bo").get(fridays.link), client.get(fridays.link)
    assert ("Welcome back, Bo" in words(known), "Played here before" in known.text) == (True, False)
    assert ("Welcome back" in unknown.text, "Played here before" in unknown.text) == (False, True)
    assert fridays.url("record/") in known.text
    assert fridays.state.code not in unknown.text


def test_members_follow_a_replaced_link_and_nobody_else_does(fridays, client):
    old, code = fridays.go_home().link, fridays.club.code
    client.get(old)
    fridays.browser("Ann").post(f"{old}replace-link/", {"code": code})
    assert fridays.browser("Bo").get(old).url == fridays.link != old
    assert fridays.browser("Bo").get(f"{old}season/?page=2").url == f"{fridays.link}season/?page=2"
    for page in "", "season/", "tonight.json", "open/":
        assert client.get(old + page).status_code == 404


def test_someone_removed_gets_nothing_from_it(fridays):
    cy = fridays.do("Ann", c.Remove(3)).browser("Cy")
    for page in "", "season/", "tonight.json", "open/":
        assert cy.get(fridays.link + page).status_code == 404
    assert cy.post("/join/", {"code": fridays.club.code}).status_code == 404
    assert fridays.club.code not in cy.get("/").text


def test_a_member_shut_out_of_a_table_learns_no_way_into_it(fridays):
    old, cy = fridays.link, fridays.browser("Cy")
    fridays.do("Cy", c.Stand()).do("Ann", c.ReplaceLink(fridays.state.code))
    pages = [cy.get(old + page) for page in ("", "season/", "tonight.json")]
    pages += [cy.get("/"), cy.post("/join/", {"code": old}, follow=True), cy.post(f"{old}open/")]
    assert [page.status_code for page in pages] == [200] * 5 + [403]
    told = "".join(page.text for page in pages).replace("-", "")
    assert (fridays.state.code in told, fridays.club.code in told) == (False, False)
    assert "ask the host for the new one" in pages[0].text
    assert cy.get(fridays.link).url == fridays.url("")  # Once they have been sent it.

    fridays.go_home()
    assert cy.get(old).url == fridays.link
    assert fridays.state.code not in cy.get(fridays.link).text
    assert fridays.state.code in fridays.browser("Bo").get(fridays.link).text


def test_wrong_codes_of_either_kind_share_one_allowance(fridays, pass_time, admin_client):
    statuses = [Client().get(f"/{kind}/AAAAAAAAA/").status_code for kind in "ct" * 20 + "c"]
    assert statuses == [404] * 40 + [429]
    for page in "", "season/", "tonight.json", "open/":
        assert Client().get(fridays.link + page).status_code == 429
    assert Client().post("/join/", {"code": fridays.club.code}).status_code == 429
    for browser in fridays.browser("Bo"), admin_client:
        assert browser.get(f"{fridays.link}season/").status_code == 200
    pass_time(3)
    assert Client().get(fridays.link).status_code == 302


def test_it_works_however_it_is_typed_or_pasted(fridays, client):
    link, loose = fridays.go_home().link, show_code(fridays.club.code).lower()
    for typed in loose, f"Friday? https://a.test/c/{loose}/season/ see you then":
        assert client.post("/join/", {"code": typed}).url == link
    for address in f"/c/{loose}/", f"{link}).":
        assert client.get(address).url == link


def test_the_front_page_lists_the_club_and_not_each_of_its_tables(fridays, client):
    page = fridays.go_home().meet_again().browser("Bo").get("/").text
    assert (page.count(fridays.link), "/t/" in page, 'value="Bo"' in page) == (1, False, True)
    assert "Fridays" not in client.get("/").text
