"""The operator opens a match, follows it, ends it and sees who won."""

import pytest

from table.models import Table
from tests.admin.office import TABLES, Night, lines, played_match

pytestmark = pytest.mark.usefixtures("player_wins")


def test_the_form_opens_a_match_and_then_leaves_out_what_a_match_fixes(office):
    form = office.get(f"{TABLES}add/")
    refused = office.submit(form, f"{TABLES}add/", match_coups=24, min_bet="50")
    assert ("Nothing was saved" in refused.text, Table.objects.count()) == (True, 0)

    page = office.submit(form, f"{TABLES}add/", match_coups=24)
    table = Table.objects.get()
    assert (table.match_coups, table.squeeze) == (24, "open")
    assert "In the lobby, for 24 coups" in page.text
    assert not {"min_bet", "starting_chips", "rebuys"} & page.forms[-1][1].keys()
    saved = office.submit(page, f"{TABLES}{table.id}/change/", name="Fridays")
    assert (saved.messages, Table.objects.get().name) == (["Saved."], "Fridays")


def test_the_list_says_how_far_a_match_has_got_and_filters_by_game(office):
    Night("Cy", name="Casual")
    night = played_match("Ann", "Bo", coups=9, name="Cup")
    assert "Coup 9 of 12: paying" in office.get("/admin/").text
    night.move_on("betting")
    [_, row] = lines(office.get(f"{TABLES}?game=match"))
    assert "Coup 10 of 12: betting Ann, Bo 500 or more -" in row
    [_, row] = lines(office.get(f"{TABLES}?game=open"))
    assert row.startswith("Casual")
    assert not {"give", "end_shoe", "play_again"} & set(office.get(night.page).buttons)


def test_ending_the_night_shows_who_won_and_play_again_opens_one_table(office):
    night = played_match("Ann", "Bo")
    assert "Won by" not in office.get(night.page).text
    office.do(TABLES, "end_night", night.id)
    page = office.get(night.page)
    assert "Finished after 6 of 12 coups Won by Bo" in page.text
    assert page.buttons == ["lock", "replace_link", "play_again", "close"]
    assert "Save settings" not in page.text
    [_, row] = lines(office.get(f"{TABLES}?state=finished"))
    assert "1,000 Bo " in row

    for _ in range(2):
        office.do(TABLES, "play_again", night.id)
    old, new = Table.objects.order_by("id")
    assert (old.next_code, old.club, bool(old.closed_at)) == (new.code, new.club, True)
    assert len(lines(office.get(f"{TABLES}?club={new.club_id}"))) == 3
    assert "Won by Bo" in office.get(night.page).text


def test_play_again_is_refused_in_mid_match(office):
    night = played_match("Ann", coups=1)
    [refusal] = office.do(TABLES, "play_again", night.id).messages
    assert (refusal.startswith("Baccarat ("), Table.objects.count()) == (True, 1)
