"""A table's settings in words, for the host's panel, the admin and the notice of a change."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from table.ritual.pace import CLOCKS, SECOND
from table.ritual.settings import TYPES, Chips, waits_for
from table.rules.chips import format_chips
from table.rules.wagers import MAIN_WAGERS
from table.wording.game import WAGER_NAMES

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Lazy


class Setting(Struct, frozen=True):
    label: "Lazy"
    notice: "Lazy | dict[Any, Lazy]"  # For a change, or for a change to each value.
    options: "Mapping[Any, Lazy]" = {}
    details: "Mapping[Any, Lazy]" = {}  # Small print for the options.
    subject: "Lazy" = ""  # For an amount, as a refusal begins.


def _time_to_bet(pace: Literal["standard", "quick"]) -> "Lazy":
    return format_lazy(_("{seconds} s to bet"), seconds=CLOCKS[pace]["betting"] // SECOND)


MATCH_MINUTES = {12: 7, 24: 14, 36: 21}  # Roughly, by the number of coups.
_LIMITS = _("set bets at {min_bet} to {max_bet}, and side bets up to {max_side_bet}")

# In the order of the forms, and of a notice's clauses.
SETTINGS = {
    "name": Setting(_("Table name"), _("renamed the table")),
    "match_coups": Setting(
        _("Game"),
        {
            0: _("chose to just play"),
            **dict.fromkeys(MATCH_MINUTES, _("chose a match of {match_coups}")),
        },
        {0: _("Just play"), 12: _("12 coups"), 24: _("24 coups"), 36: _("36 coups")},
        {
            0: _("no fixed end"),
            **{
                coups: format_lazy(_("about {minutes} minutes"), minutes=minutes)
                for coups, minutes in MATCH_MINUTES.items()
            },
        },
    ),
    "pace": Setting(
        _("Pace"),
        _("set the pace to {pace}"),
        {"relaxed": _("Relaxed"), "standard": _("Standard"), "quick": _("Quick")},
        {
            "relaxed": _("no clocks"),
            "standard": _time_to_bet("standard"),
            "quick": _time_to_bet("quick"),
        },
    ),
    "squeezers": Setting(
        _("Who squeezes"),
        {
            "shoe": _("gave the cards to the largest Player bet and the shoe's holder"),
            "biggest_bets": _("gave the cards to the largest bet on each hand"),
            "in_turn": _("gave the cards to each hand's backers in turn"),
        },
        {
            "shoe": _("Largest Player bet, and the shoe"),
            "biggest_bets": _("Largest bet on each hand"),
            "in_turn": _("Each hand's backers, in turn"),
        },
    ),
    "squeeze": Setting(
        _("Who sees the squeeze"),
        {"private": _("made the squeeze private"), "open": _("opened the squeeze to everyone")},
        {"private": _("Private"), "open": _("Open")},
        {"private": _("unless it is shown"), "open": _("everyone sees the pips")},
    ),
    "min_bet": Setting(_("Minimum bet"), _LIMITS, subject=_("The minimum bet")),
    "max_bet": Setting(_("Maximum bet"), _LIMITS, subject=_("The maximum bet")),
    "max_side_bet": Setting(_("Maximum side bet"), _LIMITS, subject=_("The maximum side bet")),
    "starting_chips": Setting(
        _("Starting chips"),
        _("set the starting chips at {starting_chips}"),
        subject=_("The starting chips"),
    ),
    "rebuys": Setting(_("Allow rebuys"), {True: _("allowed rebuys"), False: _("stopped rebuys")}),
    "wagers": Setting(
        _("Side bets"),
        _("changed the side bets"),
        {wager: name for wager, name in WAGER_NAMES.items() if wager not in MAIN_WAGERS},
    ),
    "banker_pays": Setting(
        _("A Banker win pays"),
        {
            # xgettext: no-python-format
            "commission": _("set Banker to pay less 5% commission"),
            "half_on_six": _("set Banker to pay even money but half on a 6"),
            "push_on_three_card_seven": _(
                "set Banker to pay even money but nothing on a three-card 7"
            ),
        },
        {
            # xgettext: no-python-format
            "commission": _("Less 5% commission"),
            "half_on_six": _("Even, but half on a 6"),
            "push_on_three_card_seven": _("Even, but nothing on a three-card 7"),
        },
    ),
    "tie_pays": Setting(
        _("A tie pays"),
        _("set Tie to pay {tie_pays}"),
        {pays: format_lazy(_("{odds} to 1"), odds=pays) for pays in (8, 9)},
    ),
    "decks": Setting(_("Shoe"), _("chose {decks}"), {6: _("6 decks"), 8: _("8 decks")}),
}
_LATER = {"coup": _("{change} from the next coup"), "shoe": _("{change} from the next shoe")}


def kind_of(name: str) -> Literal["text", "chips", "switch", "choice", "several"]:
    """Which control a form gives it."""
    if SETTINGS[name].options:
        return "several" if TYPES[name] == tuple[str, ...] else "choice"
    return "chips" if TYPES[name] is Chips else "switch" if TYPES[name] is bool else "text"


def changes(changed: list[str], values: dict[str, Any], later: list[str]) -> str:
    """Such as "set the pace to Quick; chose 6 decks from the next shoe"."""
    shown = {
        name: format_chips(value)
        if TYPES[name] is Chips
        else SETTINGS[name].options.get(value, value)
        for name, value in values.items()
    }
    clauses = []
    for name, setting in SETTINGS.items():
        if name in changed:
            notice = (
                setting.notice[values[name]] if isinstance(setting.notice, dict) else setting.notice
            )
            change, until = notice.format(**shown), waits_for(name)
            clauses.append(
                _LATER[until].format(change=change) if until and until in later else change
            )
    return gettext("; ").join(dict.fromkeys(clauses))
