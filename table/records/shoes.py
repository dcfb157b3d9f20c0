"""An ended shoe as a shoe record, with names, times and roles added for whoever reads it."""

import json
from datetime import datetime

import msgspec
from django.utils.translation import gettext

from table.models import Shoe
from table.proof.record import DiscrepancyError, RecordedCoup, ShoeRecord, check_record
from table.records.coups import names_at, past_coups, settled


class NamedCoup(RecordedCoup):
    at: datetime | None
    holder: str | None
    bettor: str | None


class NamedRecord(ShoeRecord):
    table: str
    shoe: int
    cut_by_croupier: bool
    cutter: str | None


def shoe_record(shoe: Shoe) -> ShoeRecord:
    rounds = list(settled(shoe.rounds.all()))
    names = names_at(shoe.table)
    return NamedRecord(
        format=1,
        decks=shoe.decks,  # type: ignore[arg-type]
        banker_pays=shoe.payouts.banker_pays,
        tie_pays=shoe.payouts.tie_pays,
        commitment=shoe.commitment,
        secret=shoe.published_secret,
        salt=shoe.salt or None,
        cut=shoe.cut,
        coups=[
            NamedCoup(
                number=coup.number,
                player=coup.player.split(),
                banker=coup.banker.split(),
                winner=coup.winner,
                bets=list(coup.bets),
                at=coup.at,
                holder=coup.holder,
                bettor=coup.bettor,
            )
            for coup in past_coups(rounds, names)
        ],
        table=shoe.table.name,
        shoe=shoe.number,
        cut_by_croupier=shoe.cut is not None and shoe.cutter_id is None,
        cutter=names.get(shoe.cutter_id or 0),
    )


def fault_in(shoe: Shoe) -> str | None:
    """What `baccarat verify` would find wrong with an ended shoe. The words may name its cards."""
    try:
        check_record(shoe_record(shoe))
    except DiscrepancyError as error:
        return str(error)
    except KeyError as error:
        fault = gettext("It names a wager, payout or person that this table does not have: {name}.")
        return fault.format(name=error)
    return None


def as_json(record: ShoeRecord) -> str:
    """A line for each coup, and ASCII only, so that no editor's encoding can harm it."""
    fields = msgspec.to_builtins(record)
    coups = ",".join(f"\n  {json.dumps(coup)}" for coup in fields.pop("coups"))
    head = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in fields.items())
    return f'{{\n{head} "coups": [{coups}\n ]\n}}\n'
