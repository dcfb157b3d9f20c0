"""Sound, speech and the wake lock, in browsers that lack them or are particular about them."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def ann(site):
    (ann,) = site.table("Ann")
    ann.cut()
    return ann


@pytest.fixture
def visit(site, person, ann):
    def visit(script):
        bo = person()
        bo.page.add_init_script(script)
        return bo.go(f"{site.url}/t/{ann.code}/")

    return visit


# As in WebKit, which grants the lock only during a gesture.
WAKE_LOCK = """
    navigator.wakeLock.request = async () => {
      if (!["click", "keydown", "touchend"].includes(window.event?.type)) throw new Error("No");
      document.body.dataset.awake = "";
      const release = () => (lock.released = delete document.body.dataset.awake);
      return (window.lock = { released: false, release });
    };
"""


def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_at_the_next_tap(visit):
    bo = visit(WAKE_LOCK)
    for _ in range(2):
        expect(bo.page.locator("body[data-awake]")).not_to_be_attached()
        bo.page.get_by_role("heading", level=1).click()
        expect(bo.page.locator("body[data-awake]")).to_be_attached()
        bo.page.evaluate("lock.release()")


@pytest.mark.parametrize(
    "fault",
    [
        "delete window.AudioContext; delete window.speechSynthesis;"
        "delete Navigator.prototype.wakeLock; delete Navigator.prototype.vibrate",
        "window.AudioContext = speechSynthesis.speak = function () { throw new Error('No') }",
        "Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });"
        "AudioContext.prototype.resume = () => Promise.reject(new Error('No'))",
        "Object.defineProperty(window, 'localStorage', { value: null })",
    ],
    ids=["missing", "refused", "stays suspended", "no storage"],
)
def test_play_goes_on_without_them(visit, ann, fault):
    bo = visit(fault).sit("Bo")
    bo.press("Menu")
    bo.page.get_by_role("checkbox", name="The croupier speaks").check()
    expect(bo.page.get_by_role("checkbox", name="Sounds on silent")).to_be_hidden()
    bo.page.keyboard.press("Escape")
    ann.bet(player=20).ready()
    bo.bet("Banker")
    bo.press("Ready")
    bo.at_step("slide")


def test_an_iphone_on_silent_sounds_only_for_someone_who_asks(visit):
    bo = visit("navigator.audioSession = { type: 'auto' }")
    session = "navigator.audioSession.type"
    bo.press("Menu")
    assert bo.page.evaluate(session) == "auto"
    bo.page.get_by_role("checkbox", name="Sounds on silent").check()
    assert bo.page.evaluate(session) == "playback"

    bo.page.reload()
    bo.settle().press("Menu")
    assert bo.page.evaluate(session) == "playback"
    bo.page.get_by_role("checkbox", name="Sounds", exact=True).uncheck()
    assert bo.page.evaluate(session) == "auto"
