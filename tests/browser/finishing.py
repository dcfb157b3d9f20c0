"""Tables played to their finish over sockets, for a browser to look at."""

from playwright.sync_api import expect

from tests.ritual.story import BANKER_NATURAL, PLAYER_NATURAL

CARDS = {"P": PLAYER_NATURAL, "B": BANKER_NATURAL}


def stack_results(site, results):
    site.stack(" ".join(CARDS[result] for result in results))


def play_coup(people, bets):
    """With the croupier hurried. `bets` has each person's, in their order."""
    host = people[0]
    coup = host.wait_for_step("betting")["coup"]["id"]
    for person, stakes in zip(people, bets, strict=True):
        person.wait_for_step("betting", id=coup)
        person.bet(**stakes)
    for person in people:
        person.ready()
    deal_out(host)


def deal_out(host):
    """Once betting closes, the host has the croupier take every step of this coup."""
    coup = host.coup["id"]
    while host.coup["id"] == coup and not host.view["house"]["finished"]:
        if host.coup["awaited"]:
            host.send("move_on", coup=coup, step=host.coup["step"], card=host.coup["card"])
        else:
            host.receive()


def play(site, people, results, bets):
    """From the cut, with the same bets in every coup."""
    stack_results(site, results)
    site.hurry()
    people[0].cut()
    for _ in results:
        play_coup(people, bets)


def follow(client):
    """To the table that Play again opened."""
    client.wait_for_close()
    return client.connect(client.view["house"]["next"])


def as_client(site, browser, client):
    """Opens the table in this browser, as the person whom that socket stands for."""
    cookie = {"name": "guest", "value": client.cookies["guest"], "url": site.url}
    browser.page.context.add_cookies([cookie])
    return browser.go(f"{site.url}/t/{client.code}/")


def verdict(browser):
    return browser.page.locator("#verdict")


def expect_podium(browser, *steps):
    """Each step is its names, place and score, with a space between."""
    podium = browser.page.get_by_role("list", name="Podium").get_by_role("listitem")
    expect(podium).to_have_count(len(steps))
    read = "steps => steps.map(s => [...s.querySelectorAll('bdi, b, b + span')].map(e => e.textContent))"  # noqa: E501
    assert [" ".join(words) for words in podium.evaluate_all(read)] == list(steps)
