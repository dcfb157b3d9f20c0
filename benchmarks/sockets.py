"""The measures of live play."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.load.baccarat import BaccaratTable
from benchmarks.load.habits import SQUEEZING
from benchmarks.load.tally import percentile_ms
from benchmarks.options import Options
from benchmarks.report import Report
from benchmarks.servers import baccarat
from benchmarks.trial import Load, Trial, drive, on_baccarat, on_boardgame_io
from benchmarks.usage import Usage
from tests import services


def busy(options: Options, folder: Path, report: Report) -> None:
    seconds = options.duration(60, 4)
    load = Load(options.tables, options.seats, seconds, options.seed, whole_coups=True)
    ours = on_baccarat(load, folder / "ours")
    report.figures |= {
        "tables": load.tables,
        "commands_a_second": ours.commands_a_second,
        "squeezing_share": ours.squeezing,
        "cpu_percent": ours.usage.cpu,
        "generator_lag_p99_ms": percentile_ms(ours.tally.lags, 99),
    }
    name = f"{load.tables} tables of {load.seats}"
    kept_up = ours.commands_a_second >= 0.97 * load.tables and ours.squeezing >= 0.97 * SQUEEZING
    wanted = f"{load.tables}/s, {SQUEEZING:.0%}"
    report.add(f"{name}: load carried", _carried(ours), wanted, kept_up)
    report.at_most(f"{name}: bet p99", "bet_p99_ms", ours.bet_p99, "ms", 50)
    report.at_most(f"{name}: bend p99", "bend_p99_ms", ours.bend_p99, "ms", 50)
    report.add(f"{name}: any command", _spread(ours.tally.commands))
    report.at_most(f"{name}: peak memory", "memory_mb", ours.usage.peak_mb, "MB", 300)
    report.add(f"{name}: CPU", ours.cost)
    if not options.quick:
        for storage, where in _storages(folder):
            theirs = on_boardgame_io(replace(load, seconds=options.duration(20, 4)), where)
            result = f"{_delays(theirs)}, {theirs.commands_a_second}/s, {theirs.usage.peak_mb} MB"
            report.add(f"{name}: boardgame.io {storage}", result)


def saturated(options: Options, folder: Path, report: Report) -> None:
    load = Load(options.saturated_tables, options.seats, options.duration(5, 1.5), options.seed)
    name = f"{load.tables} tables saturated"
    ours = on_baccarat(load, folder / "ours")
    stored, unstored = (on_boardgame_io(load, where) for _, where in _storages(folder))
    for who, key, trial in (
        ("committed bets", "bets_a_second", ours),
        ("boardgame.io flat-file", "boardgame_io_stored_bets_a_second", stored),
        ("boardgame.io in memory", "boardgame_io_memory_bets_a_second", unstored),
    ):
        report.figures[key] = trial.bets_a_second
        report.add(f"{name}: {who}", f"{trial.bets_a_second:,}/s ({trial.cost})")
    ratio = round(ours.bets_a_second / stored.bets_a_second, 2)
    report.figures["bets_ratio_to_boardgame_io_stored"] = ratio
    report.add(f"{name}: ratio to flat-file", f"{ratio}x", "2x", ratio >= 2)


def crowd(options: Options, folder: Path, report: Report) -> None:
    load = Load(1, 14, options.duration(20, 2), options.seed, options.watchers, bet_every=0.02)
    name = f"14 seats and {load.watchers} watchers"
    ours = on_baccarat(load, folder / "ours")
    report.at_most(f"{name}: bet p99", "crowd_bet_p99_ms", ours.bet_p99, "ms", 10)
    if not options.quick:
        for storage, where in _storages(folder):
            theirs = on_boardgame_io(replace(load, seconds=options.duration(5, 2)), where)
            report.add(f"{name}: boardgame.io {storage}", f"{theirs.bet_p99} ms")


def cluster(options: Options, folder: Path, report: Report) -> None:
    """Every table has half of its seats on each server, which is the worst case."""
    if missing := [each for each in ("initdb", "redis-server") if not services.find(each)]:
        raise FileNotFoundError(f"Install PostgreSQL and Redis: {missing[0]} is missing.")
    load = Load(options.cluster_tables, options.seats, options.duration(20, 4), options.seed)
    name = f"Two processes, {load.tables} tables"
    played = _on_two_servers(replace(load, whole_coups=True), folder)
    report.add(f"{name}: load carried", _carried(played))
    report.add(f"{name}: delay", _delays(played))
    report.add(f"{name}: CPU", played.cost)
    flat_out = _on_two_servers(replace(load, seconds=options.duration(5, 2)), folder)
    report.add(f"{name}: saturated", f"{flat_out.bets_a_second:,} bets/s ({flat_out.cost})")
    report.figures |= {
        "cluster_bet_p99_ms": played.bet_p99,
        "cluster_bend_p99_ms": played.bend_p99,
        "cluster_bets_a_second": flat_out.bets_a_second,
    }


def _on_two_servers(load: Load, folder: Path) -> Trial:
    with ExitStack() as stack:
        postgres = stack.enter_context(services.Postgres())
        redis = stack.enter_context(services.Redis())
        one, two = (
            stack.enter_context(baccarat(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url))
            for _ in range(2)
        )
        helpers = {"PostgreSQL": postgres.process.pid, "Redis": redis.process.pid}
        usage = Usage(first=one.pid, second=two.pid, **helpers)
        return drive(load, partial(BaccaratTable, [one.port, two.port]), usage)[0]


def _storages(folder: Path) -> list[tuple[str, Path | None]]:
    return [("flat-file", folder / "theirs"), ("in memory", None)]


def _carried(trial: Trial) -> str:
    tally = trial.tally
    refused = "".join(f", {count} refused as {code}" for code, count in tally.refusals.items())
    carried = f"{trial.commands_a_second} commands/s, {trial.squeezing:.1%} squeezing"
    return f"{carried}, {tally.coups} coups{refused}"


def _delays(trial: Trial) -> str:
    return f"bet p99 {trial.bet_p99} ms, bend p99 {trial.bend_p99} ms"


def _spread(times: list[float]) -> str:
    return ", ".join(f"p{each} {percentile_ms(times, each)} ms" for each in (50, 99, 100))
