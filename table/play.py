"""The one way to change a table: load, apply and save, in one transaction."""

import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from django.db import InterfaceError, OperationalError, transaction
from django.dispatch import Signal
from msgspec import Struct
from msgspec.structs import asdict

from table import clock
from table.access import codes
from table.models import Browser, Table
from table.ritual.apply import apply, new_table
from table.ritual.commands import HOUSE, Actor, CatchUp, Command, Forget, Guest, GuestCommand
from table.ritual.pace import SHOE_ENDS_AFTER
from table.ritual.people.ending import carried_over, reconvene
from table.ritual.refusal import Refusal
from table.ritual.settings import Settings, amended
from table.ritual.state import State
from table.ritual.values import replace
from table.store import sql
from table.store.load import load, load_seats
from table.store.save import Changes

logger = logging.getLogger(__name__)

# Sent with `state` once a change made by `play` is committed.
played = Signal()


class Queued(Struct, frozen=True):
    """A command on its way to a table."""

    table: int
    actor: Actor
    command: Command


Outcome: TypeAlias = State | Refusal


class TableDeleted(Refusal):
    def __init__(self) -> None:
        super().__init__("closed", "table_deleted")


class _SystemChance:
    def hex(self, digits: int) -> str:
        return secrets.token_hex(digits // 2)

    def below(self, limit: int) -> int:
        return secrets.randbelow(limit)

    def code(self) -> str:
        return codes.new_code()


CHANCE = _SystemChance()


def open_table(**chosen: Any) -> State:
    """An empty table with these settings. The first person to sit hosts it."""
    return open_with(amended(Settings(), chosen), CHANCE.code(), lambda state: state)


@transaction.atomic
def open_with(settings: Settings, code: str, furnish: Callable[[State], State]) -> State:
    now = clock.now()
    row = Table.objects.create(code=code, active_at=clock.to_datetime(now), **asdict(settings))
    empty = new_table(row.id, code, settings, now, CHANCE)
    state, changes = furnish(empty), Changes()
    changes.add_table(empty)
    changes.add(empty, state)
    changes.write()
    return state.once_saved()


def play(table: int, actor: Actor, command: Command) -> State:
    """Make one move, in the caller's transaction if there is one. Raises Refusal."""
    [outcome] = play_together([Queued(table, actor, command)], {})
    if isinstance(outcome, Refusal):
        raise outcome
    transaction.on_commit(partial(played.send, sender=Table, state=outcome))
    return outcome


def catch_up(table: Table) -> None:
    """For a page that looks at a table: end a shoe or a match that was left for half a day."""
    idle = clock.now() - clock.from_datetime(table.active_at)
    if table.finished_at is None and idle >= SHOE_ENDS_AFTER and _in_a_shoe(table):
        with suppress(Refusal):  # The page can still be read, and the next look tries again.
            play(table.id, HOUSE, CatchUp())
        table.refresh_from_db()


def play_together(batch: Sequence[Queued], known: Mapping[int, State]) -> list[Outcome]:
    """Make moves in order and commit them at once. One that fails does not fail the others.

    `known` has committed states, each used as it is only if the table is still at that version.
    """
    try:
        with transaction.atomic():
            return _play_locked(batch, known)
    except (OperationalError, InterfaceError) as error:
        return unsaved(batch, error)
    except Exception:
        if len(batch) > 1:
            return [play_together([queued], known)[0] for queued in batch]
        logger.exception("%s failed at table %d", type(batch[0].command).__name__, batch[0].table)
        return [Refusal("unavailable", "went_wrong")]


def unsaved(batch: Sequence[Queued], error: Exception) -> list[Outcome]:
    logger.error("The database is not taking moves (%d refused): %s", len(batch), error)
    return [Refusal("unavailable", "cannot_save")] * len(batch)


def _in_a_shoe(table: Table) -> bool:
    return table.round is not None and bool(
        table.round.step != "cut" or (table.match_coups and table.place)
    )


def _play_locked(batch: Sequence[Queued], known: Mapping[int, State]) -> list[Outcome]:
    states, tables = {}, list({queued.table for queued in batch})
    for id, version in sql.versions(Table, tables, lock=True).items():
        state = known.get(id)
        states[id] = state if state and state.version == version else load(id, state)
    were_open = {id for id, state in states.items() if not state.closed_at}
    changes, now = Changes(), clock.now()
    outcomes: list[Outcome] = []
    for queued in batch:
        try:
            outcomes.append(_apply(states, queued, now, changes))
        except Refusal as refusal:
            outcomes.append(refusal.with_traceback(None))
    changes.write()
    for id, state in states.items():
        if state.next_code and id in were_open:
            open_with(state.settings, state.next_code, partial(_carry_over, state, now))
    return outcomes


def _carry_over(old: State, now: int, new: State) -> State:
    owner, host = (old.seats[key].person if key else None for key in (old.owner, old.host))
    new = replace(new, club=old.club, locked=old.locked)
    return reconvene(new, carried_over(old), owner, host, now)


def _apply(states: dict[int, State], queued: Queued, now: int, changes: Changes) -> State:
    before = states.get(queued.table)
    if before is None:
        raise TableDeleted
    if isinstance(queued.command, Forget):  # A former name can be erased long after it was used.
        before = replace(before, seats=load_seats(before.id, queued.command.seat) | before.seats)
    after = apply(before, queued.actor, queued.command, now, CHANCE)
    if after is before:
        return before
    _refuse_banned(queued, before, after)
    after = replace(after, version=before.version + 1)
    changes.add(before, after)
    states[queued.table] = after.once_saved()
    return states[queued.table]


def _refuse_banned(queued: Queued, before: State, after: State) -> None:
    """A ban is on a browser at every table, so no table's state holds it."""
    joining = _guests(after) - _guests(before) if after.seats is not before.seats else set()
    if isinstance(queued.command, GuestCommand) and isinstance(queued.actor, Guest):
        joining.add(queued.actor.id)
    if joining and Browser.objects.filter(id__in=joining, banned=True).exists():
        raise Refusal("not_allowed", "banned")


def _guests(state: State) -> set[str]:
    return {guest for seat in state.seats.values() for guest in seat.guests}
