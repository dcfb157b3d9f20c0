"""A superuser in mid-coup can learn nothing that the players cannot."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from asgiref.sync import async_to_sync
from django.contrib import admin

from table import clock
from table.admin.actions import ActionAdmin
from table.models import Bet, PaperCard, ShoeSecret
from table.ritual import commands as c
from table.rules import shoe
from table.views.urls import urlpatterns
from table.wording.game import card_name
from tests.admin.office import SEATS, TABLES, Night
from tests.rig.stacking import stacked

PLAYED = "9H 2S KD 3C"
HIDDEN = "4D 6C 5S QH"


@pytest.fixture
def night(db, monkeypatch):
    """One shoe is over. In the next, a coup is paid and Bo has looked at a card of the second."""
    shuffled, top = shoe.shuffled, f"{PLAYED} {HIDDEN}"
    monkeypatch.setattr(shoe, "shuffled", lambda *shoe: stacked(top, shuffled(*shoe)))
    night = Night("Ann", "Bo")
    night.move_on("betting")
    night.move("Ann", c.EndShoe(1))
    for step in ("result", "squeeze"):
        night.bet("Bo", player=20)
        night.move_on(step)
    night.move("Bo", c.Look(night.state.coup.serial, 1))
    return night


def crawl(office):
    """Every page that a link leads to, with each filter singly, and every action's question."""
    waiting, pages = ["/admin/"], {}
    while waiting:
        path = waiting.pop()
        if path in pages:
            continue
        page = pages[path] = office.get(path)
        assert page.status == 200, path
        for link in page.links:
            to = urlsplit(urljoin(path, link))
            if to.path.startswith("/admin/") and "&" not in to.query:
                keeps_query = to.query and not re.match(r"_changelist_filters|o=.*[-.]", to.query)
                waiting.append(f"{to.path}?{to.query}" if keeps_query else to.path)
    for model, model_admin in admin.site._registry.items():
        listing = f"/admin/table/{model._meta.model_name}/"
        for name in model_admin.actions if isinstance(model_admin, ActionAdmin) else ():
            if getattr(model_admin, name).terms.warning and model.objects.exists():
                pages[listing, name] = office.choose(listing, name, model.objects.last().pk)
    return pages


def test_no_page_shows_a_live_secret_or_an_unturned_card(office, night):
    state = night.state
    pages = crawl(office)
    everything = "".join(page.html for page in pages.values())

    for model in admin.site._registry:
        assert f"/admin/{model._meta.app_label}/{model._meta.model_name}/" in pages
    assert f"/admin/table/round/{night.row.round_id}/change/" in pages
    assert f"/admin/table/shoe/{night.row.round.shoe_id}/change/" in pages
    assert {(TABLES, "end_shoe"), (SEATS, "remove")} <= pages.keys()
    assert night.state == state

    assert state.revealed[1] in everything
    assert state.shoe.secret[:12] not in everything
    assert set(re.findall(r'data-face="(..)"', everything)) == set(PLAYED.split())
    for card in HIDDEN.split():
        assert not re.search(rf"\b{card}\b|{card_name(card)}", everything)
    for path, page in pages.items():
        assert not re.search(r"<style|\sstyle=|<script(?![^>]*\ssrc=)", page.html), path


def look_ups(model, depth=2):
    for field in model._meta.get_fields(include_hidden=True):
        yield field.name
        if field.related_model and depth:
            yield from (f"{field.name}__{on}" for on in look_ups(field.related_model, depth - 1))


def test_no_look_up_or_search_tells_a_right_guess_from_a_wrong_one(office, night):
    secret = night.state.shoe.secret
    assert not {ShoeSecret, PaperCard} & admin.site._registry.keys()
    assert office.get("/admin/table/shoesecret/").status == 404

    for model, model_admin in admin.site._registry.items():
        if model._meta.app_label != "table":
            continue
        listing, paths = f"/admin/table/{model._meta.model_name}/", set(look_ups(model))
        for path in paths:
            assert not model_admin.lookup_allowed(f"{path}__startswith", secret[0], None)
        for path in ("secret", "shoesecret__secret", "shoe__shoesecret__secret", "attendance"):
            assert office.get(f"{listing}?{path}__startswith={secret[0]}").status == 400
        for typed in (secret, secret[:12], "4D 5S", card_name("4D")):
            page = office.get(f"{listing}?q={typed}")
            assert page.status == 200
            assert 'id="result_list"' not in page.html
    search = "/admin/autocomplete/?app_label=table&model_name=shoesecret&field_name=shoe&term="
    assert office.client.get(search + secret[:12]).json()["results"] == []


@async_to_sync
async def downloaded(response):
    return b"".join([chunk async for chunk in response])


def all_that_can_be_read(office, code):
    """The admin with searches of each list, and each of the table's own addresses."""
    pages = {path: page.html for path, page in crawl(office).items()}
    for listing in [path for path in pages if re.fullmatch(r"/admin/table/\w+/", str(path))]:
        for typed in ("Bo", code):
            pages[f"{listing}?q={typed}"] = office.get(f"{listing}?q={typed}").html
    for route in (str(each.pattern) for each in urlpatterns):
        if route.startswith("t/<code>/"):
            answer = office.client.get(
                "/" + route.replace("<code>", code).replace("<int:number>", "1")
            )
            pages[route] = (downloaded(answer) if answer.streaming else answer.content).decode()
    return {
        path: re.sub(r"\b[a-zA-Z0-9]{64}\b", "a CSRF token", html) for path, html in pages.items()
    }


def test_no_page_or_download_depends_on_a_secret_bet(office, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: 1_800_000_000_000)
    match, elsewhere = Night("Ann", "Bo", match_coups=12), Night("Cy")
    for _ in range(9):
        match.bet("Bo", player=200)
        match.move_on("result")

    def with_secret(**stakes):
        match.bet("Bo", **stakes)
        for stake in (10, 20):  # Its row comes after the secret ones.
            elsewhere.bet("Cy", tie=stake)
        for id in Bet.objects.filter(net=None).values_list("id", flat=True):
            assert "Bet on" not in office.get(f"/admin/table/bet/{id}/change/").text
        return all_that_can_be_read(office, match.row.code)

    first = with_secret(player=777)
    assert "Bo,3,player,200.00" in first["t/<code>/record/bets.csv"]
    assert "Cy" in first["/admin/table/bet/?result=open"]
    for other in ({"banker": 4321, "tie": 100, "player_pair": 250}, {"banker_pair": 500}):
        then = with_secret(**other)
        assert [path for path in first | then if first.get(path) != then.get(path)] == []

    match.bet("Bo", banker=4321)
    match.move_on("slide")
    assert "4,321" in office.get("/admin/table/bet/?result=open").text
