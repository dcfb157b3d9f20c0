"""A page has the buttons that would do something, and a question says what it is about to do."""

from table.ritual import commands as c
from table.rules.seats import SEAT_NUMBERS
from tests.admin.office import BROWSERS, SEATS, TABLES, Night


def buttons(office, listing, id):
    return " ".join(office.get(f"{listing}{id}/change/").buttons)


def test_a_full_paused_table_offers_neither_a_practice_player_nor_moving_on(office):
    night = Night("Ann")
    usual = "pause lock move_on give add_bot end_shoe replace_link end_night close"
    assert buttons(office, TABLES, night.id) == usual
    for number in SEAT_NUMBERS[1:]:
        night.move("Ann", c.AddBot(number))
    night.move("Ann", c.Pause(on=True))
    left = "resume lock give remove_bots end_shoe replace_link end_night close"
    assert buttons(office, TABLES, night.id) == left


def test_a_persons_buttons_follow_their_standing(office):
    night = Night("Ann", "Bo")
    night.move("Ann", c.AddBot(9))
    ann, bo, bot = night.row.seats.order_by("id").values_list("id", flat=True)
    assert buttons(office, SEATS, ann) == "give mute seat_link sign_out remove ban erase"
    assert buttons(office, SEATS, bot) == "give remove"
    night.move("Ann", c.Mute(2, on=True))
    night.connect("Ann")
    everything = "give mute unmute make_host hand_seat seat_link sign_out remove ban erase"
    assert buttons(office, SEATS, bo) == everything
    office.do(SEATS, "ban", bo)
    assert buttons(office, SEATS, bo) == "unban erase"
    assert buttons(office, BROWSERS, night.guests["Bo"]) == "unban erase"
    night.close()
    assert buttons(office, SEATS, ann) == "ban erase"


def test_a_grave_action_looks_it_and_warns_first(office):
    night = Night("Ann")
    assert 'class="grave" name="action" value="close"' in office.get(night.page).html
    question = office.choose(TABLES, "close", night.id)
    assert "A closed table cannot be opened again." in question.text
    assert 'class="main grave" name="sure"' in question.html
