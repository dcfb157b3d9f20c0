"""What processes cost: their share of a core, and their memory at its peak."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import perf_counter

import psutil

MEGABYTE = 1_000_000


class Usage:
    """Of the named processes with their children, and of this one as `generator`."""

    def __init__(self, **pids: int) -> None:
        self._processes = {name: psutil.Process(pid) for name, pid in pids.items()}
        self.cpu: dict[str, int] = {}  # Per cent of one core.
        self.peak_mb = 0

    @contextmanager
    def counting_cpu(self) -> Iterator[None]:
        before, began = self._cpu_seconds(), perf_counter()
        yield
        after, seconds = self._cpu_seconds(), perf_counter() - began
        self.cpu = {name: round(100 * (after[name] - before[name]) / seconds) for name in after}
        self.cpu["others"] = max(0, self.cpu.pop("machine") - sum(self.cpu.values()))

    @contextmanager
    def watching_memory(self) -> Iterator[None]:
        done = threading.Event()

        def watch() -> None:
            with suppress(psutil.NoSuchProcess):
                while not done.wait(0.05):
                    self.peak_mb = max(self.peak_mb, self.memory_mb())

        self.peak_mb = self.memory_mb()
        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()

    def memory_mb(self) -> int:
        return round(sum(each.memory_info().rss for each in self._processes.values()) / MEGABYTE)

    def _cpu_seconds(self) -> dict[str, float]:
        machine = psutil.cpu_times()
        seconds = {
            "machine": machine.user + machine.nice + machine.system,
            "generator": sum(psutil.Process().cpu_times()[:2]),
        }
        for name, process in self._processes.items():
            seconds[name] = sum(process.cpu_times()[:4])  # With the children that have ended.
            for child in process.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    seconds[name] += sum(child.cpu_times()[:2])
        return seconds
