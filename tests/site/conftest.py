import pytest
from django.core.cache import cache
from django.test import Client

from table.access import lookup, throttle
from table.models import Table
from tests.services import user_environment


@pytest.fixture
def environment(data_dir):
    return user_environment(data_dir)


@pytest.fixture
def pass_time(monkeypatch, settings):
    """Turns the limits on, unspent, with a clock that moves only by pass_time(seconds)."""
    now = [1000.0]
    settings.RATE_LIMITS = True
    cache.clear()
    monkeypatch.setattr(throttle, "monotonic", lambda: now[-1])
    for name in "GUESSES", "OPENINGS", "JOINS", "SIGN_INS":
        used = getattr(throttle, name)
        monkeypatch.setattr(throttle, name, throttle.Allowance(used.burst, used.seconds_each))
    monkeypatch.setattr(lookup, "GUESSES", throttle.GUESSES)
    return lambda seconds: now.append(now[-1] + seconds)


@pytest.fixture
def host(db):
    """Ann's browser, once she has opened `host.table`."""
    browser = Client()
    browser.post("/", {"name": "Ann"})
    browser.table = Table.objects.get()
    browser.link = f"/t/{browser.table.code}/"
    return browser
