"""The limits that coups were played under. A table's settings may be ahead of them."""

import msgspec

from table.models import Shoe, Table
from table.ritual.settings import Settings, Terms


def limits_in_force(table: Table) -> Terms:
    """Those of the newest coup."""
    assert table.round
    return msgspec.convert(table.round.limits, Terms)


def limits_to_come(table: Table) -> Terms | None:
    """A change that is waiting for the next coup, if there is one."""
    assert table.round
    number = table.played + (table.round.settled_at is None)
    chosen = msgspec.convert(table, Settings, from_attributes=True).terms(number)
    return None if table.finished_at or chosen == limits_in_force(table) else chosen


def last_limits(shoe: Shoe) -> Terms | None:
    """Those of its last coup, if it had one."""
    limits = shoe.rounds.order_by("id").values_list("limits", flat=True).last()
    return msgspec.convert(limits, Terms | None)


def wagers_offered(shoe: Shoe) -> set[str]:
    """In any of its coups."""
    coups = msgspec.convert(list(shoe.rounds.values_list("limits", flat=True)), list[Terms])
    return {wager for limits in coups for wager in limits.wagers}
