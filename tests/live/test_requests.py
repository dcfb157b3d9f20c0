import http.client
from contextlib import closing

from table.live.daphne.requests import LARGEST_BODY
from tests.services import wait_until

MEGABYTES = 40
A_LONG_DOWNLOAD = f"""
from django.http import StreamingHttpResponse
from django.urls import get_resolver, path

async def megabytes():
    for rig.made in range(1, {MEGABYTES} + 1):
        yield bytes(2**20)

def download(request):
    return StreamingHttpResponse(megabytes())

get_resolver().url_patterns.insert(0, path("long", download))
"""
HELD_UP = """
import gc; from table.live.daphne.requests import BoundedRequest
events = [each._reader_ready for each in gc.get_objects() if type(each) is BoundedRequest]
result = any(event and not event.is_set() for event in events) and rig.made
"""


def test_a_huge_upload_is_refused_before_it_is_sent(site):
    with closing(http.client.HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("POST", "/", headers={"Content-Length": LARGEST_BODY + 1})
        assert connection.getresponse().status == 413


def test_a_download_is_made_no_faster_than_it_is_read(site):
    site.run(A_LONG_DOWNLOAD)
    with closing(http.client.HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("GET", "/long")
        response = connection.getresponse()
        assert wait_until(lambda: site.run(HELD_UP), "the download to wait") < MEGABYTES / 2
        assert len(response.read()) == MEGABYTES * 2**20
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200
