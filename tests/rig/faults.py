"""Trouble that a test can cause in its own server: `site.call(faults.fill_the_disk)`."""

import importlib
import os
import pkgutil
import resource
import signal
import threading
import time

from django.db import transaction

from table import play
from table.access import throttle
from table.live import limits, rate, writer
from table.models import Round, Table
from table.views import table as table_views

_writer_may_go = threading.Event()


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))


def free_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))


def hold_the_writer():
    """Its next batch is as slow as a query can be: it lasts until `release_the_writer`."""

    def play_when_released(batch, known):
        _writer_may_go.wait(60)
        return play.play_together(batch, known)

    assert writer.play_together is play.play_together
    _writer_may_go.clear()
    writer.play_together = play_when_released


def release_the_writer():
    writer.play_together = play.play_together
    _writer_may_go.set()


def write_without_a_break():
    def write():
        while True:
            with transaction.atomic():
                time.sleep(0.02)  # A commit's wait for the disk.

    threading.Thread(target=write).start()


def die_after(function):
    """`kill -9`, the moment that the function of this dotted name next returns."""
    module, _, name = function.rpartition(".")
    honest = pkgutil.resolve_name(function)

    def run_and_die(*arguments):
        honest(*arguments)
        os.kill(os.getpid(), signal.SIGKILL)

    setattr(importlib.import_module(module), name, run_and_die)


def damage_table(code):
    Round.objects.filter(table__code=code).update(limits="damaged")
    Table.objects.filter(code=code).update(version=999)  # So that it is loaded again.


def crash_the_qr_code():
    """With a ValueError that quotes the table's link."""
    table_views.qr_svg = lambda link: int(link)


def start_one_long_second():
    """The real rates, in a second that never ends, so that no count depends on the machine."""
    importlib.reload(limits)
    rate.monotonic = lambda: 1e12


def shrink_the_rail(watchers):
    limits.WATCHERS_PER_TABLE = watchers


def stop_allowances_growing_back():
    throttle.monotonic = lambda: 1000


def use_up_joins(address):
    while throttle.may_join(address):
        pass
