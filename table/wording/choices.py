"""A table's settings in words, for the host's panel and the admin alike."""

from typing import get_args

from table.ritual.pace import CLOCKS, SECOND
from table.rules.wagers import MAIN_WAGERS, WAGERS, BankerPays, Decks, Payouts, TiePays, quote

PACES = {pace: pace.title() for pace in CLOCKS}
SIDE_BETS = {name: wager.label for name, wager in WAGERS.items() if name not in MAIN_WAGERS}
BANKER_PAYS: dict[BankerPays, str] = {
    "commission": "Less 5% commission",
    "half_on_six": "Even, but half on a 6",
    "push_on_three_card_seven": "Even, but nothing on a three-card 7",
}
TIE_PAYS = {pays: quote("tie", Payouts(tie_pays=pays)) for pays in get_args(TiePays)}
DECKS = {decks: f"{decks} decks" for decks in get_args(Decks)}
TIME_TO_BET = {
    pace: f"{clocks['betting'] // SECOND} s to bet" if clocks else "no clocks"
    for pace, clocks in CLOCKS.items()
}
