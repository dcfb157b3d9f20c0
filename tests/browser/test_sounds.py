"""Every sound is rendered offline and measured, and is played when it should be."""

from itertools import cycle

import pytest

from tests.browser.full_table import BOTH_DRAW
from tests.browser.person import TURN_MS, TV
from tests.rig.client import play_until
from tests.services import wait_until

# Levels are in decibels below full scale. Loudness is the root mean square of the loudest 50 ms.
RENDER = """async (cases) => {
    const socket = document.querySelector("script[src$='socket.js']").src;
    const { SOUNDS, createPlayer } = await import(new URL("sounds.js", socket));
    const [rate, span] = [44100, 2205];
    let seed = 1; // The same noise every time.
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const measures = [];
    for (const [name, size] of cases) {
      const audio = new OfflineAudioContext(1, 4 * rate, rate);
      createPlayer(audio)(name, size);
      const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
      let [peak, power, most] = [0, 0, 0];
      samples.forEach((sample, n) => {
        power += sample ** 2 - (samples[n - span] ?? 0) ** 2;
        [peak, most] = [Math.max(peak, sample), Math.max(most, power)];
      });
      const audible = (sample) => sample > 0.001;
      const length = (samples.findLastIndex(audible) - samples.findIndex(audible)) / rate;
      measures.push([20 * Math.log10(peak), 10 * Math.log10(most / span), length]);
    }
    return [Object.keys(SOUNDS), measures];
}"""
# A sound and its size, with the least and most seconds that it may last.
LENGTHS = {
    ("slide", 0): (0.1, 0.25),
    ("turn", 0): (0.3, 0.4),
    ("chip", 0): (0.05, 0.1),
    ("creak", 0): (0.04, 0.08),
    ("creak", 1): (0.04, 0.08),
    ("pulse", 0): (0.3, 0.45),
    ("rake", 1): (0.1, 0.3),
    ("rake", 500): (0.6, 0.9),
    ("pay", 1): (0.05, 0.1),
    ("pay", 20): (0.6, 0.8),
    ("pay", 500): (1.2, 1.5),
    ("pay", 10**9): (1.3, 1.5),
    ("win", 1): (0.7, 0.9),
    ("win", 500): (1.0, 1.2),
    ("bell", 0): (0.5, 0.65),
    ("shout", 0): (0.15, 0.25),
    ("blow", 0): (0.2, 0.45),
    ("groan", 0): (0.5, 0.6),
    ("applause", 0): (1.0, 1.2),
}


@pytest.fixture
def ann(site):
    site.stack(BOTH_DRAW)
    return site.table("Ann", starting_chips=1_000_000)[0].cut()


def test_every_sound_is_quiet_audible_and_short(site, person, ann):
    page = person().go(f"{site.url}/t/{ann.code}/").page
    names, measures = page.evaluate(RENDER, [list(case) for case in LENGTHS])
    assert set(names) == {name for name, _ in LENGTHS}
    found = dict(zip(LENGTHS, measures, strict=True))
    print(*(f"{case}: {[round(n, 2) for n in found[case]]}" for case in found), sep="\n")
    for case, (peak, loudness, length) in found.items():
        assert -33 < peak < -12, case
        assert -46 < loudness < -24, case
        assert LENGTHS[case][0] < length < LENGTHS[case][1], case
    assert found["creak", 1][1] > found["creak", 0][1] + 3


# Each note has one filter, at its pitch.
LISTEN = """
    window.pitches = [];
    window.BiquadFilterNode = class extends BiquadFilterNode {
      constructor(audio, options) {
        super(audio, options);
        pitches.push(options.frequency);
      }
    };
"""
HEART, CHIPS = 70, {2600, 3100, 3600}


@pytest.fixture
def tv(site, person, ann):
    tv = person(TV)
    tv.page.add_init_script(LISTEN)
    tv.stop_time().go(f"{site.url}/t/{ann.code}/tv/").page.get_by_role("heading", level=1).click()
    stakes = cycle((10, 20))
    wait_until(lambda: ann.bet(tie=next(stakes)) and heard(tv), "a chip to be heard")
    return tv


def heard(tv):
    """The pitches since it was last asked."""
    return tv.page.evaluate("pitches.splice(0)")


def catch_up(tv, ann):
    wait_until(lambda: tv.view["version"] == ann.view["version"], "the TV to catch up")
    tv.pass_time(TURN_MS)


def test_a_creak_rises_with_the_bend_and_stops_with_it(tv, ann):
    def bend(share):
        tv.pass_time(50)
        tv.page.evaluate("detail => dispatchEvent(new CustomEvent('cardbend', {detail}))", share)
        return heard(tv)

    catch_up(tv, ann)
    heard(tv)
    assert max(bend(0.1)) < min(bend(0.6))
    assert bend(0.6) == bend(0.2) == []
    assert bend(0.3)


def test_a_pulse_beats_only_under_a_deciding_card(site, tv, ann):
    def beats(step, **also):
        play_until(site, [ann], step, **also)
        catch_up(tv, ann)
        heard(tv)
        tv.pass_time(2000)
        return heard(tv).count(HEART)

    ann.bet(player=20).ready()
    assert beats("squeeze") == 0
    assert beats("squeeze", card=6) >= 4
    assert beats("turn") == 0


@pytest.mark.parametrize(("stake", "clicks"), [(10, 2), (5000, 22)])
def test_the_tv_counts_out_chips_by_the_size_of_the_win(site, tv, ann, stake, clicks):
    play_until(site, [ann.bet(banker=stake).ready()], "squeeze", card=6)
    catch_up(tv, ann)
    heard(tv)
    play_until(site, [ann])
    catch_up(tv, ann)
    tv.hears("Banker wins")
    assert sum(pitch in CHIPS for pitch in heard(tv)) == clicks
