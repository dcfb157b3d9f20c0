"""A code or link as it arrives from a chat, with whatever was around it."""

import pytest

from table.models import Table

LINK = "https://the-red-cat.test/t/C59P922YW/"


@pytest.fixture(autouse=True)
def table(host):
    Table.objects.update(code="C59P922YW")


@pytest.mark.parametrize(
    "pasted",
    [
        "Code: C59-P92-2YW",
        "code:c59p922yw.",
        "Use the C59 P92 2YW and see",
        "Every character of c59-p92-zyw matters",
        "Every passenger needs C59P922YW",
        "代码C59\u2011P92\u20112YW来玩",
        f"Join my baccarat table ({LINK}), or type C59-P92-2YW.",
        f"Come to {LINK[:-1]} at 8, and/or later",
        f"{'Long story. ' * 60}{LINK}",
        f"[{LINK}]({LINK})",
        f"{LINK})",
    ],
)
def test_the_code_is_found_in_a_paste(client, pasted):
    assert client.post("/join/", {"code": pasted}).url == "/t/C59P922YW/"


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("C59-P92-2YW or K7M-2XW-8RA", "more than one code"),
        (f"{LINK} or https://a.test/t/K7M2XW8RA/", "more than one code"),
        (f"Not {LINK} but K7M-2XW-8RA", "more than one code"),
        ("Code: C59-P92-2Y0", "“0”"),
        ("Come to https://the-red-cat.test/t/C59P92 tonight", "that one has 6"),
        ("Code: C59-P92-2YWW", "that one has 14"),
    ],
)
def test_a_paste_without_one_clear_code_is_refused_with_the_cause(client, pasted, cause):
    page = client.post("/join/", {"code": pasted})
    assert (page.status_code, cause in page.text) == (400, True)


@pytest.mark.parametrize("page", ["", "tv/", "record/"])
@pytest.mark.parametrize("stray", [")", ".", ").", "%22,", "%E3%80%82", "_"])
@pytest.mark.parametrize("slash", ["/", ""])
def test_a_link_opens_with_the_punctuation_that_followed_it(client, page, stray, slash):
    address = f"/t/C59P922YW/{page}"
    opened = client.get(address[:-1] + slash + stray, follow=True)
    assert (opened.status_code, opened.redirect_chain[-1][0]) == (200, address)


def test_an_unknown_page_is_still_not_found(client):
    assert client.get("/t/C59P922YW/nothing)", follow=True).status_code == 404
