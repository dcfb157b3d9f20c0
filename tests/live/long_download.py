"""A download far larger than a socket's buffers. These run in the server, by `site.call`."""

from types import SimpleNamespace

from django.http import StreamingHttpResponse
from django.urls import get_resolver, path

from table.live.daphne.requests import BoundedRequest
from tests.rig.control import on_loop

MEGABYTES = 40
_progress = SimpleNamespace(made=0, waiting=False)


def offer():
    """At /long."""
    wait_for_reader = BoundedRequest.wait_for_reader

    async def watched_wait(request):
        _progress.waiting = True
        await wait_for_reader(request)
        _progress.waiting = False

    async def megabytes():
        for _ in range(MEGABYTES):
            _progress.made += 1
            yield bytes(2**20)

    def download(request):
        return StreamingHttpResponse(megabytes())

    BoundedRequest.wait_for_reader = watched_wait
    get_resolver().url_patterns.insert(0, path("long", download))


def held_up_at():
    """The megabytes made so far, if the server is now waiting for the reader."""
    return on_loop(lambda: _progress.waiting and _progress.made)
