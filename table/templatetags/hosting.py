"""What the host's panel, the seat panel and the lobby offer."""

from typing import Any

from django import template

from table.ritual.people.bots import TIME_TO_LOOK
from table.ritual.settings import FIXED_IN_A_MATCH
from table.rules.seats import SEAT_NUMBERS
from table.rules.wagers import WAGERS, Payouts, quote
from table.wording import say
from table.wording.settings import MATCH_MINUTES, SETTINGS, kind_of

register = template.Library()


@register.simple_tag
def seat_numbers() -> tuple[int, ...]:
    return SEAT_NUMBERS


@register.simple_tag
def practice_look_time() -> int:
    return TIME_TO_LOOK


@register.simple_tag
def match_lengths() -> dict[int, int]:
    return MATCH_MINUTES


@register.simple_tag
def table_settings() -> list[dict[str, Any]]:
    """Each option is a value, a label and any small print, which for a side bet is its price."""
    prices = {wager: say(quote(wager, Payouts())) for wager in WAGERS}
    return [
        {
            "name": name,
            "kind": kind_of(name),
            "label": setting.label,
            "fixed_in_a_match": name in FIXED_IN_A_MATCH,
            "options": [
                (value, label, {**prices, **setting.details}.get(value, ""))
                for value, label in setting.options.items()
            ],
        }
        for name, setting in SETTINGS.items()
    ]
