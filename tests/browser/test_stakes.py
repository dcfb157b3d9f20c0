"""What rides on the card: the camps, the chances and the ranks."""

from playwright.sync_api import expect

from tests.browser.person import SMALL_PHONE, TV
from tests.browser.squeezing import (
    LEFT_EDGE,
    PART_WAY,
    Pointer,
    on_to_the_third_card,
    table_at_the_squeeze,
)


def camp(someone, hand):
    return someone.page.get_by_role("region", name="Cards in hand").get_by_role("group", name=hand)


def ranks(someone):
    """Those that have not dropped out, under each heading."""
    return {
        group.locator("dt").inner_text(): " ".join(
            group.locator("span:not([aria-hidden])").all_inner_texts()
        )
        for group in someone.page.locator(".ranks > div").all()
    }


def test_each_camp_names_its_backers_and_the_bar_gives_the_chances(site, person):
    _, ann, ben = table_at_the_squeeze(site, person, "7D 2S 9H 3C")
    expect(camp(ben, "Player").get_by_role("listitem")).to_have_text(["Ann 500"])
    expect(camp(ben, "Banker").get_by_role("listitem")).to_have_text(["You 100"])
    expect(camp(ann, "Banker").get_by_role("listitem")).to_have_text(["Ben 100"])
    expect(camp(ben, "Chances")).to_have_text("Player 45% Tie 10% Hal 25 Banker 46%")


def test_backers_who_do_not_fit_are_counted(site, person):
    host, *friends = site.table("Hal", "Cy", "Di", "Ed")
    host.cut()
    for friend, stake in zip(friends, (20, 300, 50), strict=True):
        friend.bet(player=stake).ready()
    host.ready()
    for _ in range(4):
        host.take_turn()
    ben = person(SMALL_PHONE).go(f"{site.url}/t/{host.code}/")
    rows = camp(ben, "Player").get_by_role("listitem")
    expect(rows).to_have_text(["Di 300", "Ed 50", "Cy 20"])
    expect(camp(ben, "Player").get_by_text("2 more")).to_be_visible()
    ben.resize(TV)
    expect(camp(ben, "Player").get_by_text("more")).to_have_count(0)


def test_the_ranks_are_laid_out_for_each_viewer_and_drop_out_as_the_pips_show(site, person):
    """Player has 4 and draws; Banker stands on 7."""
    host, ann, ben = table_at_the_squeeze(site, person, "2H 4S 2D 3C 4D")
    tv = person(TV).go(f"{ann.page.url}tv/")
    on_to_the_third_card(site, host, ann)
    for someone in (ben, tv):
        expect(someone.page.locator(".ranks")).to_be_visible()
    rest = "A 2 6 7 8 9 10 J Q K"
    assert ranks(ann) == {"You win": "4 5", "Tie": "3", "You lose": rest}
    assert ranks(tv) == {"Player wins": "4 5", "Tie": "3", "Banker wins": rest}

    Pointer(ann, "mouse").press(LEFT_EDGE).drag(PART_WAY).let_go()
    assert ranks(ann) == {"You win": "4 5", "Tie": "", "You lose": ""}
    ann.press("Show the table")
    expect(ben.page.get_by_text("The table sees")).to_be_visible()
    assert ranks(ben) == {"You win": rest, "Tie": "3", "You lose": "4 5"}

    Pointer(ann, "mouse").press(LEFT_EDGE).drag(PART_WAY)
    expect(ben.page.get_by_text("Two sides: 4 or 5")).to_be_visible()
    assert ranks(ben) == {"You win": "", "Tie": "", "You lose": "4 5"}
