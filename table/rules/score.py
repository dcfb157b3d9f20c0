"""A shoe's finished coups and their roads, in the shape that a page draws."""

from collections.abc import Sequence
from typing import Any

from table.rules.cards import total
from table.rules.drawing import Hands, is_pair
from table.rules.roads import roads


def score_sheet(coups: Sequence[Hands]) -> dict[str, Any]:
    return {
        "coups": [
            {
                "player": hands.player,
                "banker": hands.banker,
                "totals": (total(hands.player), total(hands.banker)),
                "winner": hands.winner,
                "pairs": (is_pair(hands.player), is_pair(hands.banker)),
            }
            for hands in coups
        ],
        "roads": roads([hands.winner for hands in coups]),
    }
