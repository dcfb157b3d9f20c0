import pytest

from table.ritual import commands as c
from tests.record.night import Night

pytestmark = pytest.mark.django_db


@pytest.fixture
def night():
    return Night("Ann", "Bo")


def mark(night, name, strokes, shoe=1):
    return night.browser(name).post(night.url(f"paper/{shoe}/marks/"), strokes, "application/json")


def card(night, name, shoe=1):
    return night.browser(name).get(night.url(f"paper/{shoe}/marks/")).json()["marks"].rstrip(".")


def test_strokes_add_up_and_can_be_rubbed_out(night):
    mark(night, "Ann", {"0": "R", "1": "B"})
    mark(night, "Ann", {"3": "G"})
    assert card(night, "Ann") == "RB.G"
    assert mark(night, "Ann", {"0": ".", "1": "R"}).json()["marks"] == ".R.G".ljust(540, ".")


def test_a_card_is_private(night):
    mark(night, "Ann", {"2": "R"})
    assert card(night, "Bo") == ""
    assert mark(night, "a watcher", {"0": "R"}).status_code == 403
    pages = {
        name: night.browser(name).get(night.url("paper/1/")).text for name in ["Ann", "Bo", "X"]
    }
    marks = {name: page.count('data-mark="R"') for name, page in pages.items()}
    assert marks == {"Ann": 2, "Bo": 1, "X": 1}  # One is in the key at the foot of the page.


def test_each_shoe_has_its_own_card(night):
    mark(night, "Ann", {"0": "G"})
    night.play_coup().end_shoe()
    assert (card(night, "Ann", 1), card(night, "Ann", 2)) == ("G", "")


def test_a_card_moves_to_another_device_with_its_seat(night):
    mark(night, "Ann", {"0": "B"})
    night.do(c.HOUSE, c.Transfer(night.seat("Ann").key, night.guest("her tablet")))
    assert card(night, "her tablet") == "B"
    assert night.browser("Ann").get(night.url("paper/1/marks/")).status_code == 403


@pytest.mark.parametrize(
    "strokes", [{"0": "B", "540": "R"}, {"-1": "R"}, {"0": "X"}, ["R"], "{", b'{"0": "\xff"}']
)
def test_bad_strokes_are_refused_and_change_nothing(night, strokes):
    mark(night, "Ann", {"0": "R"})
    response = mark(night, "Ann", strokes)
    assert response.status_code == 400
    assert "0 to 539" in response.json()["reason"]
    assert card(night, "Ann") == "R"


def test_another_site_cannot_mark_a_card(night):
    browser = night.browser("Ann", enforce_csrf_checks=True)
    response = browser.post(night.url("paper/1/marks/"), {"0": "R"}, "application/json")
    assert response.status_code == 403


def test_strokes_sent_as_a_form_are_refused(night):
    browser = night.browser("Ann", enforce_csrf_checks=True)
    token = browser.get("/").cookies["csrftoken"].value
    response = browser.post(night.url("paper/1/marks/"), {"0": "R", "csrfmiddlewaretoken": token})
    assert (response.status_code, card(night, "Ann")) == (400, "")
