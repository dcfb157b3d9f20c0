"""Every wager, defined once: the felt, the rules page, the odds and the payouts all read this."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from table.rules.cards import total
from table.rules.chips import CHIP
from table.rules.drawing import Hand, Hands, is_natural, is_pair
from table.rules.words import Words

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

    when: Words
    pays: int
    applies: Callable[[Hands], bool]


# The first line that applies is paid. If none does, the stake is lost.
Wager: TypeAlias = Callable[[Payouts], tuple[Line, ...]]


def _wins(pays: int, hand: Hand, points: int | None = None, cards: int | None = None) -> Line:
    key = {2: "wins_with_two", 3: "wins_with_three", None: "wins_with" if points else "wins"}[cards]
    return Line(
        Words(key, hand=hand, points=points),
        pays,
        lambda hands: (
            hands.winner == hand
            and points in (None, total(hands.of(hand)))
            and cards in (None, len(hands.of(hand)))
        ),
    )


def _tied(hands: Hands) -> bool:
    return hands.winner == "tie"


def _either_pair(hands: Hands) -> bool:
    return is_pair(hands.player) or is_pair(hands.banker)


def _perfect_pair(hands: Hands) -> bool:
    return hands.player[0] == hands.player[1] or hands.banker[0] == hands.banker[1]


def _fixed(*lines: Line) -> Wager:
    return lambda payouts: lines


def _pair(hand: Hand) -> Wager:
    return _fixed(Line(Words("pair", hand=hand), 1100, lambda hands: is_pair(hands.of(hand))))


def _bonus(hand: Hand, other: Hand) -> Wager:
    def natural_win(hands: Hands) -> bool:
        return hands.winner == hand and is_natural(hands.of(hand))

    def wins_by(margin: int) -> Callable[[Hands], bool]:
        return lambda hands: total(hands.of(hand)) - total(hands.of(other)) == margin

    by_margin = {4: 100, 5: 200, 6: 400, 7: 600, 8: 1000, 9: 3000}
    return _fixed(
        Line(Words("wins_with_natural", hand=hand), 100, natural_win),
        *(
            Line(Words("wins_by", hand=hand, points=by), pays, wins_by(by))
            for by, pays in by_margin.items()
        ),
        Line(Words("equal_naturals"), PUSH, lambda h: _tied(h) and is_natural(h.player)),
    )


_TIE_RETURNS_THE_STAKE = Line(Words("equal_totals"), PUSH, _tied)
_OTHER_BANKER_WIN = Line(Words("other_banker_win"), 100, lambda hands: hands.winner == "banker")
_BANKER_WINS: dict[BankerPays, tuple[Line, ...]] = {
    "commission": (_wins(95, "banker"),),
    "half_on_six": (_wins(50, "banker", 6), _OTHER_BANKER_WIN),
    "push_on_three_card_seven": (_wins(PUSH, "banker", 7, cards=3), _OTHER_BANKER_WIN),
}

WAGERS: dict[str, Wager] = {
    "player": _fixed(_wins(100, "player"), _TIE_RETURNS_THE_STAKE),
    "banker": lambda payouts: (*_BANKER_WINS[payouts.banker_pays], _TIE_RETURNS_THE_STAKE),
    "tie": lambda payouts: (Line(Words("equal_totals"), payouts.tie_pays * CHIP, _tied),),
    "player_pair": _pair("player"),
    "banker_pair": _pair("banker"),
    "either_pair": _fixed(Line(Words("either_pair"), 500, _either_pair)),
    "perfect_pair": _fixed(Line(Words("perfect_pair"), 2500, _perfect_pair)),
    "big": _fixed(Line(Words("five_or_six_cards"), 54, lambda hands: hands.count > 4)),
    "small": _fixed(Line(Words("four_cards"), 150, lambda hands: hands.count == 4)),
    "player_bonus": _bonus("player", "banker"),
    "banker_bonus": _bonus("banker", "player"),
    "lucky_six": _fixed(_wins(1200, "banker", 6, cards=2), _wins(2000, "banker", 6, cards=3)),
    "dragon_seven": _fixed(_wins(4000, "banker", 7, cards=3)),
    "panda_eight": _fixed(_wins(2500, "player", 8, cards=3)),
}

_IN_ONE_LINE = {
    "banker": Words("wins", hand="banker"),
    "player_bonus": Words("wins_well", hand="player"),
    "banker_bonus": Words("wins_well", hand="banker"),
    "lucky_six": Words("wins_with", hand="banker", points=6),
}

MAIN_WAGERS = ("player", "banker", "tie")
DEFAULT_WAGERS = (*MAIN_WAGERS, "player_pair", "banker_pair")


def pays(wager: str, hands: Hands, payouts: Payouts) -> int:
    """The gain or loss, in hundredths, for each chip staked."""
    return next((line.pays for line in WAGERS[wager](payouts) if line.applies(hands)), LOSS)


def net(wager: str, stake: int, hands: Hands, payouts: Payouts) -> int:
    """The gain or loss on a stake. Stakes are whole chips, so this is exact."""
    return stake // CHIP * pays(wager, hands, payouts)


def quote(wager: str, payouts: Payouts) -> Words:
    """What the felt says that a wager pays, such as "0.95 to 1" or "up to 30 to 1"."""
    prices = {line.pays for line in WAGERS[wager](payouts)} - {PUSH}
    return Words("price_up_to" if len(prices) > 1 else "price", odds=max(prices))


def meaning(wager: str, payouts: Payouts) -> Words:
    """When it wins, in one line."""
    return _IN_ONE_LINE.get(wager) or WAGERS[wager](payouts)[0].when
