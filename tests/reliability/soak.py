"""Play many tables through many kills of a real server, and check that nothing was lost."""

import argparse
import asyncio
import os
import random
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from table.ritual.pace import CLOCKS
from tests.reliability.commands import baccarat, command_line, query
from tests.reliability.kept import faults_in_the_rows
from tests.reliability.member import Member
from tests.reliability.punter import Punter, Tally
from tests.rig.client import Client
from tests.services import free_port, server_environment
from tests.site.running import ROOT

NAMES = ("Ann", "Bo", "Cy")
CHOICES = {
    "pace": list(CLOCKS),
    "decks": [6, 8],
    "squeezers": ["shoe", "biggest_bets", "in_turn"],
    "squeeze": ["private", "open"],
}
MOST_ANSWERS_A_LIFE = 20  # For each table. Counted, not timed, so that a slow machine plays too.
KILLS_WHILE_STARTING = 0.05
PATIENCE = 120
STEPS = """SELECT CASE WHEN finished_at IS NULL THEN step ELSE 'the podium' END
    FROM table_table t JOIN table_round r ON r.id = t.round_id WHERE closed_at IS NULL"""


class Soak:
    def __init__(self, environment, seed, patch=None):
        self.environment = environment | {"BACCARAT_RATE_LIMITS": "0"}
        self.chance = random.Random(seed)
        self.port = free_port()
        self.serve = command_line("serve", "--port", self.port, patch=patch)
        self.log = Path(environment["BACCARAT_DATA_DIR"], "soak.log")
        self.tally = Tally()
        self.punters = []
        self.killed_at = Counter()

    def run(self, tables, kills):
        """Returns the faults. The first kill that shows one ends the run."""
        self._start()
        try:
            asyncio.run(self._play(tables, kills))
        except TimeoutError as stall:
            self.tally.faults.append(str(stall))
        finally:
            self._kill()
        self._check_the_database()
        audit = baccarat(self.environment, "audit")
        self.audit = (audit.stdout + audit.stderr).strip()
        if audit.returncode:
            self.tally.faults.append(self.audit)
        if "Traceback" in (log := self.log.read_text()) or " ERROR " in log:
            self.tally.faults.append(f"The server logged an error:\n{log}")
        return list(dict.fromkeys(self.tally.faults))

    async def _play(self, tables, kills):
        await self._until(lambda: "is ready" in self.log.read_text(), "the server to start")
        for number in range(tables):
            self._open_table(is_match=number % 2)
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(punter.play()) for punter in self.punters]
            stall = await asyncio.gather(
                self._kill_repeatedly(tables, kills), return_exceptions=True
            )
            for task in playing:
                task.cancel()
        if stall[0]:
            raise stall[0]

    async def _kill_repeatedly(self, tables, kills):
        counts = self.tally.counts
        for _ in range(kills):
            if self.chance.random() < KILLS_WHILE_STARTING:
                await asyncio.sleep(self.chance.uniform(0, 1))
            else:
                goal = counts["commands answered"]
                goal += self.chance.randint(1, tables * MOST_ANSWERS_A_LIFE)
                await self._until(lambda goal=goal: counts["commands answered"] >= goal, "play")
                await asyncio.sleep(self.chance.uniform(0, 0.05))
            self._kill()
            counts["kills"] += 1
            self.killed_at.update(step for (step,) in query(self.environment, STEPS))
            self._check_the_database()  # Now, before a later bet can cover up a lost one.
            if self.tally.faults:
                return
            self._start()
        reached = [(punter, punter.place) for punter in self.punters]
        await self._until(
            lambda: all(punter.has_moved_on(place) for punter, place in reached),
            "every table to finish its coup, and every club to play again",
        )

    def _open_table(self, is_match):
        url = f"http://127.0.0.1:{self.port}"
        host = Client(url).open_table(NAMES[0])
        host.do("configure", **{name: self.chance.choice(each) for name, each in CHOICES.items()})
        if is_match:
            host.do("configure", match_coups=12)
        else:
            host.do("configure", starting_chips=10**8)
            host.do("give", seat=host.seat["id"], amount=10**8, bought_in=host.seat["bought_in"])
        kind, friends = (Member, [*NAMES[1:], "Mal"]) if is_match else (Punter, NAMES[1:])
        for client in (host, *(Client(url).connect(host.code).sit(name) for name in friends)):
            client.disconnect()
            self.punters.append(kind(client, self.tally, random.Random(self.chance.random())))

    def _check_the_database(self):
        self.tally.faults += faults_in_the_rows(self.environment, self.punters, self.tally)

    def _start(self):
        with self.log.open("a") as log:
            self.server = subprocess.Popen(
                self.serve, cwd=ROOT, env=self.environment, stdout=log, stderr=log
            )

    def _kill(self):
        self.server.kill()
        self.server.wait()

    async def _until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if self.server.poll() is not None or time.monotonic() > deadline:
                raise TimeoutError(f"Gave up waiting for {what}:\n{self.log.read_text()[-2000:]}")
            await asyncio.sleep(0.01)


def main():
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()
    for name in list(os.environ):  # It must never reach a real site's data.
        if name.startswith("BACCARAT_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]
    folder, began = tempfile.mkdtemp(prefix="baccarat-soak-"), time.monotonic()
    print(f"Seed {options.seed}. The data and the server's log are in {folder}", flush=True)
    with server_environment(folder) as environment:
        soak = Soak(environment, options.seed)
        faults = soak.run(options.tables, options.kills)
    figures = {
        "seconds": round(time.monotonic() - began),
        "coups played": len(soak.tally.winners),
        "matches finished": len(soak.tally.podiums),
        "matches played to the last coup": list(soak.tally.podiums.values()).count(12),
        "tables opened by Play again": len(soak.tally.next_codes),
        **soak.tally.counts,
        **{f"tables killed at {step}": times for step, times in soak.killed_at.items()},
    }
    for what, figure in figures.items():
        print(f"{figure:>9,} {what}")
    print(soak.audit, *faults, sep="\n")
    if faults:
        sys.exit(f"Faults: {len(faults)}.")
    print("Nothing was lost.")


if __name__ == "__main__":
    main()
