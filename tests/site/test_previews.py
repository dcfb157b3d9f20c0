"""What a chat app shows for a link, and what a phone puts on its home screen."""

import re

import pytest
from django.contrib.staticfiles import finders
from PIL import Image

from tests.site.club import Fridays

pytestmark = pytest.mark.django_db
NAMES = "Zenobia|Ottoline|Fridays|The Den"


def preview_in(page):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', page))


def size_of(address):
    with Image.open(finders.find(address[address.index("pictures/") :])) as picture:
        return picture.size


@pytest.fixture
def fridays():
    return Fridays("Zenobia", "Ottoline", name="The Den").play_coups(1)


def test_a_tables_preview_has_whole_addresses_and_no_names(fridays, client, settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    settings.ORIGINS = [settings.PUBLIC_URL]
    page = client.get(fridays.link, follow=True).text
    preview = preview_in(page)
    assert re.findall(NAMES, page) == []
    assert preview["title"] == "Join the baccarat table"
    assert preview["url"] == settings.PUBLIC_URL + fridays.url("")
    assert preview["image"].startswith(f"{settings.PUBLIC_URL}/static/")
    assert size_of(preview["image"]) == (int(preview["image:width"]), int(preview["image:height"]))
    assert "<title>The Den" in fridays.browser("Ottoline").get(fridays.url("")).text


def test_a_clubs_preview_has_no_names(fridays, client):
    head = client.get(fridays.go_home().link).text.partition("</head>")[0]
    assert (preview_in(head)["title"], re.findall(NAMES, head)) == ("Join the baccarat club", [])


def test_the_manifest_names_icons_that_exist(client):
    address = re.search(r'rel="manifest" href="([^"]+)"', client.get("/").text)[1]
    icons = client.get(address).json()["icons"]
    assert [icon["sizes"] for icon in icons] == ["192x192", "512x512"]
    assert [size_of(icon["src"]) for icon in icons] == [(192, 192), (512, 512)]
