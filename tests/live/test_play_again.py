"""One table leads to the next, over real sockets."""

from tests.reliability.commands import query
from tests.rig.client import RESULT, play_until
from tests.services import wait_until

RESULTS = "SELECT name, place, points FROM table_result ORDER BY id"


def half_a_match(site, people):
    """Banker wins six coups. Bo backs it for more, and the others have the minimum put on."""
    ann, bo, *_ = people
    site.stack(" ".join(["2S 9H 3C KD"] * 6))
    ann.do("configure", match_coups=12).cut()
    for coup in range(1, 7):
        for person in people:
            person.wait_for_step("betting", id=coup)
        bo.bet(banker=300)
        for person in people:
            person.ready()
        play_until(site, people)
        site.advance(RESULT)
    ann.do("end_night")


def follow(person, query=""):
    assert person.wait_for_close() == 4410
    return person.connect(person.view["house"]["next"], query)


def test_everyone_follows_to_the_same_seats_with_fresh_chips(site):
    people = ann, bo, cy = site.table("Ann", "Bo", "Cy", name="Fridays")
    half_a_match(site, people)
    wil = site.client().connect(ann.code).do("name", name="Wil")
    tv = site.client().connect(ann.code, "?tv")
    old, settings = ann.code, ann.catch_up()["house"]["settings"]

    for id in 100, 101:  # A double tap.
        ann.socket.send(f'{{"type": "play_again", "id": {id}}}')
    for person in *people, wil:
        follow(person)

    view = follow(tv, "?tv").view
    assert [(s["name"], s["number"], s["chips"]) for s in view["seats"]] == [
        ("Ann", 1, 1_000_000), ("Bo", 3, 1_000_000), ("Cy", 5, 1_000_000), ("Wil", None, 0),
    ]  # fmt: skip
    house = view["house"]
    assert (house["settings"], house["host"], house["lobby"]) == (settings, 1, True)
    assert (house["club"]["name"], cy.seat["name"], wil.sit("Wil").seat["chips"]) == (
        "Fridays",
        "Cy",
        1_000_000,
    )
    assert query(site.environment, "SELECT COUNT(*) FROM table_table") == [(2,)]
    assert query(site.environment, RESULTS) == [("Bo", 1, 3), ("Ann", 2, 1), ("Cy", 2, 1)]

    site.restart()
    assert follow(bo.dial(old)).seat["name"] == "Bo"
    assert follow(tv.dial(old, "?tv"), "?tv").code == ann.code


def test_someone_removed_is_told_neither_code_in_any_browser(site):
    ann, mal = site.table("Ann", "Mal")
    old = ann.do("remove", seat=2).do("name_club", name="Fridays").code
    club = ann.view["house"]["club"]["code"]
    ann.do("end_night").do("play_again")
    code = follow(ann).code

    for browser in mal, site.client().dial(old):
        assert browser.wait_for_close() == 4410
        assert not [text for text in browser.received if code in text or club in text]
    assert mal.dial(code).send("sit", name="Mel")["reason"] == "You were removed from this table."


def test_a_podium_that_a_killed_server_left_behind_is_a_past_night(site):
    [ann] = site.table("Ann")
    club = ann.do("name_club", name="Fridays").do("end_night").view["house"]["club"]["code"]
    assert ann.lands_on(f"/c/{club}/") == f"/t/{ann.code}/"
    site.restart()
    wait_until(lambda: ann.lands_on(f"/c/{club}/") == f"/c/{club}/", "the club's page")
