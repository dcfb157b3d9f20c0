"""The limits that coups were played under. A table's settings may be ahead of them."""

import msgspec

from table.models import Shoe, Table
from table.ritual.settings import Limits


def limits_in_force(table: Table) -> Limits:
    """Those of the newest coup."""
    assert table.round
    return msgspec.convert(table.round.limits, Limits)


def limits_to_come(table: Table) -> Limits | None:
    """A change that is waiting for the next coup, if there is one."""
    chosen = msgspec.convert(table, Limits, from_attributes=True)
    return None if table.closed_at or chosen == limits_in_force(table) else chosen


def wagers_offered(shoe: Shoe) -> set[str]:
    """In any of its coups."""
    coups = msgspec.convert(list(shoe.rounds.values_list("limits", flat=True)), list[Limits])
    return {wager for limits in coups for wager in limits.wagers}
