"""The rules page. Its payouts, odds and drawing chart come from the code that plays the game."""

from collections.abc import Collection
from fractions import Fraction

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from table.access.lookup import table_or_404
from table.models import Shoe, Table
from table.records.terms import last_limits, limits_in_force, limits_to_come, wagers_offered
from table.ritual.settings import SHOE_TERMS, Settings
from table.rules import match
from table.rules.drawing import BANKER_DRAWS_AGAINST
from table.rules.odds import chances, house_edge
from table.rules.wagers import WAGERS, Payouts
from table.wording.game import WAGER_NAMES

STAGES = (
    (_("The first half"), match.FIRST_HALF),
    (_("Then"), match.SECOND_HALF),
    (_("The last three"), match.LAST_THREE),
)


@require_safe
def usual(request: HttpRequest) -> HttpResponse:
    house = Settings()
    limits = house.terms(1)
    context = _context(house.wagers, house.decks, Payouts(house.banker_pays, house.tie_pays))
    return render(
        request, "rules.html", context | {"house": house, "limits": limits, "squeezing": limits}
    )


@require_safe
def of_table(request: HttpRequest, code: str) -> HttpResponse:
    """The terms in force. With `?shoe=2`, those of that shoe."""
    table = table_or_404(request, code)
    shoe = _shoe(table, request.GET.get("shoe"))
    context = _as_it_was(shoe) if shoe.ended_at else _as_it_is(table, shoe)
    context |= {"table": table, "code": code, "match_coups": table.match_coups}
    return render(request, "rules.html", context)


def _shoe(table: Table, number: str | None) -> Shoe:
    if number is None:
        return table.shoes.latest("id")
    try:
        return get_object_or_404(table.shoes, number=int(number))
    except ValueError:
        raise Http404 from None


def _as_it_was(shoe: Shoe) -> dict[str, object]:
    return _context(wagers_offered(shoe), shoe.decks, shoe.payouts) | {
        "ended": shoe,
        "squeezing": last_limits(shoe),
    }


def _as_it_is(table: Table, shoe: Shoe) -> dict[str, object]:
    """A change of limits waits for the next coup, and one of decks or payouts for the next shoe."""
    limits = limits_in_force(table)
    return _context(limits.wagers, shoe.decks, shoe.payouts) | {
        "house": table,
        "limits": limits,
        "squeezing": limits,
        "next_coup_differs": limits_to_come(table) is not None,
        "next_shoe_differs": any(
            getattr(table, term) != getattr(shoe, term) for term in SHOE_TERMS
        ),
    }


def _context(offered: Collection[str], decks: int, payouts: Payouts) -> dict[str, object]:
    wagers = {
        name: {
            "name": name,
            "label": WAGER_NAMES[name],
            "lines": wager(payouts),
            "edge": _percent(house_edge(name, decks, payouts)),
        }
        for name, wager in WAGERS.items()
    }
    return {
        "decks": decks,
        "offered": [wagers[name] for name in wagers if name in offered],
        "others": [wagers[name] for name in wagers if name not in offered],
        "chances": {winner: _percent(chance) for winner, chance in chances(decks).items()},
        "values": range(10),
        "draws": BANKER_DRAWS_AGAINST.items(),
        "match": {"stack": match.STACK, "side_bets": match.SIDE_BETS, "stages": STAGES},
    }


def _percent(share: Fraction) -> str:
    return f"{float(share):.2%}"
