"""A shoe's finished coups and their roads, in the shape that a page draws."""

from collections.abc import Sequence

from msgspec import Struct

from table.rules.cards import Card, total
from table.rules.drawing import Hands, Winner, is_pair
from table.rules.roads import Roads, roads


class FinishedCoup(Struct, frozen=True):
    player: tuple[Card, ...]
    banker: tuple[Card, ...]
    totals: tuple[int, int]
    winner: Winner
    pairs: tuple[bool, bool]


class ScoreSheet(Struct, frozen=True):
    coups: list[FinishedCoup]
    roads: Roads


def score_sheet(coups: Sequence[Hands]) -> ScoreSheet:
    return ScoreSheet(list(map(_finished, coups)), roads([hands.winner for hands in coups]))


def _finished(hands: Hands) -> FinishedCoup:
    player, banker = hands.player, hands.banker
    totals, pairs = (total(player), total(banker)), (is_pair(player), is_pair(banker))
    return FinishedCoup(player, banker, totals, hands.winner, pairs)
