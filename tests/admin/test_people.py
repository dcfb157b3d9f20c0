import re

import pytest
from django.apps import apps
from django.db.models import Sum

from table.models import Browser, Remark
from table.ritual import commands as c
from table.ritual.people import seating
from table.ritual.refusal import Refusal
from tests.admin.office import BROWSERS, SEATS, Night


def test_an_operator_gives_chips_mutes_hands_over_hosting_and_removes(office):
    night = Night("Ann", "Bo")
    ann, bo = night.seat("Ann").id, night.seat("Bo").id
    office.do(SEATS, "give", bo, amount="1,500")
    assert (night.seat("Ann").chips, night.seat("Bo").chips) == (1_000_000, 1_150_000)
    office.do(SEATS, "mute", ann, bo)
    office.do(SEATS, "unmute", bo)
    assert (night.seat("Ann").muted_by, night.seat("Bo").muted_by) == ("operator", "")
    office.do(SEATS, "make_host", bo)
    assert night.row.host_id == bo
    office.do(SEATS, "remove", ann, lock="on")
    assert night.seat("Ann").removed_by == "operator"
    assert night.row.locked
    log = office.get("/admin/table/remark/?kind=operator").text
    assert "olga gave Bo 1,500 chips." in log
    assert "olga removed Ann." in log
    assert "sat down" not in log


def test_a_signed_out_seat_keeps_its_chips_and_can_be_handed_to_the_rail(office):
    night = Night("Ann", "Bo")
    bo = night.seat("Bo").id
    office.do(SEATS, "sign_out", bo)
    with pytest.raises(Refusal, match="sit_first"):
        night.move("Bo", c.Stand())
    assert "Nobody yet" in office.choose(SEATS, "hand_seat", bo).text
    night.arrive("Bo again", how=c.Name)
    assert office.do(SEATS, "hand_seat", bo).messages == ["Hand the seat over: done."]
    seat = night.seat("Bo")
    assert ([b.id for b in seat.browsers], seat.chips) == ([night.guests["Bo again"]], 1_000_000)


def test_a_ban_removes_a_browser_from_every_open_table_until_it_is_lifted(office):
    here, there, over, next_one = Night("Ann", "Mal"), Night("Bo"), Night("Cy"), Night("Di")
    guest = here.guests["Mal"]
    for night in (there, over):
        night.arrive("Mal", guest)
    over.close()
    assert office.do(SEATS, "ban", here.seat("Mal").id).messages == ["Ban: done."]
    removed = [night.seat("Mal").removed_by for night in (here, there, over)]
    assert removed == ["operator", "operator", ""]
    with pytest.raises(Refusal, match="banned"):
        next_one.arrive("Mal", guest)
    assert "Banned." in office.get("/admin/admin/logentry/").text
    office.do(BROWSERS, "unban", guest)
    next_one.arrive("Mal", guest)
    assert next_one.seat("Mal").seated


def test_a_practice_player_has_no_browser_to_ban(office):
    night = Night("Ann")
    night.move("Ann", c.AddBot(2))
    bot = night.row.seats.get(number=2)
    assert "No browser holds this seat." in office.do(SEATS, "ban", bot.id).messages[0]
    assert not Browser.objects.filter(banned=True)


@pytest.mark.parametrize("everywhere", [False, True])
def test_erasing_leaves_no_trace_of_a_name_or_its_talk_and_the_ledger_adds_up(office, everywhere):
    night, other = Night("Ann", "Zebedee"), Night("Bo")
    guest, id = night.guests["Zebedee"], night.seat("Zebedee").id
    if everywhere:
        other.arrive("Zebedee", guest)
    night.move("Zebedee", c.Say("My xylophone", "a"))
    night.move("Ann", c.Say("Good luck", "b"))
    night.bet("Zebedee", banker=30, tie=10)
    night.move_on("result")
    office.do(SEATS, "give", id, amount="5")
    office.do(SEATS, "ban", id)
    night.close()
    chips = night.seat("Zebedee").chips

    office.do(*((BROWSERS, "erase", guest) if everywhere else (SEATS, "erase", id)))

    database = str([list(model.objects.values()) for model in apps.get_models()])
    assert "Zebedee" not in database
    assert "xylophone" not in database
    assert Remark.objects.filter(text="Good luck").exists()
    seat = night.seat("Zebedee")
    assert seat.name == "Guest 2"
    assert seat.chips == chips == seat.ledger.aggregate(sum=Sum("amount"))["sum"]


@pytest.mark.parametrize("erased", ["Bo", "Beatrix"])
@pytest.mark.parametrize("lines_since", [0, 40])
def test_erasing_reaches_what_someone_said_before_being_handed_a_seat(office, erased, lines_since):
    night = Night("Ann", "Bo")
    night.arrive("Beatrix", how=c.Name)
    night.move("Beatrix", c.Say("My xylophone", "a"))
    night.connect("Ann", "Beatrix")
    night.move("Ann", c.HandSeat(2, to=3))
    for line in range(lines_since):
        night.move("Ann", c.Lock(on=not line % 2))

    office.do(SEATS, "erase", night.seat(erased).id)

    assert "xylophone" not in str(list(Remark.objects.values()))
    assert [seat.name for seat in night.row.seats.order_by("id")] == ["Ann", "Guest 2", "Guest 2"]


def test_a_name_that_the_rail_has_long_forgotten_can_be_erased(office, monkeypatch):
    monkeypatch.setattr(seating, "NAMES_AT_THE_RAIL", 1)
    night = Night("Ann")
    for name in "Zebedee", *map(str, range(40)):
        night.connect("Ann")
        night.guests[name] = name
        night.move(name, c.Name(name))
    assert 2 not in night.state.seats
    office.do(BROWSERS, "erase", "Zebedee")
    assert night.seat("Zebedee").name == "Guest 2"


def test_the_operator_lets_a_lost_host_in(office):
    night = Night("Ann")
    night.guests["laptop"] = "laptop"
    [claim] = night.move("laptop", c.ThatsMe(1)).claims
    assert "Asks to be let in" in office.get(night.page).text
    assert f"Request {claim.number}" in office.choose(SEATS, "vouch", night.row.host_id).text
    office.do(SEATS, "vouch", night.row.host_id)
    assert night.move("laptop", c.Lock(True)).locked


def test_the_operator_makes_a_link_to_a_seat(office, client):
    night = Night("Ann")
    said = " ".join(office.do(SEATS, "seat_link", night.row.host_id).messages)
    token = re.search(r"/move/#(\S+)", said)[1]
    assert client.post("/move/", {"token": token}).url == f"/t/{night.state.code}/"
    assert night.state.seat_of(night.guests["Ann"]) is None


def test_a_banned_browser_is_not_let_in_as_someone_else(office):
    night, other = Night("Ann", "Bo"), Night("Mal")
    night.guests["Mal"] = other.guests["Mal"]
    [claim] = night.move("Mal", c.ThatsMe(2)).claims
    office.do(BROWSERS, "ban", other.guests["Mal"])
    with pytest.raises(Refusal, match="banned"):
        night.move("Ann", c.Vouch(claim.number, True))
