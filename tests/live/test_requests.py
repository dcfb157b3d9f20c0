import http.client
from contextlib import closing

from table.live.daphne.requests import LARGEST_BODY
from tests.live import long_download
from tests.live.long_download import MEGABYTES
from tests.services import wait_until


def test_a_huge_upload_is_refused_before_it_is_sent(site):
    with closing(http.client.HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("POST", "/", headers={"Content-Length": LARGEST_BODY + 1})
        assert connection.getresponse().status == 413


def test_a_download_is_made_no_faster_than_it_is_read(site):
    site.call(long_download.offer)
    with closing(http.client.HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("GET", "/long")
        response = connection.getresponse()
        made = wait_until(lambda: site.call(long_download.held_up_at), "the download to wait")
        assert made < MEGABYTES / 2
        assert len(response.read()) == MEGABYTES * 2**20
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200
