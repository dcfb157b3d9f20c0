"""A watcher is never left looking at a still screen for long."""

import json
from itertools import pairwise

from tests.browser.full_table import BOTH_DRAW
from tests.browser.person import SMALL_PHONE
from tests.rig.client import RESULT, TURN
from tests.services import wait_until

TICK = 0.4
LONGEST_STILL = 3
# What prompt players take, in ticks: to notice that it is their move, and to bend up a card.
TO_NOTICE, TO_BEND = 3, 4

# The test holds the page's clock but not its animations, so each says when it would have ended.
NOTE_MOTION = """
    window.movingUntil = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
      const animation = animate.apply(this, how);
      const { endTime } = animation.effect.getComputedTiming();
      const seen = this.checkVisibility({ visibilityProperty: true }) && !this.closest(".clock");
      if (seen && endTime < Infinity) {
        movingUntil = Math.max(movingUntil, Date.now() + endTime);
      }
      return animation;
    };
"""


class Film:
    """Runs the table's clock and a page's together, and notes when the picture changes."""

    def __init__(self, site, watcher, witness):
        self.site, self.watcher, self.witness = site, watcher, witness
        self.now, self.picture, self.changes = 0, None, []

    def has_caught_up(self):
        return self.watcher.view["version"] >= self.witness.view["version"]

    def run(self, ticks):
        page = self.watcher.page
        for _ in range(ticks):
            self.site.advance(TICK)
            coup = self.witness.catch_up()["coup"]
            wait_until(self.has_caught_up, "the watcher to be sent the same view")
            self.watcher.pass_time(round(TICK * 1000))
            self.now += TICK
            picture = page.screenshot(animations="disabled", mask=[page.locator(".clock")])
            if picture != self.picture or page.evaluate("movingUntil > Date.now()"):
                self.changes.append((self.now, coup["step"]))
            self.picture = picture


def squeeze(film, squeezer):
    coup = squeezer.coup
    for card in squeezer.view["you"]["faces"]:
        for tick in range(1, TO_BEND + 1):
            bend = {"turn": 0, "grip": [0, 700], "pull": [tick * 120, 700]}
            squeezer.socket.send(
                json.dumps({"type": "bend", "coup": coup["id"], "card": int(card), **bend})
            )
            film.run(1)
        squeezer.do("look", coup=coup["id"], card=int(card))
    squeezer.take_turn()


def test_a_watcher_of_a_six_card_coup_sees_something_new_every_three_seconds(site, person):
    site.stack(BOTH_DRAW)
    ann, bo = site.table("Ann", "Bo")
    ann.cut()
    cy = person(SMALL_PHONE)
    cy.page.add_init_script(NOTE_MOTION)
    cy.stop_time().go(f"{site.url}/t/{ann.code}/").sit("Cy").pass_time(1000)
    cy.bet("Banker")
    cy.press("Ready")
    ann.wait_for(lambda view: view["coup"]["ready"])
    bo.bet(player=100).ready()
    ann.bet(banker=100).ready()

    film = Film(site, cy, ann)
    film.run(1)
    while ann.coup["step"] != "betting":
        awaited = [one for one in (ann, bo) if one.seat["id"] == ann.coup["awaited"]]
        film.run(TO_NOTICE if awaited else 1)
        for one in awaited:
            moves = one.catch_up()["you"]["can"]
            assert cy.button("Bravo!").is_visible(), "A watcher can always join in"
            if "deal_all" in moves:
                one.do("deal_all", coup=one.coup["id"])
            elif "slide" in moves:
                one.take_turn()
            else:
                squeeze(film, one)
            ann.catch_up()

    assert (
        len(ann.view["score"]["coups"][0]["player"] + ann.view["score"]["coups"][0]["banker"]) == 6
    )
    assert film.now > 4 * TURN + RESULT
    stills = [
        (end - start, step) for (start, step), (end, _) in pairwise([*film.changes, (film.now, "")])
    ]
    print(f"{film.now:.1f} s in all, and the longest still was {max(stills)}")
    assert max(stills)[0] <= LONGEST_STILL, stills
