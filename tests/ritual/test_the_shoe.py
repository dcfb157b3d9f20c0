import pytest

from table.ritual import commands as c
from table.rules.shoe import commitment
from tests.ritual.story import BANKER_NATURAL, OPERATOR, PLAYER_NATURAL, TIE, Story


def test_it_starts_with_the_lowest_seat_and_moves_on_when_player_wins():
    table = Story().sit("Cy", 15).sit("Bo", 12).sit("Ann", 3)
    table.cut(" ".join([BANKER_NATURAL, TIE, *[PLAYER_NATURAL] * 3]))
    assert [table.holder] + [table.play_coup().holder for _ in range(5)] == [
        "Ann", "Ann", "Ann", "Bo", "Cy", "Ann",
    ]  # fmt: skip


def test_when_everyone_passes_the_croupier_deals_until_player_wins():
    table = Story("Ann", "Bo").cut(f"{BANKER_NATURAL} {PLAYER_NATURAL}")
    assert table.do("Ann", c.PassShoe(1)).do("Ann", c.PassShoe(1)).holder == "Bo"
    assert table.do("Bo", c.PassShoe(1)).holder is None
    assert table.play_coup().holder is None
    assert table.play_coup().holder == "Ann"


def test_it_moves_on_when_its_holder_leaves_but_follows_one_who_changes_seats():
    table = Story("Ann", "Bo", "Cy").cut()
    assert table.do("Ann", c.Stand()).holder == "Bo"
    assert table.do("Bo", c.Sit(number=9)).holder == "Bo"


def test_it_skips_a_seat_that_has_lost_its_connection():
    table = Story("Ann", "Bo", "Cy").cut(PLAYER_NATURAL).disconnect("Bo").wait(10)
    assert table.play_coup().holder == "Cy"


def test_its_place_is_kept_for_the_next_shoe_and_the_old_secret_is_published():
    table = Story("Ann", "Bo").cut(PLAYER_NATURAL).play_coup().bet("Ann", tie=10)
    sealed = table.seen_by(None)["score"]["shoe"]["commitment"]
    table.do("Ann", c.EndShoe(1)).do(OPERATOR, c.EndShoe(1))
    score = table.seen_by(None)["score"]
    assert (table.step, table.awaited, score["shoe"]["number"]) == ("cut", "Bo", 2)
    assert commitment(score["revealed"]["secret"]) == sealed
    assert table.chips("Ann") == 10_000


@pytest.mark.parametrize(("start", "last"), [(399, False), (400, True)])
def test_the_last_coup_is_the_first_to_start_at_the_cut_card(start, last):
    table = Story("Ann").cut()
    table.state = table.state.with_coup(start=start)
    assert table.coup["call"].startswith("The last coup") == last
    assert table.play_coup().step == ("cut" if last else "betting")


@pytest.mark.parametrize("position", [51, 365])
def test_a_cut_leaves_a_deck_on_each_side(position):
    refusal = Story("Ann").refused("Ann", c.Cut(1, position, "a" * 32))
    assert refusal.reason == "Cut between cards 52 and 364."


def test_a_holder_cannot_keep_it_by_moving_to_the_next_seat():
    table = Story("Ann").sit("Bo", 5).cut(PLAYER_NATURAL).all_ready().until("result")
    assert table.do("Ann", c.Stand()).sit("Ann", 2).next_step().holder == "Bo"
