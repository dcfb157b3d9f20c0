"""The table in a high-contrast theme."""

import io

from PIL import Image

from tests.browser.person import PHONE


def ink(locator):
    """The share of its picture that is neither white nor nearly so."""
    shades = Image.open(io.BytesIO(locator.screenshot())).convert("L").histogram()
    return sum(shades[:200]) / sum(shades)


def test_the_cut_the_clock_and_the_main_button_show_in_forced_colours(site, person):
    ann = person(PHONE, forced_colors="active", color_scheme="light").open_table(site.url, "Ann")
    site.client().connect(ann.view["house"]["code"]).sit("Bo")
    assert ink(ann.page.get_by_role("slider")) > 0.3
    assert ink(ann.button("Cut")) > 0.5
    ann.press("Cut")
    ann.at_step("betting")
    ann.bet("Player")
    ann.press("Ready")
    assert ink(ann.page.locator(".glass")) > 0.5
