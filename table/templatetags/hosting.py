"""What the host's panel and the seat panel offer."""

from typing import Any

from django import template

from table.rules.seats import SEAT_NUMBERS
from table.rules.wagers import Payouts, quote
from table.wording import choices

register = template.Library()


@register.simple_tag
def table_choices() -> dict[str, Any]:
    return {
        "seat_numbers": SEAT_NUMBERS,
        "paces": [(key, label, choices.TIME_TO_BET[key]) for key, label in choices.PACES.items()],
        "side_bets": [
            (key, label, quote(key, Payouts())) for key, label in choices.SIDE_BETS.items()
        ],
        "banker_pays": choices.BANKER_PAYS.items(),
        "tie_pays": choices.TIE_PAYS.items(),
        "decks": choices.DECKS.items(),
    }
