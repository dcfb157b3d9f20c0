"""A restless player on a bad network, who remembers everything that the table promised."""

import asyncio
import itertools
import json
from collections import Counter, defaultdict
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from table.rules.shoe import cut_positions

DROPS, REPEATS, LATE_REPEATS = 0.02, 0.15, 0.05
EXPECTED_REFUSALS = {"late", "out_of_turn", "not_allowed"}
COUNTED = ("deal_all", "show", "give_cards", "stand", "remove", "make_host")


class Tally:
    """What all the punters have seen."""

    def __init__(self):
        self.counts = Counter()
        self.faults = []
        self.faces = {}  # By table, coup and card.
        self.winners = {}  # By table and coup.
        self.podiums = {}  # The coups that each finished table played.
        self.next_codes = {}

    def see(self, code, view):
        coup = view["coup"]
        turned = {str(card["card"]): card["face"] for card in coup["cards"] if card["face"]}
        for card, face in (turned | view["you"]["faces"]).items():
            if self.faces.setdefault((code, coup["id"], card), face) != face:
                self.faults.append(f"Card {card} of coup {coup['id']} at {code} changed its face")
        if coup["winner"]:
            self.winners.setdefault((code, coup["id"]), coup["winner"])
        if view["house"]["finished"]:
            self.podiums[code] = coup["count"] - (not coup["winner"])


class Punter:
    expected_refusals = EXPECTED_REFUSALS

    def __init__(self, client, tally, chance):
        self.url, self.code, self.cookie = client.url, client.code, client.cookies["guest"]
        self.codes, self.view = [self.code], client.view
        self.seat = self.view["you"]["seat"]
        self.tally, self.chance = tally, chance
        # For each table and coup, what the database may hold: the last bets acknowledged, or any
        # sent since whose answer was lost.
        self.may_hold = defaultdict(lambda: [{}])
        self.gifts = []  # Those acknowledged. Each is of a different amount.
        self._ids = itertools.count(1)
        self._unanswered = None
        self._old_bets = None

    @property
    def place(self):
        return self.view["house"]["code"], self.view["coup"]["id"]

    def has_moved_on(self, since):
        return self.place != since

    async def play(self):
        cookie = {"Cookie": f"guest={self.cookie}"}
        while True:
            address = f"ws{self.url.removeprefix('http')}/ws/t/{self.code}/"
            with suppress(OSError, EOFError, WebSocketException):
                self.socket = await connect(
                    address, origin=self.url, additional_headers=cookie, proxy=None, max_queue=None
                )
                try:
                    await self._receive()
                    await self._play_connected()
                finally:
                    self.socket.transport.abort()
            await self._between_sockets()

    async def _between_sockets(self):
        await asyncio.sleep(self.chance.uniform(0.05, 0.3))

    async def _play_connected(self):
        if self._unanswered:
            self.tally.counts["commands sent again after a lost answer"] += 1
            await self._send(self._unanswered, in_doubt=True)
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.chance.uniform(0.02, 0.2)):
                    while True:
                        await self._receive()
            if command := self._choose():
                if command["type"] == "bets":
                    self.may_hold[self.code, command["coup"]].append(command["bets"])
                await self._send({**command, "id": next(self._ids)})

    async def _send(self, command, in_doubt=False):
        self._unanswered = command
        copies = 2 if self.chance.random() < REPEATS else 1
        self.tally.counts["commands sent twice"] += copies - 1
        for _ in range(copies):
            await self.socket.send(json.dumps(command))
        if self.chance.random() < DROPS:
            self.tally.counts["sockets dropped"] += 1
            raise ConnectionAbortedError
        for _ in range(copies):
            while (answer := await self._receive()).get("id") != command["id"]:
                pass
            if self._unanswered:
                self._unanswered = None
                self._note(command, answer, in_doubt)

    def _note(self, command, answer, in_doubt):
        self.tally.counts["commands answered"] += 1
        if answer["type"] != "ok":
            if answer["code"] not in self.expected_refusals:
                self.tally.faults.append(f"{command} at {self.code} got {answer}")
            if command["type"] == "bets" and not in_doubt:
                self.may_hold[self.code, command["coup"]].pop()
        elif command["type"] == "bets":
            self.tally.counts["bets acknowledged"] += 1
            self.may_hold[self.code, command["coup"]] = [command["bets"]]
            self._old_bets = command
        elif command["type"] == "give":
            self.gifts.append(command["amount"])
        elif command["type"] in COUNTED:
            self.tally.counts[f"{command['type']} acknowledged"] += 1

    async def _receive(self):
        message = json.loads(await self.socket.recv())
        if message["type"] == "view":
            self.view |= message
            self.tally.see(self.code, self.view)
        return message

    def _choose(self):
        coup, can, roll = self.view["coup"], self.view["you"]["can"], self.chance.random()
        now, hosting = {"coup": coup["id"]}, self.view["house"]["host"] == self.seat
        if roll < LATE_REPEATS and self._old_bets and self._old_bets["coup"] < coup["id"]:
            self.tally.counts["bets repeated in a later coup"] += 1
            return self._old_bets
        if "cut" in can:
            position = self.chance.choice(cut_positions(self.view["score"]["shoe"]["decks"]))
            salt = self.chance.randbytes(16).hex()
            return {"type": "cut", **now, "position": position, "salt": salt}
        if "bets" in can and self.seat not in coup["ready"]:
            if roll < 0.5 and self.view["you"]["bets"]:
                return {"type": "ready", **now}
            return self._gift() if hosting and roll > 0.95 else self._bets(now)
        if "deal_all" in can and roll > 0.7:
            return {"type": "deal_all", **now}
        if "give_cards" in can and roll > 0.8:
            friend = self.chance.choice(self.view["seats"])["id"]
            return {"type": "give_cards", **now, "card": coup["card"], "to": friend}
        if "show" in can and roll > 0.6:
            return {"type": "show", **now, "card": coup["card"]}
        if moves := [move for move in ("slide", "hand_back", "look") if move in can]:
            return {"type": moves[-1 if roll < 0.3 else 0], **now, "card": coup["card"]}
        if hosting and coup["step"] not in ("cut", "betting") and roll < 0.3:
            return {"type": "move_on", **now, "step": coup["step"], "card": coup["card"]}
        return None

    def _bets(self, now):
        sides = self.chance.sample(["tie", "player_pair", "banker_pair"], self.chance.randrange(3))
        wagers = [self.chance.choice(["player", "banker"]), *sides]
        stakes = {wager: stake for wager in wagers if (stake := self._stake(wager))}
        return {"type": "bets", **now, "bets": stakes}

    def _stake(self, wager):
        return self.chance.randint(10, 99) * 100

    def _gift(self):
        seat = self.chance.choice(self.view["seats"])
        amount = next(self._ids) * 100
        return {
            "type": "give",
            "seat": seat["id"],
            "amount": amount,
            "bought_in": seat["bought_in"],
        }
