import json
from pathlib import Path

import pytest

from table.rules import shoe
from table.rules.chips import format_chips, parse_chips
from table.rules.drawing import deal
from table.rules.needs import needs
from table.templatetags.baccarat import price
from table.wording import say


@pytest.mark.parametrize("name", ["shoe.json", "shoe-last-coup.json"])
def test_the_shuffle_deals_a_known_shoe_card_for_card(name):
    record = json.loads((Path(__file__).parents[1] / "data" / name).read_text())
    assert shoe.commitment(record["secret"]) == record["commitment"]
    cards = shoe.shuffled(record["secret"], record["salt"], record["cut"], record["decks"])
    position = shoe.first_position(cards)
    for coup in record["coups"]:
        hands = deal(cards[position:])
        assert [list(hands.player), list(hands.banker)] == [coup["player"], coup["banker"]]
        assert shoe.is_last_coup(position, record["decks"]) == (coup is record["coups"][-1])
        position += hands.count


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("2H 2S 4D AC", "4 to 6 wins for Banker; 3 ties; else Player wins"),
        (
            "2H 2S 2D 3C",
            "2 or 3 wins for Player; ace ties; 4 to 7 makes Banker draw; else Banker wins",
        ),
        ("KH KS KD KC", "Any card makes Banker draw"),
        ("KH KS KD KC 9D", "9 ties; else Player wins"),
        ("9H 2S KD 3C", ""),
        ("2H 2S", ""),
    ],
)
def test_what_a_third_card_needs(cards, said):
    words = needs(deal(cards.split()))
    assert (say(words) if words else "") == said


@pytest.mark.parametrize("typed", ["1000", "1,000", "1 000", " 1\u202f000 "])
def test_an_amount_is_read_as_people_type_it(typed):
    assert format_chips(parse_chips(typed)) == "1,000"


@pytest.mark.parametrize("typed", ["", "1,5", "1.000", "-5", "1e3", "9" * 13])
def test_an_amount_that_could_be_misread_is_refused(typed):
    assert parse_chips(typed) is None


@pytest.mark.parametrize(("pays", "said"), [(95, "0.95"), (150, "1.5"), (100, "1"), (3000, "30")])
def test_a_price_has_no_idle_nought(pays, said):
    assert price(pays) == f"{said} to 1"
