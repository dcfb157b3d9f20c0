from tests.reliability import patches
from tests.reliability.soak import Soak
from tests.services import server_environment


def test_a_short_soak_loses_nothing(data_dir):
    with server_environment(data_dir) as environment:
        soak = Soak(environment, seed=1)
        assert soak.run(tables=5, kills=6) == []
    assert soak.tally.counts["kills"] == 6
    assert soak.tally.counts["bets acknowledged"] >= 5 * 3
    assert soak.tally.counts["commands sent twice"]
    assert len(soak.tally.winners) >= 5
    assert len(soak.tally.next_codes) >= 2


def test_the_soak_catches_a_server_that_acknowledges_before_it_saves(data_dir):
    with server_environment(data_dir) as environment:
        soak = Soak(environment, seed=1, patch=patches.keep_open_bets_in_memory)
        faults = soak.run(tables=3, kills=20)
    assert any("was acknowledged: {} kept" in fault for fault in faults), faults
