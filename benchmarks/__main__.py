"""Run the measures that were asked for, each in a folder of its own, and print the table."""

import os
import platform
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

import psutil

from benchmarks import phone, sockets
from benchmarks.options import Options, read
from benchmarks.report import Report
from benchmarks.site import commands, pages

MEASURES: dict[str, Callable[[Options, Path, Report], None]] = {
    "busy": sockets.busy,
    "saturated": sockets.saturated,
    "crowd": sockets.crowd,
    "cluster": sockets.cluster,
    "bend": phone.bend,
    "link": phone.link,
    "start": commands.start,
    "pages": pages.pages,
    "old-table": pages.old_table,
    "commands": commands.commands,
}


def main() -> int:
    """Fails if something could not be measured. A missed target is a result like any other."""
    options, report, failed = read(MEASURES), Report(), False
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped.
    _allow_sockets()
    tempfile.tempdir = str(options.folder)
    report.figures |= {"seed": options.seed, "quick": options.quick}
    for name in options.only:
        began = time.monotonic()
        print(f"Measuring {name}", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="baccarat-benchmark-") as folder:
            try:
                MEASURES[name](options, Path(folder), report)
            except Exception as error:
                traceback.print_exc()
                report.add(name, f"Not measured: {error!r}"[:100], met=False)
                failed = True
        print(f"  That took {time.monotonic() - began:.0f} s.", file=sys.stderr)
    report.show(f"{_machine(options.folder)}; seed {options.seed}")
    return failed


def _allow_sockets() -> None:
    """The usual limit is 1,024 open files. The servers inherit this one."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536) if most > 0 else 65536, most))


def _machine(folder: Path) -> str:
    disks = [
        each for each in psutil.disk_partitions(True) if folder.is_relative_to(each.mountpoint)
    ]
    disk = max(reversed(disks), key=lambda each: len(each.mountpoint))
    memory = round(psutil.virtual_memory().total / 2**30)
    hardware = f"{os.cpu_count()} {platform.machine()} cores, {memory} GB, data on {disk.fstype}"
    return f"{hardware}; {platform.system()}, Python {platform.python_version()}"


if __name__ == "__main__":
    sys.exit(main())
