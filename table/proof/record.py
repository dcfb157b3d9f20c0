"""The shoe record: a finished shoe as JSON, and the check that it was dealt and paid honestly."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from reprlib import repr as brief
from textwrap import shorten
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from table.rules.cards import RANKS, SUITS, Card
from table.rules.chips import CHIP, format_chips
from table.rules.drawing import HANDS, Hands, deal
from table.rules.seats import SEAT_NUMBERS
from table.rules.shoe import (
    burn_count,
    commitment,
    cut_positions,
    first_position,
    is_last_coup,
    shuffled,
)
from table.rules.wagers import WAGERS, BankerPays, Decks, Payouts, TiePays, net

MOST_BYTES = 20_000_000

_Integer: TypeAlias = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]


class NotARecordError(Exception):
    """The file cannot be read as a shoe record, so nothing was checked."""


class DiscrepancyError(Exception):
    """The record says something that its secret and the rules do not."""


class RecordedBet(Struct):
    seat: _Integer
    wager: str
    stake: _Integer
    net: _Integer
    name: str = ""


class RecordedCoup(Struct):
    number: _Integer
    player: list[Card]
    banker: list[Card]
    winner: str
    bets: list[RecordedBet]


class ShoeRecord(Struct):
    """`salt` and `cut` are null for a shoe that was ended before anyone cut it."""

    format: Literal[1]
    decks: Decks
    banker_pays: BankerPays
    tie_pays: TiePays
    commitment: str
    secret: str
    salt: str | None
    cut: _Integer | None
    coups: list[RecordedCoup]


def read_record(data: bytes) -> ShoeRecord:
    if len(data) > MOST_BYTES:
        raise NotARecordError(f"it is over {MOST_BYTES // 1_000_000} MB")
    try:
        # The standard decoder takes a byte-order mark and UTF-16, as editors save them.
        return msgspec.convert(json.loads(data, object_pairs_hook=_without_repeats), ShoeRecord)
    except msgspec.ValidationError as error:
        raise NotARecordError(shorten(str(error), 200)) from error
    except RecursionError as error:
        raise NotARecordError("it is nested too deeply") from error
    except ValueError as error:
        raise NotARecordError(f"it is not JSON ({error})") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A key given twice could show a reader one value and the check another."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise NotARecordError("an object in it gives the same key twice")
    return fields


def check_record(record: ShoeRecord) -> str:
    """A summary of a sound record. Raises DiscrepancyError at the first thing that is wrong."""
    if not re.fullmatch("[0-9a-f]{64}", record.secret):
        raise DiscrepancyError("The secret is not 64 lower-case hex digits.")
    if commitment(record.secret) != record.commitment:
        raise DiscrepancyError("The secret does not match the commitment.")
    sealed = f"The secret matches the commitment {record.commitment}."
    if record.salt is None and record.cut is None and not record.coups:
        return f"{sealed}\nThe shoe was ended before it was cut."

    cards = _cut_shoe(record)
    payouts = Payouts(record.banker_pays, record.tie_pays)
    position, over = first_position(cards), False
    for number, coup in enumerate(record.coups, 1):
        if over:
            raise DiscrepancyError(f"Coup {number} follows the last coup of the shoe.")
        hands = deal(cards[position:])
        _check_coup(number, coup, hands)
        for bet in coup.bets:
            _check_bet(number, bet, hands, payouts)
        _check_bettors(number, coup.bets)
        over = is_last_coup(position, record.decks)
        position += hands.count

    bets = sum(len(coup.bets) for coup in record.coups)
    return (
        f"{sealed}\n"
        f"{record.decks} decks, cut at {record.cut}. "
        f"The {_name(cards[0])} burned {burn_count(cards[0])}.\n"
        f"Coups: {len(record.coups)}. Bets: {bets}. Every card, winner and payout is right.\n"
        + ("The shoe was dealt to its last coup." if over else "The record stops early.")
    )


def _cut_shoe(record: ShoeRecord) -> Sequence[Card]:
    if record.salt is None or not re.fullmatch("[0-9a-f]{32}", record.salt):
        raise DiscrepancyError("The salt is not 32 lower-case hex digits.")
    allowed = cut_positions(record.decks)
    if record.cut is None or record.cut not in allowed:
        raise DiscrepancyError(f"The cut is not between {allowed[0]} and {allowed[-1]}.")
    return shuffled(record.secret, record.salt, record.cut, record.decks)


def _check_coup(number: int, coup: RecordedCoup, hands: Hands) -> None:
    if coup.number != number:
        raise DiscrepancyError(f"Coup {number} is missing: coup {coup.number} is in its place.")
    for hand, recorded in zip(HANDS, (coup.player, coup.banker), strict=True):
        if tuple(recorded) != hands.of(hand):
            raise DiscrepancyError(
                f"Coup {number}: the record gives {hand.title()} {brief(' '.join(recorded))}, "
                f"but this secret, salt and cut deal '{' '.join(hands.of(hand))}'."
            )
    if coup.winner != hands.winner:
        raise DiscrepancyError(
            f"Coup {number}: the record's winner is {brief(coup.winner)}, "
            f"but the cards say '{hands.winner}'."
        )


def _check_bet(number: int, bet: RecordedBet, hands: Hands, payouts: Payouts) -> None:
    where = f"Coup {number}, seat {bet.seat}"
    if bet.seat not in SEAT_NUMBERS:
        raise DiscrepancyError(f"{where}: there is no such seat.")
    if bet.wager not in WAGERS:
        raise DiscrepancyError(f"{where}: there is no wager {brief(bet.wager)}.")
    if bet.stake <= 0 or bet.stake % CHIP:
        raise DiscrepancyError(
            f"{where}: the stake of {format_chips(bet.stake)} is not one or more whole chips."
        )
    due = net(bet.wager, bet.stake, hands, payouts)
    if bet.net != due:
        raise DiscrepancyError(
            f"{where}: {format_chips(bet.stake)} on {_label(bet.wager)} should net "
            f"{format_chips(due, signed=True)}, but the record has "
            f"{format_chips(bet.net, signed=True)}."
        )


def _check_bettors(number: int, bets: Sequence[RecordedBet]) -> None:
    """Stakes ride when someone stands up after betting has closed, and another bettor may move
    into that seat before the result. So it takes a seat and a name to tell people apart."""
    backed: defaultdict[tuple[int, str], set[str]] = defaultdict(set)
    for bet in bets:
        where, wagers = f"Coup {number}, seat {bet.seat}", backed[bet.seat, bet.name]
        if bet.wager in wagers:
            label = _label(bet.wager)
            raise DiscrepancyError(f"{where}: the bet on {label} is listed twice.")
        wagers.add(bet.wager)
        if wagers.issuperset(HANDS):
            raise DiscrepancyError(f"{where}: nobody may back both Player and Banker.")


# The check runs without Django and its catalogues, so it speaks English.


def _label(wager: str) -> str:
    return wager.replace("_", " ").capitalize()


def _name(card: Card) -> str:
    ranks = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
    suits = ("spades", "hearts", "diamonds", "clubs")
    return f"{ranks[RANKS.index(card[0])]} of {suits[SUITS.index(card[1])]}"
