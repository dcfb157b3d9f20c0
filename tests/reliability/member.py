"""A punter in a club, who plays match after match and is no steadier for it."""

import asyncio
import random

from tests.reliability.punter import EXPECTED_REFUSALS, Punter

REGULARS = 3  # Whoever sat down after them is removed sooner or later.
STANDS_UP, WALKS_OFF = 0.01, 0.002
LONGER_THAN_THE_GRACE = 12


class Member(Punter):
    # The table may have closed for the next one, and nobody may change seats very often.
    expected_refusals = EXPECTED_REFUSALS | {"closed", "limit"}

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._walked_off = False

    @property
    def own(self):
        return next(seat for seat in self.view["seats"] if seat["id"] == self.seat)

    @property
    def is_out(self):
        return self.own["removed"]

    def has_moved_on(self, since):
        return self.is_out or (super().has_moved_on(since) and len(self.codes) > 1)

    async def _between_sockets(self):
        house = self.view["house"]
        if self._walked_off:
            self._walked_off = False
            await asyncio.sleep(LONGER_THAN_THE_GRACE)
        if not house["closed"] or house["code"] != self.code:
            return await super()._between_sockets()
        if self.is_out == bool(house["next"]):
            self.tally.faults.append(f"{self.own} at {self.code} was told {house['next']} is next")
        if not house["next"]:
            await asyncio.Event().wait()
        self.tally.next_codes[self.code] = house["next"]
        self.code = house["next"]
        self.codes.append(self.code)
        self._unanswered = self._old_bets = None
        return None

    def _choose(self):
        if self.is_out:
            return None
        roll, house = self.chance.random(), self.view["house"]
        if roll < WALKS_OFF:
            self.tally.counts["hosts gone" if house["host"] == self.seat else "people gone"] += 1
            self._walked_off = True
            raise ConnectionAbortedError
        if house["host"] == self.seat and (command := self._manage(roll)):
            return command
        if house["finished"]:
            return None
        if self.own["number"] is None:
            return {"type": "sit"} if roll < 0.1 else None
        if roll > 1 - STANDS_UP:
            self.may_hold[self.code, self.view["coup"]["id"]].append({})
            return {"type": "stand"}
        return super()._choose()

    def _manage(self, roll):
        if self.view["house"]["finished"]:
            return {"type": "play_again"} if roll < 0.2 else None
        # The first night is cut short so that even a brief soak plays again.
        last_coup = 1 if len(self.codes) == 1 else random.Random(self.code).choice([7, 12, 12])
        if self.view["coup"]["count"] > last_coup:
            return {"type": "end_night"}
        seat = self.chance.choice(self.view["seats"])
        if roll < 0.02 and not seat["removed"]:
            return {"type": "remove" if seat["id"] > REGULARS else "make_host", "seat": seat["id"]}
        return None

    def _gift(self):
        return None

    def _stake(self, wager):
        """A third of their chips at most, since there may be three bets."""
        spot = self._spot(wager)
        most = min(spot["max"], self.own["chips"] // 3)
        if most >= spot["min"]:
            return self.chance.randint(spot["min"] // 100, most // 100) * 100
        return 0

    def _bets(self, now):
        command = super()._bets(now)
        if not command["bets"].keys() & {"player", "banker"}:
            command["bets"] = {"player": self._spot("player")["min"]}
        return command

    def _spot(self, wager):
        return next(spot for spot in self.view["house"]["spots"] if spot["wager"] == wager)
