"""What a club's host does on its page."""

import pytest

from table.access import throttle
from table.models import Browser, Table
from tests.site.club import Fridays

pytestmark = pytest.mark.django_db


@pytest.fixture
def fridays():
    return Fridays("Ann", "Bo").go_home()


@pytest.fixture
def ann(fridays):
    return fridays.browser("Ann")


def test_the_host_opens_the_next_table_even_where_only_staff_open_new_ones(fridays, ann, settings):
    settings.ANYONE_OPENS = False
    assert "Open tonight" in ann.get(fridays.link).text
    addresses = {ann.post(f"{fridays.link}open/").url for _ in range(2)}
    table = Table.objects.get(closed_at=None)
    assert addresses == {f"/t/{table.code}/"}
    assert (table.host.name, table.host.seated, table.match_coups) == ("Ann", True, 12)


def test_opening_is_within_the_limit(fridays, ann, pass_time):
    while throttle.may_open("127.0.0.1"):
        pass
    refused = ann.post(f"{fridays.link}open/")
    assert (refused.status_code, "Many tables" in refused.text) == (429, True)
    assert Table.objects.count() == 1
    pass_time(30)
    assert ann.post(f"{fridays.link}open/").status_code == 302


@pytest.mark.parametrize("form", ["open", "rename", "new-season", "replace-link"])
def test_nobody_else_may_and_nor_may_a_banned_host(fridays, ann, client, form):
    before = fridays.club
    address, fields = f"{fridays.link}{form}/", {"name": "Ours", "season": 1, "code": before.code}
    for other in fridays.browser("Bo"), client:
        assert address not in other.get(fridays.link).text
        assert other.post(address, fields).status_code == 403
    Browser.objects.update(banned=True)
    assert "barred" in ann.post(address, fields).text
    after = fridays.club
    assert (after.name, after.season, after.code) == ("Fridays", 1, before.code)
    assert Table.objects.count() == 1


def test_a_name_stays_text_and_a_bad_one_is_explained_and_kept(fridays, ann):
    page = ann.post(f"{fridays.link}rename/", {"name": "<i>Us</i>"}, follow=True).text
    assert ("&lt;i&gt;Us" in page, "<i>" in page) == (True, False)
    page = ann.post(f"{fridays.link}rename/", {"name": "x" * 41}).text
    assert ("at most 40" in page, f'value="{"x" * 41}"' in page) == (True, True)


def test_a_form_sent_twice_counts_once(fridays, ann):
    link = fridays.link
    token = {"csrfmiddlewaretoken": str(ann.get(link).context["csrf_token"])}
    form = token | {"code": fridays.club.code}
    answers = {ann.post(f"{link}replace-link/", form).url for _ in range(2)}
    assert (answers, len(fridays.club.old_codes)) == ({f"{fridays.link}season/"}, 1)

    opened = ann.post(f"{link}open/", token).url
    fridays.meet_again().go_home()
    assert (ann.post(f"{link}open/", token).url, Table.objects.count()) == (opened, 2)
