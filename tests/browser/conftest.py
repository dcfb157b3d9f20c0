"""Real browsers. A test fails if a page logs an error or asks another site for anything."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import PHONE, PLAIN_HOST, Person, launch

PATIENCE = 20_000
OWN_HOSTS = {"127.0.0.1", "localhost", PLAIN_HOST, None}


# Playwright keeps an event loop running, which must be gone before other folders' tests start.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def expected_errors():
    """A test that causes a console error on purpose adds a pattern for it to this list."""
    return []


@pytest.fixture
def person(browser, site, expected_errors):
    """Makes a person with a browser of their own. Options are those of a Playwright context.

    It asks for `site` so that the pages close before the server does.
    """
    contexts, errors, outside = [], [], []

    def note(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location.get('url', '')})")

    def watch(request):
        if urlsplit(request.url).hostname not in OWN_HOSTS:
            outside.append(request.url)

    def make(size=PHONE, **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("console", note)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        context.on("request", watch)
        return Person(context.new_page())

    yield make
    for context in contexts:
        context.close()
    assert [e for e in errors if not any(re.search(known, e) for known in expected_errors)] == []
    assert outside == []
