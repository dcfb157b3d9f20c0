"""A table in mid-squeeze, and the message that bends a card."""

from tests.rig.client import play_until
from tests.ritual.story import BOTH_DRAW


def bend(card=1, x=300, **more):
    geometry = {"turn": 0, "grip": [0, 700], "pull": [x, 700]}
    return {"type": "bend", "coup": 1, "card": card, **geometry, **more}


def squeezing(site):
    """Bo holds the Player cards."""
    site.stack(BOTH_DRAW)
    people = ann, bo = site.table("Ann", "Bo")
    ann.cut().ready()
    bo.bet(player=10).ready()
    play_until(site, people, "squeeze")
    return people
