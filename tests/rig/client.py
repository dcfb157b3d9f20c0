"""A person at the table, over real HTTP and a real socket, as docs/protocol.md describes."""

import json
import secrets
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30
TURN, RESULT = 1.2, 3.5  # The croupier's pauses, in seconds.


class Client:
    def __init__(self, url):
        self.url = url
        self.jar = CookieJar()
        self.http = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))
        self.socket = None
        self.view = {}
        self.received = []  # Every message, as sent.
        self.bends = []
        self._answers = {}
        self._last_id = 0

    @property
    def cookies(self):
        return {cookie.name: cookie.value for cookie in self.jar}

    def get(self, path):
        return self.http.open(self.url + path, timeout=PATIENCE)

    def lands_on(self, path):
        """Where that address leads, after any redirect."""
        with self.get(path) as page:
            return page.url.removeprefix(self.url)

    def post(self, path, **fields):
        form = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields})
        return self.http.open(self.url + path, form.encode(), timeout=PATIENCE)

    def open_table(self, name):
        self.get("/").close()
        with self.post("/", name=name) as page:
            return self.connect(page.url.split("/")[-2])

    def dial(self, code, query="", **options):
        """Open the socket without waiting for a view."""
        if "guest" not in self.cookies:
            self.get(f"/t/{code}/").close()
        self.code, self.view = code, {}
        self.socket = connect(
            f"ws{self.url.removeprefix('http')}/ws/t/{code}/{query}",
            additional_headers={"Cookie": f"guest={self.cookies['guest']}"},
            **{"origin": self.url, "proxy": None, "max_queue": None, "close_timeout": 1, **options},
        ).__enter__()
        return self

    def connect(self, code=None, query=""):
        self.dial(code or self.code, query)
        self.wait_for(lambda view: query or not view["you"]["seat"] or self.seat["connected"])
        return self

    def disconnect(self):
        if self.socket:
            self.socket.close()

    def receive(self):
        self.received.append(self.socket.recv(PATIENCE))
        message = json.loads(self.received[-1])
        if message["type"] == "view":
            self.view = self.view | message
        elif message["type"] == "bend":
            self.bends.append(message)
        elif "id" in message:
            self._answers[message["id"]] = message
        return message

    def wait_for(self, condition):
        while not (self.view and condition(self.view)):
            self.receive()
        return self.view

    def wait_for_step(self, step, **also):
        wanted = {"step": step, **also}
        return self.wait_for(lambda view: wanted.items() <= view["coup"].items())

    def wait_for_close(self):
        """The code that the server closes the socket with."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def catch_up(self):
        """Read everything that the server has sent so far."""
        self.socket.send('{"type":"ping"}')
        while self.receive()["type"] != "pong":
            pass
        return self.view

    def send(self, type, **fields):
        """Returns the answer, whichever it is."""
        self._last_id += 1
        self._answers.pop(self._last_id, None)
        self.socket.send(json.dumps({"type": type, "id": self._last_id, **fields}))
        while self._last_id not in self._answers:
            self.receive()
        return self._answers.pop(self._last_id)

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "ok", answer
        return self

    @property
    def coup(self):
        return self.view["coup"]

    @property
    def seat(self):
        return next(seat for seat in self.view["seats"] if seat["id"] == self.view["you"]["seat"])

    def sit(self, name, **fields):
        return self.do("sit", name=name, **fields)

    def cut(self):
        self.wait_for(lambda view: "cut" in view["you"]["can"])
        return self.do("cut", coup=self.coup["id"], position=100, salt=secrets.token_hex(16))

    def bet(self, **chips):
        """In whole chips: bet(banker=20, tie=10)."""
        self.wait_for_step("betting")
        stakes = {wager: stake * 100 for wager, stake in chips.items()}
        return self.do("bets", coup=self.coup["id"], bets=stakes)

    def ready(self):
        self.wait_for_step("betting")
        return self.do("ready", coup=self.coup["id"])

    def take_turn(self):
        """Slide the card or hand back the cards, whichever the table is waiting for."""
        self.wait_for(lambda view: {"slide", "hand_back"} & set(view["you"]["can"]))
        move = "slide" if self.coup["step"] == "slide" else "hand_back"
        return self.do(move, coup=self.coup["id"], card=self.coup["card"])


def play_until(site, people, step="result", **also):
    """With betting closed, everyone takes their turns until the coup is at that step."""
    wanted = {"step": step, **also}
    lead = people[0]
    while True:
        version = max(person.catch_up()["version"] for person in people)
        for person in people:
            person.wait_for(lambda view, version=version: view["version"] >= version)
        if wanted.items() <= lead.coup.items():
            return lead.view
        assert lead.coup["step"] in ("slide", "squeeze", "turn", "result"), lead.coup
        moment = [lead.coup[key] for key in ("id", "step", "card")]
        awaited = [person for person in people if person.seat["id"] == lead.coup["awaited"]]
        if awaited:
            awaited[0].take_turn()
        else:
            site.advance(RESULT if lead.coup["step"] == "result" else TURN)
        lead.wait_for(
            lambda view, moment=moment: (
                [view["coup"][key] for key in ("id", "step", "card")] != moment
            )
        )
