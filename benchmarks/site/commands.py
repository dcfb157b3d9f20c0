"""The `baccarat` commands, on the new site and the old."""

import subprocess
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.options import Options
from benchmarks.report import Report
from benchmarks.servers import BACCARAT, ROOT, baccarat, environment
from benchmarks.site.stock import LONGEST_JOB, first_code, new_site, old_site
from benchmarks.usage import Usage
from benchmarks.visitor import Visitor

STARTS = 3


def start(options: Options, folder: Path, report: Report) -> None:
    empty = _first_page(folder / "empty", "/")
    report.add("serve to first page, empty folder", f"{empty} s")
    site = old_site(options, folder)
    page = f"/t/{first_code(site)}/"
    _first_page(site, page)  # The first start of each release also compresses the static files.
    seconds = median(_first_page(site, page) for _ in range(STARTS))
    report.at_most("serve to first page, old site", "start_s", seconds, "s", 2)


def commands(options: Options, folder: Path, report: Report) -> None:
    new, old = (_time_commands(make(options, folder)) for make in (new_site, old_site))
    for name in new:
        results = ["{} s and {} MB".format(*timings[name]) for timings in (new, old)]
        report.add(f"{name}: new site, old site", ", ".join(results))
    report.figures["old_site_commands_s"] = {name: seconds for name, (seconds, _) in old.items()}


def _first_page(site: Path, page: str) -> float:
    began = perf_counter()
    with baccarat(site) as server, Visitor(server.port) as visitor:
        visitor.get(page)
        return round(perf_counter() - began, 2)


def _time_commands(site: Path) -> dict[str, tuple[float, int]]:
    backup, record = site.with_suffix(".backup"), site.with_suffix(".json")
    with baccarat(site) as server, Visitor(server.port) as visitor:
        record.write_bytes(visitor.get(f"/t/{first_code(site)}/record/shoe-1.json").body)
    arguments = {
        "audit": [],
        "backup": [str(backup)],
        "restore": [str(backup)],
        "verify": [str(record)],
        "admin-link": [],
    }
    return {name: _time(site, name, *rest) for name, rest in arguments.items()}


def _time(site: Path, *arguments: str) -> tuple[float, int]:
    """Seconds and peak memory. A command that fails, as an unclean audit does, is an error."""
    began, command = perf_counter(), [*BACCARAT, *arguments]
    with subprocess.Popen(
        command, cwd=ROOT, env=environment(site), stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            usage = Usage(command=process.pid)
            with usage.watching_memory():
                output, _ = process.communicate(timeout=LONGEST_JOB)
                seconds = perf_counter() - began
        finally:
            process.kill()
    if process.returncode:
        raise RuntimeError(f"baccarat {arguments[0]} failed: {output[:1000]}")
    return round(seconds, 1), usage.peak_mb
