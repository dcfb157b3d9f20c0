"""The measures that need a browser."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from benchmarks.bend import measure as measure_bend
from benchmarks.options import Options
from benchmarks.report import Report
from benchmarks.servers import baccarat
from benchmarks.site.stock import first_code, new_site
from benchmarks.slow_network import SlowNetwork
from tests.browser.person import PHONE, Person, launch

VISITS = 5

# The button shows only once the socket has brought a view that offers a seat.
WHEN_USABLE = """window.usable = new Promise((done) => {
    const look = () => {
        const sit = document.querySelector("button.sit");
        if (sit?.checkVisibility() && !sit.disabled && document.querySelector(".calls p")) {
            setTimeout(() => done(performance.now()));  // After this frame is drawn.
        } else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
});"""


def bend(options: Options, folder: Path, report: Report) -> None:
    figures = report.figures["bend"] = measure_bend(seconds=options.duration(9, 3))
    for who in ("bending", "watching", "paying"):
        share, busy = (figures[who][key] for key in ("share_within_17_ms", "busy_ms_per_frame"))
        result = f"{share:.1%} ({busy} ms of work a frame)"
        report.add(f"CPU slowed 4x, {who}: frames within 17 ms", result, "95%", share >= 0.95)
    tasks = {when: each["tasks_over_50_ms"] for when, each in figures.items()}
    result = ", ".join(f"{when} {count}" for when, count in tasks.items())
    report.add("CPU slowed 4x: tasks over 50 ms", result, "none", not any(tasks.values()))


def link(options: Options, folder: Path, report: Report) -> None:
    site = new_site(options, folder)
    with baccarat(site) as server, sync_playwright() as playwright:
        browser, page = launch(playwright), f"/t/{first_code(site)}/"
        visits = [_visit(browser, server.port, page, f"Friend {n}") for n in range(VISITS)]
    seconds, kilobytes = (median(each) for each in zip(*visits, strict=True))
    report.at_most("Link to usable table, 1.6 Mbit/s and 150 ms", "link_s", seconds, "s", 1.5)
    report.at_most("Everything that the table fetches", "first_load_kb", kilobytes, "KB", 150)


def _visit(browser: Browser, port: int, page: str, name: str) -> tuple[float, int]:
    """A first visit, with nothing cached. Sitting down afterwards shows that it was usable."""
    network = SlowNetwork(port)
    size = ViewportSize(width=PHONE[0], height=PHONE[1])
    with network.running(), browser.new_context(viewport=size, has_touch=True) as context:
        context.add_init_script(WHEN_USABLE)
        person = Person(context.new_page())
        person.page.goto(f"http://127.0.0.1:{network.port}{page}", wait_until="commit")
        usable = person.page.wait_for_function("window.usable").json_value()
        person.page.wait_for_load_state("networkidle")
        fetched = network.down.bytes
        person.sit(name)
    return round(usable / 1000, 2), round(fetched / 1000)
