"""Draws static/pictures from the site's own art. Run it with `python -m tests.browser.artwork`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import launch
from tests.rig.site import ROOT, Site
from tests.services import user_environment

FOLDER = ROOT / "static" / "pictures"
# The front page's picture alone, in the middle, since some chat apps crop it to a square.
PREVIEW = """
  .reception, .small-print, .welcome h1, .welcome p { display: none }
  .lobby { --rim: 22px; grid-template-rows: 1fr; padding: 0; background: var(--baize) }
  .lobby { box-shadow: inset 0 0 0 3px var(--brass-dim) }
  .home { display: block }
  .natural { width: 930px }
"""
# A phone may mask an icon to a circle of four fifths of its width.
ICON = '<body style="margin: 0; padding: 14vw; background: #0b1411">{}'


def save(page, name, colours):
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        FOLDER / name, optimize=True
    )


def draw(page, site):
    page.set_viewport_size({"width": 1200, "height": 630})
    page.goto(site.url)
    page.add_style_tag(content=PREVIEW)
    expect(page.locator(".slot > *")).to_have_count(2)
    save(page, "preview.png", colours=256)
    page.goto("about:blank")
    page.set_content(ICON.format((ROOT / "static" / "icon.svg").read_text()))
    for size in 192, 512:
        page.set_viewport_size({"width": size, "height": size})
        save(page, f"icon-{size}.png", colours=16)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(user_environment(Path(folder) / "data"), Path(folder) / "rig") as site,
        sync_playwright() as playwright,
    ):
        draw(launch(playwright).new_page(bypass_csp=True), site)
