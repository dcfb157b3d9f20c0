"""How the tables behave, and the run that times them. Both servers get the same."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, TypeAlias, TypeVar

from benchmarks.load.table import Table
from benchmarks.load.tally import Tally
from benchmarks.usage import Usage

T = TypeVar("T")
Habit: TypeAlias = Callable[[Table], Awaitable[None]]

SQUEEZING = 0.25
FILLED_AT_ONCE = 32
SETTLING = 0.5  # Seconds of play before the count starts, and for the last bends to land after it.
LONGEST_RUN = 300  # Seconds for all but the count itself.


def run(work: Coroutine[None, None, T], seconds: float) -> T:
    """Like asyncio.run, but a fault on any socket ends it, and so does a server that hangs."""

    async def guarded() -> T:
        task = asyncio.create_task(work)
        faults: list[BaseException] = []

        def stop(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
            faults.append(context.get("exception") or RuntimeError(context["message"]))
            task.cancel()

        asyncio.get_running_loop().set_exception_handler(stop)
        try:
            return await asyncio.wait_for(task, seconds + LONGEST_RUN)
        except asyncio.CancelledError:
            if faults:
                raise faults[0] from None
            raise

    return asyncio.run(guarded())


async def fill(tables: Sequence[Table], *, clocks: bool) -> None:
    door = asyncio.Semaphore(FILLED_AT_ONCE)

    async def fill_one(table: Table) -> None:
        async with door:
            await table.fill(clocks=clocks)

    await asyncio.gather(*map(fill_one, tables))


async def whole_coups(tables: Sequence[Table], tally: Tally, seconds: float, usage: Usage) -> None:
    """A command a second at each table. A squeeze lasts until enough others have begun."""
    wanted = round(len(tables) * SQUEEZING)
    await fill(tables, clocks=True)
    await asyncio.gather(*(each.warm_up(squeeze=n < wanted) for n, each in enumerate(tables)))

    def play(table: Table) -> Awaitable[None]:
        return table.play(enough_squeezing=tally.squeezing > wanted)

    await _count(tables, tally, seconds, usage, play, every=1)


async def only_bets(
    tables: Sequence[Table], tally: Tally, seconds: float, usage: Usage, every: float = 0
) -> None:
    """With no interval, each table bets again as soon as its last seat has seen the last bet."""
    await fill(tables, clocks=False)
    await _count(tables, tally, seconds, usage, Table.bet, every)


async def _count(
    tables: Sequence[Table], tally: Tally, seconds: float, usage: Usage, habit: Habit, every: float
) -> None:
    now = asyncio.get_running_loop().time
    over = False

    async def keep_up(table: Table) -> None:
        due = now() + table.random.random() * every
        while not over:
            if every:
                await asyncio.sleep(due - now())
                due += every
            if not over:
                await habit(table)

    gc.collect()
    gc.disable()  # A pause here would be charged to the server.
    try:
        playing = asyncio.gather(*map(keep_up, tables))
        await asyncio.sleep(SETTLING)
        with usage.counting_cpu():
            tally.counting, began = True, now()
            while now() < began + seconds:
                due = now() + 0.01
                await asyncio.sleep(0.01)
                tally.lags.append(now() - due)
            tally.counting, tally.seconds = False, now() - began
        over = True
        await asyncio.gather(playing, asyncio.sleep(SETTLING if tally.bends_sent else 0))
        patience = now() + 10 * SETTLING
        while len(tally.bends) < tally.bends_sent and now() < patience:
            await asyncio.sleep(0.05)
    finally:
        gc.enable()
