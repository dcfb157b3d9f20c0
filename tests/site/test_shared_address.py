"""Behind a tunnel, friends and strangers come from one address. These use real sockets."""

from urllib.error import HTTPError

import pytest

from tests.rig import faults, inside
from tests.rig.site import Site
from tests.services import server_environment


@pytest.fixture
def site(data_dir, tmp_path):
    with server_environment(data_dir) as environment:
        limited = environment | {"BACCARAT_RATE_LIMITS": "1"}
        with Site(limited, tmp_path / "rig") as site:
            site.call(faults.stop_allowances_growing_back)
            yield site


def test_thirty_friends_get_in_and_a_guessing_stranger_puts_none_of_them_out(site):
    [ann] = site.table("Ann")
    friends = [site.client().connect(ann.code).do("name", name=f"Friend {n}") for n in range(30)]
    stranger = site.client()
    stranger.get("/").close()
    closes = [stranger.dial("AAAAAAAAA").wait_for_close() for _ in range(41)]
    assert closes == [4404] * 40 + [4429]
    assert stranger.dial(ann.code).wait_for_close() == 4429

    site.call(inside.clear_cache)  # As on another server.
    for person in ann, friends[0]:
        person.disconnect()
        assert person.connect().seat["connected"]


def test_a_flood_of_joins_stops_newcomers_only(site):
    [ann] = site.table("Ann")
    site.call(faults.use_up_joins, "127.0.0.1")
    assert site.client().connect(ann.code).send("sit", name="Bo")["code"] == "too_fast"
    assert ann.do("sit", number=7).seat["number"] == 7


def test_a_crash_is_logged_without_the_tables_code(site):
    [ann] = site.table("Ann")
    site.call(faults.crash_the_qr_code)
    with pytest.raises(HTTPError, match="500"):
        ann.get(f"/t/{ann.code}/qr.svg")
    assert "ERROR django.request: Internal Server Error: /t/***/qr.svg" in site.log
    assert "ValueError" in site.log
    assert ann.code not in site.log
