"""The rules page. Its payouts, odds and drawing chart come from the code that plays the game."""

from fractions import Fraction

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from table.door import table_or_404
from table.models import Table
from table.ritual.settings import Settings
from table.rules.drawing import BANKER_DRAWS_AGAINST
from table.rules.odds import chances, house_edge
from table.rules.wagers import WAGERS, Payouts


@require_safe
def usual(request: HttpRequest) -> HttpResponse:
    house = Settings()
    context = _context(house, house.decks, Payouts(house.banker_pays, house.tie_pays))
    return render(request, "rules.html", context)


@require_safe
def of_table(request: HttpRequest, code: str) -> HttpResponse:
    """Decks and payouts are those of the shoe in play, since a change waits for the next."""
    table = table_or_404(request, code)
    shoe = table.shoes.latest("id")
    terms = ("decks", "banker_pays", "tie_pays")
    context = _context(table, shoe.decks, shoe.payouts) | {
        "table": table,
        "code": code,
        "changing": any(getattr(table, term) != getattr(shoe, term) for term in terms),
    }
    return render(request, "rules.html", context)


def _context(house: Settings | Table, decks: int, payouts: Payouts) -> dict[str, object]:
    wagers = {
        name: {
            "name": name,
            "label": wager.label,
            "lines": wager.lines(payouts),
            "edge": _percent(house_edge(name, decks, payouts)),
        }
        for name, wager in WAGERS.items()
    }
    return {
        "house": house,
        "decks": decks,
        "offered": [wagers[name] for name in wagers if name in house.wagers],
        "others": [wagers[name] for name in wagers if name not in house.wagers],
        "chances": {winner: _percent(chance) for winner, chance in chances(decks).items()},
        "values": range(10),
        "draws": BANKER_DRAWS_AGAINST.items(),
    }


def _percent(share: Fraction) -> str:
    return f"{float(share):.2%}"
