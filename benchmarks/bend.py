"""Frame times on the real page while a card is bent and watched: python -m benchmarks.bend"""

import argparse
import json
import math
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.person import PHONE, Person, launch
from tests.browser.squeezing import LEFT_EDGE, Pointer, deal_to, large_cards
from tests.rig.site import Site
from tests.services import user_environment

FRAME_MS = 17
STROKES = [(LEFT_EDGE, (0.5, 0.5)), ((0.98, 0.98), (0.45, 0.55)), ((0.5, 0.98), (0.5, 0.5))]

RECORD = """() => {
    const record = (window.record = { frames: [], tasks: [] });
    let last;
    const frame = (now) => {
        if (last) record.frames.push(now - last);
        last = now;
        if (window.record === record) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    new PerformanceObserver((list) => {
        record.tasks.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
}"""


def bend_to_and_fro(finger, seconds):
    """From a long edge, a corner and a short edge, each stopping short of the middle."""
    for start, end in STROKES:
        finger.press(start)
        began = time.monotonic()
        while (share := (time.monotonic() - began) * len(STROKES) / seconds) < 1:
            depth = 0.6 - 0.4 * math.cos(4 * math.pi * share)
            finger.move([a + (b - a) * depth for a, b in zip(start, end, strict=True)])
        finger.let_go()


def figures(person, finger, seconds, slowdown):
    """What this person's page manages, with its CPU slowed, while the finger bends the card."""
    devtools = person.page.context.new_cdp_session(person.page)

    def busy_seconds():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    devtools.send("Performance.enable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    person.page.evaluate(RECORD)
    before = busy_seconds()
    bend_to_and_fro(finger, seconds)
    busy = busy_seconds() - before
    record = person.page.evaluate("() => { const kept = record; record = null; return kept; }")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    frames = sorted(record["frames"])
    return {
        "frames": len(frames),
        "share_within_17_ms": round(sum(frame <= FRAME_MS for frame in frames) / len(frames), 3),
        "p95_frame_ms": round(frames[int(len(frames) * 0.95)], 1),
        "busy_ms_per_frame": round(busy * 1000 / len(frames), 1),
        "tasks_over_50_ms": len(record["tasks"]),
    }


def measure(seconds=9, slowdown=4, pixel_ratio=2):
    """Returns the figures for `bending` and `watching`, on a phone-sized page holding a king."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(user_environment(Path(folder, "data")), Path(folder, "rig")) as site,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)

        def phone(ratio):
            size = {"width": PHONE[0], "height": PHONE[1]}
            return Person(
                browser.new_page(viewport=size, device_scale_factor=ratio, has_touch=True)
            )

        squeezer = deal_to(phone(pixel_ratio), site, "KH 2S 9D 3C")
        finger = Pointer(squeezer, "touch")
        bending = figures(squeezer, finger, seconds, slowdown)
        watcher = phone(pixel_ratio).go(squeezer.page.url)
        large_cards(watcher).wait_for()
        # Both pages share this machine, so the squeezer's is kept from drawing.
        squeezer.page.evaluate("document.querySelector('.squeeze-card').style.opacity = 0")
        return {"bending": bending, "watching": figures(watcher, finger, seconds, slowdown)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=9)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--pixel-ratio", type=float, default=2)
    print(json.dumps(measure(**vars(parser.parse_args()))))
