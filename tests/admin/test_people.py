import pytest
from django.apps import apps
from django.db.models import Sum

from table.models import Player, Remark
from table.ritual import commands as c
from table.ritual.refusal import Refusal
from tests.admin.office import PLAYERS, SEATS, Night


def test_an_operator_gives_chips_mutes_hands_over_hosting_and_removes(office):
    night = Night("Ann", "Bo")
    ann, bo = night.seat("Ann").id, night.seat("Bo").id
    office.do(SEATS, "give", bo, amount="1,500")
    assert (night.seat("Ann").chips, night.seat("Bo").chips) == (1_000_000, 1_150_000)
    office.do(SEATS, "mute", ann, bo)
    office.do(SEATS, "unmute", bo)
    assert (night.seat("Ann").muted, night.seat("Bo").muted) == (True, False)
    office.do(SEATS, "make_host", bo)
    assert night.row.host_id == bo
    office.do(SEATS, "remove", ann, lock="on")
    assert night.seat("Ann").removed
    assert night.row.locked
    log = office.get("/admin/table/remark/?kind=operator").text
    assert "olga gave Bo 1,500 chips." in log
    assert "olga removed Ann." in log
    assert "sat down" not in log


def test_a_signed_out_seat_keeps_its_chips_and_can_be_handed_to_the_rail(office):
    night = Night("Ann", "Bo")
    bo = night.seat("Bo").id
    office.do(SEATS, "sign_out", bo)
    with pytest.raises(Refusal, match="Sit down first"):
        night.move("Bo", c.Stand())
    assert "Nobody yet" in office.choose(SEATS, "hand_seat", bo).text
    night.arrive("Bo again", how=c.Name)
    assert office.do(SEATS, "hand_seat", bo).messages == ["Hand the seat over: done."]
    seat = night.seat("Bo")
    assert (seat.player_id, seat.chips) == (night.guests["Bo again"], 1_000_000)


def test_a_ban_removes_a_browser_from_every_open_table_until_it_is_lifted(office):
    here, there, over, next_one = Night("Ann", "Mal"), Night("Bo"), Night("Cy"), Night("Di")
    guest = here.guests["Mal"]
    for night in (there, over):
        night.arrive("Mal", guest)
    over.close()
    assert office.do(SEATS, "ban", here.seat("Mal").id).messages == ["Ban: done."]
    assert [night.seat("Mal").removed for night in (here, there, over)] == [True, True, False]
    with pytest.raises(Refusal, match="barred"):
        next_one.arrive("Mal", guest)
    assert "Banned." in office.get("/admin/admin/logentry/").text
    office.do(PLAYERS, "unban", guest)
    next_one.arrive("Mal", guest)
    assert next_one.seat("Mal").seated


def test_a_practice_player_has_no_browser_to_ban(office):
    night = Night("Ann")
    night.move("Ann", c.AddBot(2))
    bot = night.row.seats.get(number=2)
    assert "No browser holds this seat." in office.do(SEATS, "ban", bot.id).messages[0]
    assert not Player.objects.filter(banned=True)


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

    office.do(*((PLAYERS, "erase", guest) if everywhere else (SEATS, "erase", id)))

    database = str([list(model.objects.values()) for model in apps.get_models()])
    assert "Zebedee" not in database
    assert "xylophone" not in database
    assert Remark.objects.filter(text="Good luck").exists()
    seat = night.seat("Zebedee")
    assert seat.name == "Guest 2"
    assert seat.chips == chips == seat.ledger.aggregate(sum=Sum("amount"))["sum"]
