"""Cards and amounts for pages made on the server."""

from collections.abc import Sequence
from datetime import datetime

from django import template
from django.template.defaultfilters import date
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from table.proof.record import RecordedBet
from table.rules.cards import SUITS
from table.rules.chips import format_chips
from table.rules.words import Words
from table.wording import say
from table.wording.game import WAGER_NAMES, card_name

register = template.Library()
register.filter(say)

# The selector after each pip stops a phone from drawing it as an emoji.
_PIPS = {suit: f"{pip}\ufe0e" for suit, pip in zip(SUITS, "♠♥♦♣", strict=True)}


@register.simple_tag
def cards(faces: str) -> SafeString:
    """Such as "9H KD", drawn by cards.css."""
    return format_html_join(
        "",
        '<span class="plain-card" role="img" aria-label="{}" data-face="{}">{}<i>{}</i></span>',
        (
            (card_name(card), card, card[0].replace("T", "10"), _PIPS[card[1]])
            for card in faces.split()
        ),
    )


@register.filter(expects_localtime=True)
def moment(at: datetime) -> SafeString:
    """In the site's time zone, until record.js puts it in the reader's."""
    return format_html('<time datetime="{}">{}</time>', date(at, "c"), date(at, "j M, H:i T"))


@register.filter
def wager_name(wager: str) -> str:
    return str(WAGER_NAMES[wager])


@register.filter
def result(winner: str) -> str:
    return wager_name(winner) if winner == "tie" else say(Words("wins", hand=winner))


@register.filter
def price(pays: int) -> str:
    return say(Words("price", odds=pays))


@register.filter
def chips(amount: int) -> str:
    return format_chips(amount)


@register.filter
def gain(amount: int) -> str:
    return format_chips(amount, signed=True).replace("-", "\N{MINUS SIGN}")


@register.filter
def trend(amount: int) -> str:
    return "up" if amount > 0 else "down" if amount else "level"


@register.filter
def stakes(bets: Sequence[RecordedBet]) -> str:
    """Such as "Banker 20 (returned), Tie 10 (+80)". A lone bet's gain or loss is not repeated."""
    return ", ".join(
        f"{WAGER_NAMES[bet.wager]} {format_chips(bet.stake)}"
        + (f" ({_fate(bet)})" if len(bets) > 1 or not bet.net else "")
        for bet in bets
    )


def _fate(bet: RecordedBet) -> str:
    return gain(bet.net) if bet.net > 0 else gettext("lost") if bet.net else gettext("returned")
