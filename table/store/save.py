"""The rows that a run of steps changed, written together."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from table import models
from table.models import row_id
from table.ritual.state import Coup, Entry, Erasure, Merger, Remark, Seat, Shoe, State
from table.ritual.values import replace
from table.store import clubs, people, rows, sql
from table.store.sql import Model, Row


class Changes:
    def __init__(self) -> None:
        self._versions: dict[int, int] = {}
        self._tables: dict[int, Row] = {}
        self._rounds: dict[int, Row] = {}
        self._bets: dict[tuple[int, int], list[Row]] = {}
        # In the order that they happened, so that no two people ever share a seat on the way.
        self._inserts: defaultdict[Model, list[Row]] = defaultdict(list)
        self._guests: dict[str, frozenset[str]] = {}
        self._afterwards: list[Callable[[], None]] = []

    def add_table(self, state: State) -> None:
        self._tables[state.id] = rows.table_row(state)
        self._add_shoe(state.id, None, state.shoe)
        self._add_coup(None, state.coup, state)

    def add(self, before: State, after: State) -> None:
        table = after.id
        self._versions[table] = after.version
        if (row := rows.table_row(after)) != rows.table_row(before):
            self._tables[table] = row
        if after.seats is not before.seats:
            for key, seat in after.seats.items():
                self._add_seat(table, before.seats.get(key), seat)
        if (
            after.club
            and not before.closed_at
            and clubs.what_it_keeps(after) != clubs.what_it_keeps(before)
        ):
            self._afterwards.append(partial(clubs.follow, after))
        for fact in (*after.facts, after.shoe, after.coup):
            match fact:
                case Coup():
                    self._add_coup(before.coup, fact, after)
                case Shoe():
                    self._add_shoe(table, before.shoe, fact)
                case Entry():
                    self._inserts[models.LedgerEntry].append(rows.entry_row(table, fact))
                case Remark():
                    self._inserts[models.Remark].append(rows.remark_row(table, fact))
                case Erasure():
                    self._afterwards.append(
                        partial(people.erase, table, fact, after.talk[-1].number)
                    )
                case Merger():
                    self._afterwards.append(partial(people.merge, table, fact))

    def write(self) -> None:
        sql.update(models.Table, [{"version": v, "id": id} for id, v in self._versions.items()])
        sql.update(models.Table, list(self._tables.values()))
        sql.insert(models.Round, list(self._rounds.values()))
        sql.delete(models.Bet, [{"round_id": round, "seat_id": seat} for round, seat in self._bets])
        sql.insert(models.Bet, [row for bets in self._bets.values() for row in bets])
        for model, inserts in self._inserts.items():
            sql.insert(model, inserts)
        people.save_guests(self._guests)
        for change in self._afterwards:
            change()

    def _add_seat(self, table: int, old: Seat | None, new: Seat) -> None:
        if new == old:
            return
        self._inserts[models.Seat].append(rows.seat_row(table, new))
        if new.person and not new.former and (old is None or old.guests != new.guests):
            self._guests[new.person] = new.guests

    def _add_shoe(self, table: int, old: Shoe | None, new: Shoe) -> None:
        if new is old:
            return
        row = rows.shoe_row(table, new)
        if old is None or row != rows.shoe_row(table, old):
            self._inserts[models.Shoe].append(row)
        if old is None or old.number != new.number:
            self._inserts[models.ShoeSecret].append({"shoe_id": row["id"], "secret": new.secret})

    def _add_coup(self, old: Coup | None, new: Coup, state: State) -> None:
        if new is old:
            return
        id = row_id(state.id, new.serial)
        if old is None or replace(new, bets=old.bets) != old:
            self._rounds[id] = rows.round_row(state.id, new)
        if old is None or old.serial != new.serial:
            return
        for key in (*new.bets, *(old.bets.keys() - new.bets.keys())):
            if new.bets.get(key) is not old.bets.get(key) or new.nets is not old.nets:
                bets = rows.bet_rows(state.id, new, state.seats[key])
                self._bets[id, row_id(state.id, key)] = bets
