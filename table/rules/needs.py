"""What a third card has to be, worked out from the face-up cards alone."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypeAlias

from table.rules.cards import RANKS
from table.rules.drawing import Hands, Winner, next_hand
from table.rules.wagers import MAIN_WAGERS, Payouts, net
from table.rules.words import Words

RankResults: TypeAlias = dict[str, Winner | Literal["open"]]
RankFates: TypeAlias = dict[str, Literal["win", "tie", "lose", "open"]]


@lru_cache(maxsize=1024)
def _endings(hands: Hands) -> dict[str, Hands | None]:
    """By the third card's rank: the finished coup, or None if Banker has yet to draw."""
    hand = next_hand(hands)
    if hand is None or hands.count < 4:
        return {}
    after = {rank: hands.with_card(hand, f"{rank}S") for rank in RANKS}
    return {rank: None if next_hand(coup) else coup for rank, coup in after.items()}


def results_by_rank(hands: Hands) -> RankResults:
    """Empty unless a third card is due."""
    return {rank: coup.winner if coup else "open" for rank, coup in _endings(hands).items()}


def fates_by_rank(hands: Hands, stakes: Mapping[str, int], payouts: Payouts) -> RankFates:
    """What each rank does for these bets on Player, Banker and Tie, taken together."""
    main = [(wager, stake) for wager, stake in stakes.items() if wager in MAIN_WAGERS]
    fates: RankFates = {}
    for rank, coup in _endings(hands).items() if main else ():
        if coup is None:
            fates[rank] = "open"
        else:
            gain = sum(net(wager, stake, coup, payouts) for wager, stake in main)
            fates[rank] = "win" if gain > 0 else "lose" if gain else "tie"
    return fates


def needs(hands: Hands) -> Words | None:
    results = results_by_rank(hands)
    return Words("needs", hand=next_hand(hands), results=results) if results else None
