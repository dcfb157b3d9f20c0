"""Every wager, defined once: the felt, the rules page, the odds and the payouts all read this."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from table.rules.cards import total
from table.rules.chips import CHIP, format_chips
from table.rules.drawing import Hand, Hands, is_natural, is_pair

BankerPays: TypeAlias = Literal["commission", "half_on_six", "push_on_three_card_seven"]
TiePays: TypeAlias = Literal[8, 9]
Decks: TypeAlias = Literal[6, 8]

PUSH = 0
LOSS = -CHIP


class Payouts(Struct, frozen=True):
    """The table's choices that change what a wager pays."""

    banker_pays: BankerPays = "commission"
    tie_pays: TiePays = 8


class Line(Struct, frozen=True):
    """One line of a pay table. `pays` is the gain, in hundredths, for each chip staked."""

    when: str
    pays: int
    applies: Callable[[Hands], bool]


class Wager(Struct, frozen=True):
    """The first line that applies is paid. If none does, the stake is lost."""

    label: str
    lines: Callable[[Payouts], tuple[Line, ...]]


def _wins(
    hand: Hand, points: int | None = None, cards: int | None = None
) -> Callable[[Hands], bool]:
    return lambda hands: (
        hands.winner == hand
        and points in (None, total(hands.of(hand)))
        and cards in (None, len(hands.of(hand)))
    )


def _tied(hands: Hands) -> bool:
    return hands.winner == "tie"


def _either_pair(hands: Hands) -> bool:
    return is_pair(hands.player) or is_pair(hands.banker)


def _perfect_pair(hands: Hands) -> bool:
    return hands.player[0] == hands.player[1] or hands.banker[0] == hands.banker[1]


def _fixed(label: str, *lines: Line) -> Wager:
    return Wager(label, lambda payouts: lines)


def _pair(hand: Hand) -> Wager:
    when = f"{hand.title()}'s first two cards are of one rank"
    return _fixed(f"{hand.title()} pair", Line(when, 1100, lambda hands: is_pair(hands.of(hand))))


def _bonus(hand: Hand, other: Hand) -> Wager:
    name = hand.title()

    def natural_win(hands: Hands) -> bool:
        return hands.winner == hand and is_natural(hands.of(hand))

    def wins_by(margin: int) -> Callable[[Hands], bool]:
        return lambda hands: total(hands.of(hand)) - total(hands.of(other)) == margin

    by_margin = {4: 100, 5: 200, 6: 400, 7: 600, 8: 1000, 9: 3000}
    return _fixed(
        f"{name} bonus",
        Line(f"{name} wins with a natural", 100, natural_win),
        *(
            Line(f"{name} wins by {by} without a natural", pays, wins_by(by))
            for by, pays in by_margin.items()
        ),
        Line("Equal naturals", PUSH, lambda hands: _tied(hands) and is_natural(hands.player)),
    )


_TIE_RETURNS_THE_STAKE = Line("The totals are equal", PUSH, _tied)
_BANKER_WINS: dict[BankerPays, tuple[Line, ...]] = {
    "commission": (Line("Banker wins", 95, _wins("banker")),),
    "half_on_six": (
        Line("Banker wins with 6", 50, _wins("banker", 6)),
        Line("Any other Banker win", 100, _wins("banker")),
    ),
    "push_on_three_card_seven": (
        Line("Banker wins with a three-card 7", PUSH, _wins("banker", 7, cards=3)),
        Line("Any other Banker win", 100, _wins("banker")),
    ),
}

WAGERS: dict[str, Wager] = {
    "player": _fixed("Player", Line("Player wins", 100, _wins("player")), _TIE_RETURNS_THE_STAKE),
    "banker": Wager(
        "Banker", lambda payouts: (*_BANKER_WINS[payouts.banker_pays], _TIE_RETURNS_THE_STAKE)
    ),
    "tie": Wager(
        "Tie", lambda payouts: (Line("The totals are equal", payouts.tie_pays * CHIP, _tied),)
    ),
    "player_pair": _pair("player"),
    "banker_pair": _pair("banker"),
    "either_pair": _fixed(
        "Either pair", Line("Either hand starts with two cards of one rank", 500, _either_pair)
    ),
    "perfect_pair": _fixed(
        "Perfect pair",
        Line("Either hand starts with two cards of one rank and suit", 2500, _perfect_pair),
    ),
    "big": _fixed("Big", Line("Five or six cards are dealt", 54, lambda hands: hands.count > 4)),
    "small": _fixed("Small", Line("Four cards are dealt", 150, lambda hands: hands.count == 4)),
    "player_bonus": _bonus("player", "banker"),
    "banker_bonus": _bonus("banker", "player"),
    "lucky_six": _fixed(
        "Lucky six",
        Line("Banker wins with a two-card 6", 1200, _wins("banker", 6, cards=2)),
        Line("Banker wins with a three-card 6", 2000, _wins("banker", 6, cards=3)),
    ),
    "dragon_seven": _fixed(
        "Dragon seven", Line("Banker wins with a three-card 7", 4000, _wins("banker", 7, cards=3))
    ),
    "panda_eight": _fixed(
        "Panda eight", Line("Player wins with a three-card 8", 2500, _wins("player", 8, cards=3))
    ),
}

MAIN_WAGERS = ("player", "banker", "tie")
DEFAULT_WAGERS = (*MAIN_WAGERS, "player_pair", "banker_pair")


def pays(wager: str, hands: Hands, payouts: Payouts) -> int:
    """The gain or loss, in hundredths, for each chip staked."""
    return next((line.pays for line in WAGERS[wager].lines(payouts) if line.applies(hands)), LOSS)


def net(wager: str, stake: int, hands: Hands, payouts: Payouts) -> int:
    """The gain or loss on a stake. Stakes are whole chips, so this is exact."""
    return stake // CHIP * pays(wager, hands, payouts)


def quote(wager: str, payouts: Payouts) -> str:
    """What the felt says that a wager pays, such as "0.95 to 1" or "up to 30 to 1"."""
    prices = {line.pays for line in WAGERS[wager].lines(payouts)} - {PUSH}
    return f"{'up to ' if len(prices) > 1 else ''}{price(max(prices))}"


def price(pays: int) -> str:
    """Such as "8 to 1" or "1.5 to 1"."""
    gain = format_chips(pays)
    return f"{gain.rstrip('0') if '.' in gain else gain} to 1"
