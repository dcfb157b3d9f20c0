"""Takes the README's pictures. Run it with scripts/pictures."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.full_table import BOTH_DRAW
from tests.browser.person import DESKTOP, PHONE, Person, launch
from tests.rig.client import play_until
from tests.rig.site import ROOT, Site
from tests.services import user_environment

FOLDER = ROOT / "docs" / "pictures"
# You are the seventh.
FRIENDS = {
    "Amara": {"banker": 200},
    "Zoë": {"player": 1500, "player_pair": 50},
    "Kwame": {"banker": 1000},
    "Priya": {"player": 350, "tie": 25},
    "Tom": {"banker": 20, "banker_pair": 10},
    "Lucía": {"player": 100},
}
# Naturals, so that the roads have something on them: Banker wins, Player wins, a tie.
NATURALS = {"B": "2H 4S 3D 5C", "P": "9H 2S KD 3C", "T": "8H 8S QD JC"}
EARLIER = "BBPBBBPPTPBPPBBBBP"


def screenshot(someone):
    return Image.open(io.BytesIO(someone.page.screenshot())).convert("RGB")


def seven_at_a_table(site, visitor, cards, earlier=""):
    """Your friends have bet and are ready, and you have just sat down."""
    site.stack(" ".join([*(NATURALS[result] for result in earlier), cards]))
    first, *others = FRIENDS
    (host,) = site.table(first, name="Friday night")
    host.cut()
    for _ in earlier:
        play_until(site, [host.ready()], "betting", number=host.coup["number"] + 1)
    friends = [host, *(site.client().connect(host.code).sit(name) for name in others)]
    you = visitor.go(f"{site.url}/t/{host.code}/").sit("Noor")
    for friend, bets in zip(friends, FRIENDS.values(), strict=True):
        friend.bet(**bets).ready()
    return you, friends


def stake(you, friends, spot, chip):
    you.bet(spot, chip=chip)
    you.press("Ready")
    friends[0].wait_for_step("slide")


def table_in_play(site, visitor):
    you, friends = seven_at_a_table(site, visitor, BOTH_DRAW, EARLIER)
    friends[2].do("say", text="The bank is due.", token="1")
    friends[1].do("say", text="The cards have no memory.", token="2")
    stake(you, friends, "Banker", "5,000")
    play_until(site, friends)
    you.hears("Banker wins")
    expect(you.page.locator(".why")).to_have_text(friends[0].coup["why"])
    expect(you.page.locator(".toast")).to_have_count(0)
    screenshot(you).quantize(256, kmeans=3).save(FOLDER / "table.png", optimize=True)


def squeeze(site, visitor):
    you, friends = seven_at_a_table(site, visitor, "9H 2S KD 3C")
    stake(you, friends, "Player", "5,000")
    play_until(site, friends, "squeeze")
    expect(you.button("Hand back")).to_be_visible()
    expect(you.page.locator(".toast")).to_have_count(0)
    box = you.page.get_by_role("group", name="Squeeze").first.bounding_box()
    mouse, frames = you.page.mouse, [screenshot(you)]
    x, y = box["x"] + 4, box["y"] + box["height"] / 2
    mouse.move(x, y)
    mouse.down()
    for pull in (0.08, 0.16, 0.24, 0.32, 0.39, 0.45, 0.5, 0.54, 0.57, 0.68, 0.8, 0.92):
        mouse.move(x + pull * box["width"], y)
        you.next_frame()
        frames.append(screenshot(you))
    mouse.up()
    expect(you.card("Nine of hearts").first).to_be_visible()
    frames.append(screenshot(you))
    times = [700, *[110] * 8, 900, *[90] * 3, 1500]
    frames[0].save(
        FOLDER / "squeeze.webp", save_all=True, append_images=frames[1:], duration=times, quality=70
    )


def main():
    FOLDER.mkdir(exist_ok=True)
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch(playwright)
        with Site(user_environment(Path(scratch, "data")), Path(scratch, "rig")) as site:
            for take, (width, height) in ((table_in_play, DESKTOP), (squeeze, PHONE)):
                size = {"width": width, "height": height}
                page = browser.new_page(viewport=size, reduced_motion="reduce")
                take(site, Person(page))
                page.close()


if __name__ == "__main__":
    main()
