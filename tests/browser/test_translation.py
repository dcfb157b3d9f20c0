"""Every word on every screen comes from a catalogue. Greek names need none."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import pseudo_language
from tests.browser.full_table import every_step, seat_friends
from tests.browser.person import DESKTOP, PHONE, TV
from tests.rig import inside
from tests.rig.client import play_until

pytestmark = pytest.mark.needs("gettext")

UNMARKED = Path(__file__).with_name("unmarked.js").read_text()
HOST, FRIEND, OTHER, TABLE = "Δάφνη", "Λάμπρος", "Ξένια", "Σαλόνι"


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    return pseudo_language.build(tmp_path_factory.mktemp("language"))


@pytest.fixture
def reader(site, person, locale):
    """Makes a person who reads the pseudo-language."""
    site.call(inside.add_language, pseudo_language.CODE, locale)

    def make(size=PHONE):
        made = person(size)
        choice = {"name": "django_language", "value": pseudo_language.CODE, "url": site.url}
        made.page.context.add_cookies([choice])
        return made

    return make


class Proofreader:
    """Collects all that is wrong, so that one run names it all."""

    def __init__(self):
        self.names = []  # Those in Latin letters that are no language's words.
        self.found = {}

    def __call__(self, where, *people):
        for person in people:
            expect(person.page.locator("html")).to_have_attribute("lang", pseudo_language.CODE)
            for text in person.page.evaluate(UNMARKED, self.names):
                self.found.setdefault(text, where)

    def finish(self):
        assert not self.found, "\n".join(f"{at}: {text}" for text, at in self.found.items())


@pytest.fixture
def read():
    return Proofreader()


def choose(person, words):
    person.page.get_by_role("dialog").get_by_text(words, exact=True).first.click()


def open_table(site, host):
    host.open_table(site.url, HOST)
    host.press("Menu")
    choose(host, "Settings")
    host.page.get_by_role("textbox", name="Table name").fill(TABLE)
    host.press("Save settings")
    expect(host.page.get_by_text("Saved.")).to_be_visible()
    host.page.keyboard.press("Escape")
    host.page.reload()
    return host.settle()


def play_a_shoe(site):
    host, friend = site.table(HOST, FRIEND, name=TABLE)
    site.stack("9H 2S KD 3C")
    host.cut().bet(player=20, tie=10).ready()
    friend.bet(banker=20).ready()
    play_until(site, [host, friend])
    site.advance(4)
    host.wait_for_step("betting", id=2)
    return host.do("end_shoe", shoe=1)


def test_an_english_page_carries_no_catalogue(site, reader, person):
    ann = person().open_table(site.url, "Ann")
    expect(ann.page.locator("html")).to_have_attribute("lang", "en")
    expect(ann.page.locator("#catalogue")).to_have_count(0)


def test_each_kind_of_unmarked_text_is_noticed(site, reader, read):
    visitor = reader()
    visitor.page.goto(site.url)
    visitor.page.evaluate("""() => {
        document.querySelector("h1").append(" tonight");
        document.querySelector("button").ariaLabel = "Begin";
        document.body.insertAdjacentHTML("beforeend", "<template><p>Later</p></template>");
        document.styleSheets[0].insertRule("h1::after { content: 'Styled' }");
    }""")
    read("home", visitor)
    assert set(read.found) == {"tonight", "Begin", "Later", '"Styled"'}


def test_every_step_of_a_coup(site, reader, read):
    host = open_table(site, reader())
    friends = seat_friends(site, host, [FRIEND, OTHER])
    tv, watcher = reader(TV).go(f"{host.page.url}tv/"), reader(DESKTOP).go(host.page.url)
    for step in every_step(site, host, friends):
        read(step, host, tv, watcher)
    read.finish()


def test_every_panel(site, reader, read):
    host = open_table(site, reader())
    [friend] = seat_friends(site, host, [FRIEND])
    host.press("Cut")
    friend.do("say", text="Γεια", token="0" * 32)
    for panel in "Invite", "Table talk", "Score sheets", "Menu":
        host.page.keyboard.press("Escape")
        host.press(panel)
        if panel == "Score sheets":
            host.page.get_by_role("radio", name="Paper card").check()
            expect(host.button("Column 1, row 1")).to_be_visible()
        read(panel, host)

    host.press("Add a practice player")
    read.names.append(friend.wait_for(lambda view: len(view["seats"]) == 3)["seats"][2]["name"])
    host.press("Pause")
    expect(host.button("Resume")).to_be_visible()
    read("paused", host)
    host.press("Resume")

    again = reader().go(host.page.url)
    again.page.get_by_role("textbox", name="Your name").fill(FRIEND)
    again.press("Sit down")
    for who, button in (again, "That's me"), (host, "Refuse"), (again, "OK"):
        expect(who.button(button)).to_be_visible()
        read(button, host, again)
        who.press(button)

    choose(host, FRIEND)
    choose(host, "Shoe, link and closing")
    for act, outcome in (
        ("End the shoe", "Shoe 1 checks out"),
        ("Replace the link", "The table has a new link"),
        ("Close the table", "closed"),
    ):
        host.press(act)
        read(act, host)
        host.page.get_by_role("alertdialog").get_by_role("button", name=act).click()
        expect(host.page.get_by_text(outcome).filter(visible=True).first).to_be_visible()
        read(outcome, host, again)
    read.finish()


def test_every_other_page(site, reader, read, expected_errors):
    expected_errors.append("status of 40[04]")
    host, visitor = play_a_shoe(site), reader()
    table = f"/t/{host.code}/"
    visitor.go(site.url + table).sit(OTHER)
    of_table = [
        "rules/",
        "rules/?shoe=1",
        "record/",
        "record/shoe-1/",
        "record/shoe-2/",
        "paper/1/",
    ]
    pages = ["/", "/rules/", "/paper/", "/move/", "/nowhere/", *(table + page for page in of_table)]
    wrong_codes = [f"/join/?code={code}" for code in ("123", "000000000", "222222222")]
    for page in pages + wrong_codes:
        visitor.page.goto(site.url + page)
        read(page, visitor)
    for notice in "400", "403", "403_csrf", "429", "500", "503", "locked_out", "unfinished":
        visitor.page.set_content(site.call(inside.render, f"{notice}.html", pseudo_language.CODE))
        read(notice, visitor)
    read.finish()


def test_a_clubs_page(site, reader, read):
    host = play_a_shoe(site).do("name_club", name=TABLE)
    club = f"/c/{host.view['house']['club']['code']}/"
    host.send("close")
    member, stranger = reader(), reader()
    guest = {"name": "guest", "value": host.cookies["guest"], "url": site.url}
    member.page.context.add_cookies([guest])
    for page in "/", club:
        for each in member, stranger:
            each.page.goto(site.url + page)
        read(page, member, stranger)
    read.finish()


def test_the_admin(site, reader, read):
    play_a_shoe(site).do("end_night").socket.send('{"type": "play_again", "id": 99}')
    site.call(inside.create_superuser, "όλγα", "nine of hearts")
    operator = reader(DESKTOP)
    page = operator.page
    page.goto(f"{site.url}/admin/")
    read("signing in", operator)
    page.get_by_role("textbox", name="Username").fill("όλγα")
    page.get_by_role("textbox", name="Password").fill("nine of hearts")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="The floor")).to_be_visible()
    read("the floor", operator)
    page.get_by_role("main").get_by_role("link", name=TABLE).first.click()
    operator.press("Give everyone chips")
    expect(page.get_by_role("textbox", name="Chips for each")).to_be_visible()
    read("an action", operator)
    for model in site.call(inside.admin_lists):
        page.goto(site.url + model)
        read(model, operator)
        if model.endswith("/bet/"):  # A bet has no page of its own.
            continue
        rows = page.get_by_role("row").get_by_role("link").and_(page.locator(f"[href^='{model}']"))
        page.goto(site.url + rows.first.get_attribute("href"))
        read(f"one of {model}", operator)
    read.finish()
