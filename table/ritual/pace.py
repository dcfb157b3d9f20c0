"""How long people are given, in milliseconds. A game's steps have the croupier's own pauses."""

from typing import Literal, TypeAlias

Pace: TypeAlias = Literal["relaxed", "standard", "quick"]

SECOND = 1000
MINUTE = 60 * SECOND

# How long a person has for each step. A step that is missing has no clock.
CLOCKS: dict[Pace, dict[str, int]] = {
    "relaxed": {},
    "standard": {"betting": 30_000, "cut": 15_000, "slide": 6_000, "squeeze": 30_000},
    "quick": {"betting": 12_000, "cut": 5_000, "squeeze": 10_000},
}

GRACE = 10 * SECOND
PATIENCE = MINUTE
HOST_GONE_AFTER = 3 * MINUTE
SEAT_FREED_AFTER = 15 * MINUTE
CLAIM_LAPSES_AFTER = 15 * MINUTE
SHOE_ENDS_AFTER = 12 * 60 * MINUTE
