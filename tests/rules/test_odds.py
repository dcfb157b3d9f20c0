import json
from decimal import Decimal
from pathlib import Path

import pytest

from table.rules.odds import chances, house_edge, sequences_by_pay
from table.rules.wagers import WAGERS, Payouts

ROWS = json.loads((Path(__file__).parents[1] / "data/odds.json").read_text())


def wager_and_payouts(row):
    wager, _, choice = row["wager"].partition("/")
    if wager == "tie":
        return wager, Payouts(tie_pays=int(choice))
    return wager, Payouts(banker_pays=choice) if choice else Payouts()


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['wager']}-{row['decks']}")
def test_every_count_is_exact(row):
    wager, payouts = wager_and_payouts(row)
    counts = sequences_by_pay(wager, row["decks"], payouts)
    assert counts == {Decimal(pay) * 100: n for pay, n in row["sequences_by_net_pay"].items()}
    assert counts.total() == row["sequences"]
    edge = house_edge(wager, row["decks"], payouts)
    assert float(round(edge * 100, 6)) == row["house_edge_percent"]


@pytest.mark.parametrize("decks", [6, 8])
def test_every_wager_has_known_counts(decks):
    assert {wager_and_payouts(row)[0] for row in ROWS if row["decks"] == decks} == set(WAGERS)


def test_the_chances_of_each_winner():
    found = {winner: round(float(chance), 6) for winner, chance in chances(8).items()}
    assert found == {"banker": 0.458597, "player": 0.446247, "tie": 0.095156}
