"""Against a count that shares no code with the product: a shoe of values, dealt by the book."""

import random
from fractions import Fraction

import pytest

from table.rules.cards import DECK, value
from table.rules.chances import chances
from table.rules.drawing import Hands, deal


def banker_draws(total, third):
    if third is None:
        return total <= 5
    return (
        total <= 2
        or (total == 3 and third != 8)
        or (total in (4, 5, 6) and 2 * (total - 3) <= third <= 7)
    )


def counted(player, banker, shoe):
    p, b = sum(player) % 10, sum(banker) % 10
    natural = len(player + banker) == 4 and max(p, b) >= 8
    if len(banker) < 2:
        to_player = False
    elif not natural and len(player + banker) == 4 and p <= 5:
        to_player = True
    elif not natural and len(banker) == 2 and banker_draws(b, player[2] if player[2:] else None):
        to_player = False
    else:
        return {"player": p > b, "banker": b > p, "tie": p == b}
    found = dict.fromkeys(("player", "banker", "tie"), Fraction())
    for worth, count in enumerate(shoe):
        rest = [left - (each == worth) for each, left in enumerate(shoe)]
        hands = ([*player, worth], banker) if to_player else (player, [*banker, worth])
        for result, chance in counted(*hands, rest).items():
            found[result] += Fraction(count, sum(shoe)) * chance
    return found


@pytest.mark.parametrize("seed", range(40))
def test_the_chances_at_each_turn_of_a_coup_are_exact(seed):
    decks = (6, 8)[seed % 2]
    coup = deal(random.Random(seed).choices(DECK, k=6))
    turns = [Hands(coup.player[:2], coup.banker[:2]), Hands(coup.player, coup.banker[:2]), coup]
    for turned in [Hands(coup.player[:2]), *turns][seed > 7 :]:
        player, banker = list(map(value, turned.player)), list(map(value, turned.banker))
        shoe = [decks * (4 if v else 16) - (player + banker).count(v) for v in range(10)]
        assert chances(turned, decks) == counted(player, banker, shoe)


def test_before_any_card_they_are_the_well_known_ones():
    assert [round(float(c), 6) for c in chances(Hands(), 8).values()] == [
        0.446247,
        0.458597,
        0.095156,
    ]
