from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured

from table.access.sharing import table_link
from table.ops import address
from table.ops.build import build_id, collect_static


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Cards.Test/ ", "https://cards.test"),
        ("cards.test", "https://cards.test"),
        ("https://cards.test:443", "https://cards.test"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://café.test:8443", "https://xn--caf-dma.test:8443"),
    ],
)
def test_an_address_is_written_as_browsers_write_it(typed, origin):
    assert address.clean_origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["ftp://a.test", "https://", "https://*", "https://a b", "a.test:x", "https://.test"]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(ImproperlyConfigured):
        address.clean_origin(typed)


def test_the_home_network_is_shared_ahead_of_a_vpn_or_container(monkeypatch):
    found = "127.0.0.1", "172.17.0.1", "169.254.3.3", "10.8.0.2", ("fe80::1", 0, 2), "192.168.1.7"
    card = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [card])
    assert address.network_addresses() == ["192.168.1.7", "10.8.0.2", "172.17.0.1"]


@pytest.mark.parametrize(
    ("public", "best", "visited", "shared"),
    [
        ("", "http://127.0.0.1:8000", "localhost:8123", "http://localhost:8123"),
        ("", "http://10.0.0.7:8000", "localhost:8000", "http://10.0.0.7:8000"),
        ("", "http://10.0.0.7:8000", "den.local:8000", "http://den.local:8000"),
        ("https://cards.test", "https://cards.test", "localhost:8000", "https://cards.test"),
    ],
)
def test_links_use_the_address_that_friends_can_reach(rf, settings, public, best, visited, shared):
    settings.PUBLIC_URL, settings.ORIGINS, settings.ALLOWED_HOSTS = public, [best], ["*"]
    assert table_link(rf.get("/", HTTP_HOST=visited), "CODE") == f"{shared}/t/CODE/"


def test_the_build_changes_with_source_and_assets_but_not_with_bytecode(tmp_path):
    builds = []
    for name in "code/a.py", "assets/a.css", "code/a.pyc":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        for text in "one", "two":
            (tmp_path / name).write_text(text)
            builds.append(build_id([tmp_path / "code"], [tmp_path / "assets"]))
    assert len(set(builds[:4])) == 4
    assert len(set(builds[3:])) == 1


def test_a_new_build_clears_away_old_ones_and_nothing_else(tmp_path, settings):
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    for name in "source/a.css", "served/0123456789ab/a.css", "served/photos/me.jpg":
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    collect_static(tmp_path / "served/ba9876543210")
    assert {path.name for path in (tmp_path / "served").iterdir()} == {"ba9876543210", "photos"}


def test_every_loopback_address_is_known_as_out_of_friends_reach():
    hosts = "localhost", "127.0.0.2", "[::1]", "10.0.0.7", "127.test"
    found = [address.is_loopback(f"http://{host}:8000") for host in hosts]
    assert found == [True, True, True, False, False]
