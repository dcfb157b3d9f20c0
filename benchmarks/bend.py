"""Frame times on the real page while bending, watching and paying: python -m benchmarks.bend"""

import argparse
import json
import math
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import ViewportSize, sync_playwright

from tests.browser.person import PHONE, Person, launch
from tests.browser.squeezing import LEFT_EDGE, Pointer, large_cards, next_squeeze
from tests.rig.client import RESULT, TURN, play_until
from tests.rig.site import Site
from tests.services import user_environment

FRAME_MS = 17
SEATS = 14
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
STOP_DRAWING = """() => {
    document.querySelector(".squeeze").style.opacity = 0;
    for (const name of ["clearRect", "fill", "fillRect"]) {
        CanvasRenderingContext2D.prototype[name] = () => {};
    }
}"""
STOP = "() => { const kept = record; record = null; return kept; }"


def bend_to_and_fro(finger: Pointer, seconds: float) -> None:
    """From a long edge, a corner and a short edge, each stopping short of the middle."""
    for start, end in STROKES:
        finger.press(start)
        began = time.monotonic()
        while (share := (time.monotonic() - began) * len(STROKES) / seconds) < 1:
            depth = 0.6 - 0.4 * math.cos(4 * math.pi * share)
            finger.move([a + (b - a) * depth for a, b in zip(start, end, strict=True)])
        finger.let_go()


def figures(person: Person, slowdown: float, spectacle: Callable[[], None]) -> dict[str, float]:
    """What this person's page manages meanwhile, with its CPU slowed."""
    devtools = person.page.context.new_cdp_session(person.page)

    def busy_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    devtools.send("Performance.enable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    person.page.evaluate(RECORD)
    before = busy_seconds()
    spectacle()
    busy = busy_seconds() - before
    record = person.page.evaluate(STOP)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    frames = sorted(record["frames"])
    return {
        "frames": len(frames),
        "share_within_17_ms": round(sum(frame <= FRAME_MS for frame in frames) / len(frames), 3),
        "p95_frame_ms": round(frames[int(len(frames) * 0.95)], 1),
        "busy_ms_per_frame": round(busy * 1000 / len(frames), 1),
        "tasks_over_50_ms": len(record["tasks"]),
    }


def paying(person: Person, site: Site, slowdown: float) -> dict[str, float]:
    """The result of a coup at a full table, where half win and half lose."""
    site.hurry(False)
    others = site.table(*(f"Friend {number}" for number in range(1, SEATS)))
    person.go(f"{site.url}/t/{others[0].code}/").sit("Ann")
    others[0].cut()
    person.bet("Banker")
    for number, other in enumerate(others):
        other.bet(**{("player", "banker")[number % 2]: 1000 + 135 * number}).ready()
    person.press("Ready")
    others[0].wait_for_step("slide")
    play_until(site, others, "turn", hand="banker")
    person.page.wait_for_timeout(TURN * 1000)

    def pay() -> None:
        site.advance(TURN)
        others[0].wait_for_step("result")
        person.page.wait_for_timeout(RESULT * 1000)

    return figures(person, slowdown, pay)


def moment(view: dict[str, Any]) -> list[object]:
    return [view["coup"][key] for key in ("id", "step", "card")]


def whole_coup(person: Person, site: Site, slowdown: float) -> dict[str, float]:
    """The long tasks of a slowed page from its first bet until betting opens again."""
    devtools = person.page.context.new_cdp_session(person.page)
    person.at_step("betting")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    person.page.evaluate(RECORD)
    site.hurry(False)
    # Found by class, since finding a button by its name is itself a long task on a slowed page.
    move = person.page.locator(".move")
    person.page.locator("button[data-wager=player]").click()
    coup = person.view["coup"]["id"]
    while (view := person.view)["coup"]["id"] == coup:
        if "look" in view["you"]["can"]:
            Pointer(person, "touch").press(LEFT_EDGE).drag((0.7, 0.5)).let_go()
        person.page.wait_for_timeout(1000)
        if view["coup"]["step"] in ("turn", "result"):
            site.advance(RESULT)
        else:
            move.click()
        while moment(person.view) == moment(view):
            person.page.wait_for_timeout(50)
    tasks = person.page.evaluate(STOP)["tasks"]
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    site.hurry()
    return {"tasks_over_50_ms": len(tasks), "longest_task_ms": max(tasks, default=0)}


def measure(
    seconds: float = 9, slowdown: float = 4, pixel_ratio: float = 2
) -> dict[str, dict[str, float]]:
    """The figures for `bending`, `watching`, `paying` and a whole `coup`, on a phone's page."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(user_environment(Path(folder, "data")), Path(folder, "rig")) as site,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)

        def phone() -> Person:
            size = ViewportSize(width=PHONE[0], height=PHONE[1])
            return Person(
                browser.new_page(viewport=size, device_scale_factor=pixel_ratio, has_touch=True)
            )

        site.stack("KH 9S 8D QC  KH 2S 9D 3C")
        site.hurry()
        squeezer = phone().open_table(site.url, "Ann")
        squeezer.press("Cut")
        coup = whole_coup(squeezer, site, slowdown)
        next_squeeze(squeezer)
        bend = partial(bend_to_and_fro, Pointer(squeezer, "touch"), seconds)
        bending = figures(squeezer, slowdown, bend)
        watcher = phone().go(squeezer.page.url)
        large_cards(watcher).wait_for()
        squeezer.press("Show the table")  # A face costs more to draw than a blank.
        # Both pages share this machine, so the squeezer's is kept from drawing.
        squeezer.page.evaluate(STOP_DRAWING)
        watching = figures(watcher, slowdown, bend)
        squeezer.page.close()
        site.stack("2H KS 3D 9C")
        paid = paying(watcher, site, slowdown)
        return {"bending": bending, "watching": watching, "paying": paid, "coup": coup}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=9)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--pixel-ratio", type=float, default=2)
    print(json.dumps(measure(**vars(parser.parse_args()))))
