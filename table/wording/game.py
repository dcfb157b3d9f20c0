"""The names of cards and wagers, and the lines of the pay tables."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from table.rules.cards import RANKS, SUITS, Card
from table.rules.chips import format_chips

WAGER_NAMES = {
    "player": _("Player"),
    "banker": _("Banker"),
    "tie": _("Tie"),
    "player_pair": _("Player pair"),
    "banker_pair": _("Banker pair"),
    "either_pair": _("Either pair"),
    "perfect_pair": _("Perfect pair"),
    "big": _("Big"),
    "small": _("Small"),
    "player_bonus": _("Player bonus"),
    "banker_bonus": _("Banker bonus"),
    "lucky_six": _("Lucky six"),
    "dragon_seven": _("Dragon seven"),
    "panda_eight": _("Panda eight"),
}
PAY_LINES = {
    "wager": "{wager}",
    "price": _("{odds} to 1"),
    "price_up_to": _("up to {odds} to 1"),
    "wins": _("{hand} wins"),
    "wins_with": _("{hand} wins with {points}"),
    "wins_with_two": _("{hand} wins with a two-card {points}"),
    "wins_with_three": _("{hand} wins with a three-card {points}"),
    "wins_with_natural": _("{hand} wins with a natural"),
    "wins_by": _("{hand} wins by {points} without a natural"),
    "wins_well": _("{hand} wins with a natural, or by 4 or more"),
    "other_banker_win": _("Any other Banker win"),
    "equal_totals": _("The totals are equal"),
    "equal_naturals": _("Equal naturals"),
    "pair": _("{hand}'s first two cards are of one rank"),
    "either_pair": _("Either hand starts with two cards of one rank"),
    "perfect_pair": _("Either hand starts with two cards of one rank and suit"),
    "five_or_six_cards": _("Five or six cards are dealt"),
    "four_cards": _("Four cards are dealt"),
}

_RANKS = (
    _("Ace"), _("Two"), _("Three"), _("Four"), _("Five"), _("Six"), _("Seven"), _("Eight"),
    _("Nine"), _("Ten"), _("Jack"), _("Queen"), _("King"),
)  # fmt: skip
_DRAWN = (
    _("an ace"), _("a 2"), _("a 3"), _("a 4"), _("a 5"), _("a 6"), _("a 7"), _("an 8"), _("a 9"),
    _("a ten"), _("a jack"), _("a queen"), _("a king"),
)  # fmt: skip
_SUITS = (_("spades"), _("hearts"), _("diamonds"), _("clubs"))


def card_name(card: Card) -> str:
    rank, suit = _RANKS[RANKS.index(card[0])], _SUITS[SUITS.index(card[1])]
    return gettext("{rank} of {suit}").format(rank=rank, suit=suit)


def drawn(rank: str) -> str:
    return str(_DRAWN[RANKS.index(rank)])


def odds(pays: int) -> str:
    """Such as "8" or "1.5"."""
    gain = format_chips(pays)
    return gain.rstrip("0") if "." in gain else gain
