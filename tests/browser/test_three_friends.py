"""Three browsers play by the ritual. Cy's is on plain http, with no secure context."""

import re

from playwright.sync_api import expect

from tests.browser.person import DESKTOP
from tests.rig.client import RESULT, TURN

NATURAL_FOR_BANKER = "2H 4S 3D 5C"
TIE_AT_SEVEN = "7H 3C QD 4D"
BOTH_DRAW_AND_PLAYER_WINS = "AH 2D 3H KC 4H 5S"


def was_sent(someone, face):
    someone.page.evaluate("0")
    return any(f'"{face}"' in message for message in someone.received)


def squeezes(squeezer, others, cards):
    """The squeezer looks and hands back. Until then, nobody else has the cards in any form."""
    expect(squeezer.button("Hand back")).to_be_visible()
    for index, name in enumerate(cards.values()):
        squeezer.button("Look at card").nth(index).click()
        expect(squeezer.card(name).first).to_be_visible()
    for other in others:
        expect(other.page.locator(".squeezing .squeeze-slot.is-looked")).to_have_count(len(cards))
        expect(other.button("Look at card")).to_have_count(0)
        assert not any(was_sent(other, face) for face in cards)
    squeezer.press("Hand back")
    for other in others:
        for face in cards:
            expect(other.page.locator(f".dealt [aria-label='{cards[face]}']")).to_be_attached()


def everyone_is_ready(people):
    for someone in people:
        someone.press("Ready")


def result(site, people, words, chips):
    site.advance(TURN)
    for someone, amount in zip(people, chips, strict=True):
        someone.hears(words)
        expect(someone.chips).to_have_text(amount)
    site.advance(RESULT)
    for someone in people:
        someone.at_step("betting")


def holds_the_shoe(someone, people):
    for each in people:
        expect(each.button("Pass the shoe")).to_have_count(int(each is someone))


def test_three_friends_play_a_natural_a_tie_and_both_third_cards(site, person):
    site.stack(f"{NATURAL_FOR_BANKER} {TIE_AT_SEVEN} {BOTH_DRAW_AND_PLAYER_WINS}")
    ann = person(DESKTOP, reduced_motion="reduce").open_table(site.url, "Ann")
    bo = person(reduced_motion="reduce").go(ann.page.url).sit("Bo")
    cy = person(has_touch=True).go(ann.page.url.replace(site.url, site.other_url)).sit("Cy")
    people = (ann, bo, cy)
    assert cy.page.evaluate("isSecureContext") is False

    expect(bo.button("Cut")).to_have_count(0)
    ann.page.get_by_role("slider").fill("123")
    ann.press("Cut")
    expect(cy.card("Ace of spades")).to_be_visible()
    shoe = cy.view["score"]["shoe"]
    assert shoe["cut"] == 123
    assert re.fullmatch("[0-9a-f]{32}", shoe["salt"])

    # Cy has the largest Player bet, and Banker's natural keeps the shoe with Ann.
    ann.bet("Banker", chip="25")
    bo.bet("Player")
    cy.bet("Player", chip="100")
    expect(cy.chips).to_have_text("9,900")
    everyone_is_ready(people)
    ann.deal(4)
    squeezes(cy, (ann, bo), {"2H": "Two of hearts", "3D": "Three of diamonds"})
    assert not was_sent(ann, "4S")
    site.advance(TURN)
    squeezes(ann, (bo, cy), {"4S": "Four of spades", "5C": "Five of clubs"})
    result(site, people, "Banker wins, 9 over 5", ("10,023.75", "9,990", "9,900"))
    holds_the_shoe(ann, people)

    # A tie returns the Player and Banker stakes.
    ann.press("Repeat")
    bo.bet("Player")
    cy.bet("Tie", chip="10")
    everyone_is_ready(people)
    ann.deal(4)
    squeezes(bo, (ann, cy), {"7H": "Seven of hearts", "QD": "Queen of diamonds"})
    site.advance(TURN)
    squeezes(ann, (bo, cy), {"3C": "Three of clubs", "4D": "Four of diamonds"})
    result(site, people, "Tie, 7 all", ("10,023.75", "9,990", "9,980"))

    # Ann passes the shoe to Bo, and Player's win sends it on to Cy.
    ann.press("Pass the shoe")
    holds_the_shoe(bo, people)
    ann.bet("Player", chip="500")
    bo.bet("Banker")
    bo.press("Double")
    everyone_is_ready(people)
    bo.deal(4)
    squeezes(ann, (bo, cy), {"AH": "Ace of hearts", "3H": "Three of hearts"})
    site.advance(TURN)
    squeezes(bo, (ann, cy), {"2D": "Two of diamonds", "KC": "King of clubs"})
    site.advance(TURN)
    cy.hears("Card for the player")
    bo.deal()
    expect(cy.page.locator(".needs")).to_contain_text("makes Banker draw")
    squeezes(ann, (bo, cy), {"4H": "Four of hearts"})
    site.advance(TURN)
    bo.deal()
    expect(cy.page.locator(".needs")).to_have_text("7 wins for Banker; 6 ties; else Player wins")
    squeezes(bo, (ann, cy), {"5S": "Five of spades"})
    result(site, people, "Player wins, 8 over 7", ("10,523.75", "9,970", "9,980"))
    holds_the_shoe(cy, people)
