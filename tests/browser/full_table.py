"""A table with all fourteen seats taken, played through every step that looks different."""

from playwright.sync_api import expect

from tests.rig.client import TURN

LONG_NAMES = [
    "Maximiliana Featherw",
    "WWWWWWWWWWWWWWWWWWWW",
    "陳大文陳大文陳大文陳大文陳大文陳大文",
    "Zoë-Angélique Dubois",
    *(f"{letter}artholomew Okonkwo" for letter in "BCDFGHJKLM"),
]
BETS = [
    {"player": 5000, "player_pair": 500},
    {"banker": 1250},
    {"tie": 25},
    {"banker": 100, "tie": 10},
    {"player": 350},
    {"banker_pair": 50},
    {"player": 20},
]
# Player has 5 and draws to 7; Banker has 4 and draws to 9.
BOTH_DRAW = "2H 4S 3D KC 2C 5H"


def seat_friends(site, host, names):
    code = host.view["house"]["code"]
    friends = [site.client().connect(code).sit(name) for name in names]
    expect(host.page.locator(".seat")).to_have_count(len(names) + 1)
    return friends


def every_step(site, host, friends):
    """Plays a coup from the cut, and yields a name each time the host's page has a new step."""
    bettor = friends[0]
    site.stack(BOTH_DRAW)
    yield "cut"
    host.press("Cut")
    host.at_step("betting")
    yield "open"

    for friend, bets in zip(friends, BETS * 2, strict=False):
        friend.bet(**bets)
    for friend in friends[1:]:
        friend.ready()
    host.bet("Banker", chip="500")
    host.bet("Banker pair", chip="25")
    expect(host.button("Ready")).to_contain_text("525")
    yield "betting"
    host.press("Ready")
    expect(host.button("Waiting for")).to_be_visible()
    yield "ready"

    bettor.ready()
    host.deal(3)
    yield "deal"
    host.deal()
    host.hears("The Player hand")
    yield "watch"
    bettor.take_turn()
    host.hears("Player has 5")
    yield "turn"
    site.advance(TURN)
    host.hears("The Banker hand")
    yield "squeeze"
    host.press("Hand back")
    host.hears("Banker has 4")

    site.advance(TURN)
    host.deal()
    host.at_step("squeeze")
    yield "watch-third"
    bettor.take_turn()
    site.advance(TURN)
    host.deal()
    host.at_step("squeeze")
    yield "squeeze-third"
    host.press("Hand back")
    host.hears("has 9")
    site.advance(TURN)
    host.hears("Banker wins")
    yield "result"
