"""A match on paper: its stages, and what it is worth in a club's season.

The limits rise so that most people are still in reach at the last three coups, and those are
secret so that the leader cannot simply copy whoever is second.
"""

from collections.abc import Collection
from typing import Literal, TypeAlias

from msgspec import Struct

from table.rules.chips import CHIP

MatchCoups: TypeAlias = Literal[0, 12, 24, 36]

STACK = 10_000 * CHIP
SIDE_BETS = (100 * CHIP, 500 * CHIP)
LAST_COUPS = 3


class Stage(Struct, frozen=True):
    least: int
    most: int | None  # None is all that you have.
    secret: bool = False


FIRST_HALF = Stage(100 * CHIP, 1_000 * CHIP)
SECOND_HALF = Stage(200 * CHIP, 2_500 * CHIP)
LAST_THREE = Stage(500 * CHIP, None, secret=True)


def stage(number: int, coups: int) -> Stage:
    """Of that coup, counting from 1."""
    if number > coups - LAST_COUPS:
        return LAST_THREE
    return FIRST_HALF if number <= coups // 2 else SECOND_HALF


def counts_for_the_season(played: int, coups: int) -> bool:
    return 0 < coups <= 2 * played


def points(place: int, places: Collection[int]) -> int:
    """One for playing, and one for each person further down. `places` has no practice player's."""
    return 1 + sum(other > place for other in places)
