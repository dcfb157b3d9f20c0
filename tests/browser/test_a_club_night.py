"""Seven phones and a TV play two matches, and come back to their season after a restart."""

import csv
import io
import random
from collections import Counter
from decimal import Decimal

from playwright.sync_api import expect

from tests.browser.finishing import (
    as_client,
    deal_out,
    expect_podium,
    follow,
    play_coup,
    stack_results,
)
from tests.browser.person import TV
from tests.services import wait_until

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
COUPS = 12
# An open coup and a secret one. To spare the machine, the bets between are made on a second
# socket of each person's, while their page follows.
TAPPED = (1, COUPS)
CHEAP = {"reduced_motion": "reduce", "device_scale_factor": 0.25}  # Few frames, of few pixels.


def tap_a_coup(phones, host, chance):
    for phone in phones:
        phone.bet(chance.choice(["Player", "Banker"]), chip="500")
    for phone in phones:
        phone.press("Ready")
    deal_out(host)


def play_a_match(site, phones, people, seed):
    chance, host = random.Random(seed), people[0]
    stack_results(site, chance.choices("PB", k=COUPS))
    phones[host.coup["awaited"] - 1].press("Cut")
    for coup in range(1, COUPS + 1):
        host.wait_for_step("betting", id=coup)
        for phone in phones:
            expect(phone.page.locator(".heading")).to_contain_text(f"Coup {coup}")
        if coup in TAPPED:
            tap_a_coup(phones, host, chance)
        else:
            sides = chance.choices(["player", "banker"], k=len(people))
            play_coup(people, [{side: chance.randrange(500, 1000)} for side in sides])


def chips_by_the_ledger(host):
    with host.get(f"/t/{host.code}/record/ledger.csv") as download:
        rows = list(csv.DictReader(io.StringIO(download.read().decode("utf-8-sig"))))
    assert sum(row["kind"] == "coup" for row in rows) == COUPS * len(NAMES)
    chips = Counter()
    for row in rows:
        chips[row["name"]] += int(Decimal(row["amount"]))
    return chips


def place(name, scores):
    return 1 + sum(score > scores[name] for score in scores.values())


def expect_the_podium(screens, chips):
    top = enumerate(chips.most_common(3), 1)
    steps = [f"{name} {number} {held:,}" for number, (name, held) in top]
    for screen in screens:
        expect_podium(screen, *steps)


def test_two_matches_and_a_restart_make_a_season_that_the_ledger_agrees_with(site, person):
    people = site.table(*NAMES, match_coups=COUPS)
    host = people[0]
    phones = [as_client(site, person(**CHEAP), each) for each in people]
    tv = person(TV, **CHEAP).go(f"{phones[0].page.url}tv/")
    site.hurry()

    play_a_match(site, phones, people, seed=1)
    first = chips_by_the_ledger(host)
    expect_the_podium([*phones, tv], first)

    phones[0].press("Play again")
    for each in people:
        follow(each)
    for screen, page in *((phone, "") for phone in phones), (tv, "tv/"):
        expect(screen.page).to_have_url(f"{site.url}/t/{host.code}/{page}")
        screen.settle()

    play_a_match(site, phones, people, seed=2)
    second = chips_by_the_ledger(host)
    expect_the_podium([*phones, tv], second)

    for screen in *phones, tv:
        screen.page.goto("about:blank")
    site.restart()
    link = f"/c/{host.view['house']['club']['code']}/"
    wait_until(lambda: host.lands_on(link) == link, "the server to see that everyone has left")

    points, wins = Counter(), Counter()
    for chips in first, second:
        for name in NAMES:
            points[name] += 1 + sum(held < chips[name] for held in chips.values())
            wins[name] += place(name, chips) == 1
    season = {f"{place(name, points)} {name} 2 {wins[name]} {points[name]}" for name in NAMES}
    for name, phone in zip(NAMES, phones, strict=True):
        phone.page.goto(site.url + link)
        expect(phone.page.get_by_text(f"Welcome back, {name}.")).to_be_visible()
        rows = phone.page.get_by_role("table", name="Season 1").locator("tbody tr")
        assert {" ".join(row.split()) for row in rows.all_inner_texts()} == season
