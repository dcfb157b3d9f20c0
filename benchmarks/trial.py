"""One load on one server, and what came of it."""

import math
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeAlias

from benchmarks.load import habits
from benchmarks.load.baccarat import BaccaratTable
from benchmarks.load.boardgame_io import BoardgameTable
from benchmarks.load.table import BENDS_A_SECOND, Table
from benchmarks.load.tally import Tally, percentile_ms
from benchmarks.servers import baccarat, boardgame_io
from benchmarks.usage import Usage
from table.ops.folder import sqlite_file

TableMaker: TypeAlias = Callable[[int, int, Tally, Random], Table]


@dataclass(frozen=True)
class Load:
    tables: int
    seats: int
    seconds: float
    seed: int
    watchers: int = 0
    whole_coups: bool = False
    bet_every: float = 0  # Seconds, when there are only bets.


@dataclass(frozen=True)
class Trial:
    load: Load
    tally: Tally
    usage: Usage

    @property
    def bets_a_second(self) -> int:
        return round(len(self.tally.bets) / self.tally.seconds)

    @property
    def commands_a_second(self) -> int:
        return round(len(self.tally.commands) / self.tally.seconds)

    @property
    def bet_p99(self) -> float:
        return percentile_ms(self.tally.bets, 99)

    @property
    def bend_p99(self) -> float:
        """A bend that some seat never caught up with counts as taking for ever."""
        lost = self.tally.bends_sent - len(self.tally.bends)
        return percentile_ms(self.tally.bends + [math.inf] * lost, 99)

    @property
    def squeezing(self) -> float:
        """The share of tables, judged by the bends that arrived."""
        onlookers = self.load.seats + self.load.watchers - 1
        bends_a_second = self.tally.bends_heard / onlookers / self.tally.seconds
        return round(bends_a_second / BENDS_A_SECOND / self.load.tables, 3)

    @property
    def cost(self) -> str:
        shares = ", ".join(f"{name} {share}%" for name, share in self.usage.cpu.items())
        return f"{shares}; lag p99 {percentile_ms(self.tally.lags, 99)} ms"


def drive(load: Load, make: TableMaker, usage: Usage) -> tuple[Trial, Sequence[Table]]:
    tally, random = Tally(), Random(load.seed)
    tables: list[Table] = []

    async def play() -> None:
        for _ in range(load.tables):
            tables.append(make(load.seats, load.watchers, tally, Random(random.random())))
            tables[-1].open()
        try:
            if load.whole_coups:
                await habits.whole_coups(tables, tally, load.seconds, usage)
            else:
                await habits.only_bets(tables, tally, load.seconds, usage, load.bet_every)
        finally:
            for table in tables:
                table.close()

    with usage.watching_memory():
        habits.run(play(), load.seconds)
    return Trial(load, tally, usage), tables


def on_baccarat(load: Load, folder: Path) -> Trial:
    with baccarat(folder) as server:
        trial, tables = drive(load, partial(BaccaratTable, [server.port]), Usage(server=server.pid))
    if not load.whole_coups:
        check_committed(tables, folder)
    return trial


def on_boardgame_io(load: Load, folder: Path | None) -> Trial:
    with boardgame_io(folder) as server:
        return drive(load, partial(BoardgameTable, server.port), Usage(server=server.pid))[0]


def check_committed(tables: Sequence[Table], folder: Path) -> None:
    """Each bet that was counted raised its table's version, and each seat's last is on disk."""
    with closing(sqlite3.connect(sqlite_file(folder))) as database:
        for table in tables:
            assert isinstance(table, BaccaratTable)
            id, round_id, version = database.execute(
                "SELECT id, round_id, version FROM table_table WHERE code = ?", [table.code]
            ).fetchone()
            saved = database.execute(
                "SELECT key, wager, stake FROM table_bet JOIN table_seat s ON s.id = seat_id"
                " WHERE round_id = ? AND s.table_id = ?",
                [round_id, id],
            )
            placed = {
                (table.seat_ids[seat], *bet)
                for seat, stakes in table.stakes.items()
                for bet in stakes.items()
            }
            if set(saved) != placed or version < table.first_version + table.bets_placed:
                refusals = dict(table.tally.refusals)
                raise RuntimeError(f"Table {id} has not saved every bet. Refusals: {refusals}")
