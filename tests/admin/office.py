"""An operator at the admin's real pages and forms, and tables for them to run."""

import re
import secrets
from html.parser import HTMLParser

from django.test import Client
from django.utils.html import strip_tags

from table.models import Seat, Table, row_id
from table.play import open_table, play
from table.ritual import commands as c
from table.ritual.shoe.felt import card_in_play
from table.store.load import load

TABLES, SEATS, BROWSERS = (f"/admin/table/{name}/" for name in ("table", "seat", "browser"))
CLUBS, MEMBERS, NIGHTS = (f"/admin/table/{name}/" for name in ("club", "person", "night"))


class Page(HTMLParser):
    """A response's words and links, and what a browser would send from each of its forms."""

    def __init__(self, response):
        super().__init__()
        self.status, self.html = response.status_code, response.content.decode()
        self.messages = [str(message) for message in (response.context or {}).get("messages", [])]
        self.links, self.forms, self.buttons, self.text = [], [], [], ""
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "a":
            self.links.append(has["href"])
        elif tag == "form":
            self.forms.append((has.get("action"), {}))
        elif tag == "button" and has.get("name") == "action":
            self.buttons.append(has["value"])
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option" and ("selected" in has or self._select not in self.forms[-1][1]):
            self.forms[-1][1][self._select] = [has["value"]]
        elif tag == "input" and "name" in has and (has["type"] != "checkbox" or "checked" in has):
            self.forms[-1][1].setdefault(has["name"], []).append(has.get("value") or "")

    def handle_data(self, data):
        self.text += data


class Office:
    def __init__(self, user=None):
        self.client = Client(headers={"host": "127.0.0.1"})
        if user:
            self.client.force_login(user, "django.contrib.auth.backends.ModelBackend")

    def get(self, path):
        return Page(self.client.get(path, follow=True))

    def post(self, path, fields):
        return Page(self.client.post(path, fields, follow=True))

    def submit(self, page, path=None, **typed):
        """Send the page's last form."""
        action, fields = page.forms[-1]
        return self.post(action or path, fields | typed)

    def choose(self, listing, action, *ids):
        return self.post(listing, {"action": action, "index": 0, "_selected_action": ids})

    def do(self, listing, action, *ids, **typed):
        """Choose an action, and say yes if asked."""
        page = self.choose(listing, action, *ids)
        return self.submit(page, sure="yes", **typed) if 'name="sure"' in page.html else page


class Night:
    """A table with these people seated and connected, the first hosting."""

    def __init__(self, *names, **settings):
        self.id, self.guests = open_table(**settings).id, {}
        self.page = f"{TABLES}{self.id}/change/"
        for name in names:
            self.arrive(name)

    @property
    def state(self):
        return load(self.id)

    @property
    def row(self):
        return Table.objects.get(id=self.id)

    def arrive(self, name, guest=None, how=c.Sit):
        self.guests[name] = guest or secrets.token_hex(16)
        self.connect(*self.guests)
        self.move(name, how(name=name))

    def connect(self, *names):
        play(self.id, c.HOUSE, c.Attend(1, frozenset(self.guests[name] for name in names)))

    def move(self, name, command):
        return play(self.id, c.Guest(self.guests[name]), command)

    def seat(self, name):
        """By the name that they came with."""
        return Seat.objects.get(id=row_id(self.id, list(self.guests).index(name) + 1))

    def move_on(self, until):
        while (coup := self.state.coup).step != until:
            play(self.id, c.Operator("olga"), c.MoveOn(coup.serial, coup.step, card_in_play(coup)))

    def bet(self, name, **chips):
        self.move_on("betting")
        stakes = {wager: stake * 100 for wager, stake in chips.items()}
        self.move(name, c.Bets(self.state.coup.serial, stakes))

    def close(self):
        play(self.id, c.Operator("olga"), c.Close())


def played_match(*names, coups=6, **settings):
    """Some coups of a match of 12. Each person bets 100 more on Player than the one before."""
    night = Night(*names, match_coups=12, **settings)
    for _ in range(coups):
        for more, name in enumerate(names):
            night.bet(name, player=500 + 100 * more)
        night.move_on("result")
    return night


def lines(page):
    """The words of each row of a page's last table."""
    rows = re.findall(r"<tr.*?</tr>", page.html.rpartition("<table")[2], re.DOTALL)
    return [" ".join(strip_tags(row.replace("<t", " <t")).split()) for row in rows]
