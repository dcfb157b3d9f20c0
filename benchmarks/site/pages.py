"""Every page and download, and a bet, on the new site and the old."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.load import habits
from benchmarks.load.baccarat import BaccaratTable
from benchmarks.load.tally import Tally
from benchmarks.options import Options
from benchmarks.report import Report, markdown
from benchmarks.servers import baccarat
from benchmarks.site.regulars import SEATS, regular
from benchmarks.site.stock import first_code, inside, new_site, old_site
from benchmarks.usage import MEGABYTE, Usage
from benchmarks.visitor import Visitor, guest_cookie

PAGE_MS = 200
TRIES = 3
BETS_COMPARED = 500


@dataclass(frozen=True)
class Timing:
    ms: int
    first_byte_ms: int
    queries: int
    megabytes: float
    streamed: bool
    memory_mb: int  # How far the server grew meanwhile.

    def __str__(self) -> str:
        if not self.streamed:
            return f"{self.ms} ms, {self.queries} {'query' if self.queries == 1 else 'queries'}"
        sent = f"{self.megabytes} MB in {self.ms:,} ms"
        return f"{sent}, first byte {self.first_byte_ms} ms, memory +{self.memory_mb} MB"


def pages(options: Options, folder: Path, report: Report) -> None:
    new, old = (_time_pages(make(options, folder)) for make in (new_site, old_site))
    rows = [(kind, str(new.get(kind, "")), str(old.get(kind, ""))) for kind in sorted(new | old)]
    report.details.append(markdown(("Page", "New site", "Old site"), [*rows]))
    for age, timings in (("New", new), ("Old", old)):
        times = {kind: each.ms for kind, each in timings.items() if not each.streamed}
        slowest = max(times, key=times.__getitem__)
        over = sum(ms > PAGE_MS for ms in times.values())
        result = f"{times[slowest]} ms ({slowest}); {over} of {len(times)} over"
        report.add(f"{age} site: slowest page", result, f"{PAGE_MS} ms", not over)
        report.figures[f"{age.lower()}_site_slowest_page_ms"] = times[slowest]
    grown = [kind for kind in sorted(new.keys() & old) if old[kind].queries > new[kind].queries]
    report.add("Old site: pages with more queries", ", ".join(grown) or "none", "none", not grown)
    report.figures["pages_with_more_queries"] = grown
    for kind, timing in old.items():
        if kind.startswith("/t/CODE/") and kind.endswith(".csv"):
            name = kind.rpartition("/")[2]
            report.add(f"Old table: {name}", str(timing), "streamed", timing.streamed)


def old_table(options: Options, folder: Path, report: Report) -> None:
    """The two tables take turns, so that whatever disturbs one disturbs the other."""
    site, tallies = old_site(options, folder), (Tally(), Tally())

    async def share_write_lock(port: int) -> None:
        old, new = (BaccaratTable([port], SEATS, 0, each, Random(options.seed)) for each in tallies)
        old.code, old.guests = first_code(site), [regular(seat) for seat in range(SEATS)]
        new.open()
        await habits.fill([old, new], clocks=False)
        old.tally.counting = new.tally.counting = True
        for table in (old, new) * BETS_COMPARED:
            await table.bet()
            await asyncio.sleep(0.002)  # Within the limit on commands a second.
        old.close()
        new.close()

    with baccarat(site) as server:
        habits.run(share_write_lock(server.port), 0)
    old_ms, new_ms = (round(median(each.bets) * 1000, 2) for each in tallies)
    result = f"{old_ms} ms, against {new_ms} ms on a new table"
    report.add("Old table: median bet", result, "within 20%", old_ms <= new_ms * 1.2)
    report.figures["old_table_bet_ratio"] = round(old_ms / new_ms, 2)


def _time_pages(site: Path) -> dict[str, Timing]:
    survey, timings = inside(site, "survey"), {}
    cookies = (guest_cookie(regular(0)), f"sessionid={survey['session']}")
    with baccarat(site) as server, Visitor(server.port, *cookies) as visitor:
        usage = Usage(server=server.pid)
        for kind, (address, queries) in survey["pages"].items():
            before = usage.memory_mb()
            with usage.watching_memory():
                replies = [visitor.get(address) for _ in range(TRIES)]
            reply = sorted(replies, key=lambda each: each.seconds)[TRIES // 2]
            if reply.status != 200:
                raise ConnectionError(f"{kind} was answered with {reply.status}.")
            timings[kind] = Timing(
                ms=round(reply.seconds * 1000),
                first_byte_ms=round(reply.first_byte * 1000),
                queries=queries,
                megabytes=round(len(reply.body) / MEGABYTE, 1),
                streamed=reply.streamed,
                memory_mb=usage.peak_mb - before,
            )
    return timings
