"""The felt is drawn round the people who are there, with their stakes on it."""

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, SMALL_PHONE
from tests.rig.client import play_until

LETTERS_IN_SIGHT = """(name) => {
    const range = new Range();
    range.setStart(name.firstChild, 0);
    range.setEnd(name.firstChild, 10);
    const size = parseFloat(getComputedStyle(name).fontSize);
    const ellipsis = name.scrollWidth > name.clientWidth ? size : 0;
    return size >= 11 && range.getBoundingClientRect().width + ellipsis <= name.clientWidth;
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_within(inner, outer):
    (x, y), box = middle(inner), outer.bounding_box()
    return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


def colour_of(locator):
    return locator.evaluate("element => getComputedStyle(element).backgroundColor")


def test_you_sit_at_the_bottom_and_the_others_close_ranks(site, person):
    ann, bo, cy = site.table("Ann", "Bo", "Cy")
    di = person(reduced_motion="reduce").go(f"{site.url}/t/{ann.code}/").sit("Di")
    seats = di.page.locator(".seat")
    expect(seats).to_have_count(4)
    by_number = [seat["name"] for seat in sorted(di.view["seats"], key=lambda seat: seat["number"])]
    expect(seats.locator(".name")).to_have_text(by_number)
    mine = by_number.index("Di")
    bottom, right, top, left = (middle(seats.nth((mine + n) % 4)) for n in range(4))
    assert left[0] < top[0] == bottom[0] < right[0]
    assert top[1] < left[1] == right[1] < bottom[1]
    assert len({colour_of(name) for name in seats.locator(".name").all()}) == 4

    bo.do("stand")
    cy.do("stand")
    expect(seats).to_have_count(2)
    assert middle(seats.filter(has_text="Ann")) == top


def test_ten_letters_and_the_chips_can_be_read_at_a_table_of_eight(site, person):
    names = ["Maximilian", "Christophe", "Bartholomew Okonkwo", "Alessandra", "Wilhelmina"]
    ann, *_ = site.table(*names, "Konstantin Petrov", "Jacqueline")
    you = person(SMALL_PHONE).go(f"{site.url}/t/{ann.code}/").sit("Marguerite")
    ann.cut()
    expect(you.page.locator(".holding:visible")).to_have_text(["10,000"] * 8)
    for name in you.page.locator(".seat .name").all():
        assert name.evaluate(LETTERS_IN_SIGHT), name.inner_text()


def test_a_stake_stands_on_its_area_in_its_owner_s_name_and_colour(site, person):
    ann, bo = site.table("Ann", "Bo")
    ann.cut().bet(banker=5000, tie=25)
    bo.bet(banker=20, player_pair=10)
    page = person(DESKTOP, reduced_motion="reduce").go(f"{site.url}/t/{ann.code}/").page
    large, small = (page.locator(".stack[data-on=banker]", has_text=name) for name in ("Ann", "Bo"))
    expect(large).to_contain_text("5,000")
    for area in ("banker", "tie", "left"):
        marker = page.locator(f".stack[data-on={area}] .marker").first
        assert is_within(marker, page.locator(f"[data-area={area}]"))
    expect(page.locator("[data-area=left]")).to_have_text("Player pair")
    assert colour_of(small.locator(".marker")) == colour_of(page.locator(".name", has_text="Bo"))
    expect(small.locator(".staked i[data-clay='0']")).to_have_count(2)
    heights = [stack.locator(".staked").bounding_box()["height"] for stack in (large, small)]
    assert heights[0] > 2.5 * heights[1]

    bo.bet()
    expect(page.locator(".stack")).to_have_count(2)


def test_each_hand_names_its_squeezer_and_a_third_card_lies_sideways(site, person):
    site.stack("2H 4S 3D 3C 9C")
    ann, bo = site.table("Ann", "Bo {name}")
    ann.cut().bet(banker=20)
    bo.bet(player=20)
    cy = person(reduced_motion="reduce").go(f"{site.url}/t/{ann.code}/")
    expect(cy.page.locator(".hand .note")).to_have_text(["Bo {name} squeezes", "Ann squeezes"])
    play_until(site, [ann.ready(), bo.ready()])
    cy.at_step("result")
    boxes = [card.bounding_box() for card in cy.page.locator(".dealt").all()]
    assert [box["width"] > box["height"] for box in boxes] == [False, False, True, False, False]
