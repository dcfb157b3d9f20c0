"""`baccarat serve` with a clock that stands still, obeying a test through its standard input.

Usage: python -m tests.rig.server RIG_FOLDER NOW ANSWER_FD [flags for serve]
"""

import json
import os
import sys
import threading
import traceback
from concurrent.futures import Future
from pathlib import Path

from table import clock
from table.rules import shoe
from tests.rig.stacking import stacked


class Rig:
    def __init__(self, folder, now):
        self.folder, self.now, self.hurrying = folder, now, False
        self.true_shuffle = shoe.shuffled
        shoe.shuffled, clock.now = self.shuffled, lambda: self.now

    def shuffled(self, secret, salt, cut, decks):
        """A shoe keeps the stack that it was cut with, across loads and restarts."""
        stack = self.folder / shoe.commitment(secret)
        if not stack.exists():
            stack.write_text((self.folder / "next").read_text())
        return stacked(stack.read_text(), self.true_shuffle(secret, salt, cut, decks))

    def advance(self, milliseconds):
        self.now += milliseconds
        self.on_loop(self.fire_clocks)

    def hurry(self, on):
        self.hurrying = on
        self.on_loop(self.fire_clocks)

    def on_loop(self, job):
        from daphne.server import twisted_loop

        done = Future()
        twisted_loop.call_soon_threadsafe(lambda: done.set_result(job()))
        return done.result(60)

    def fire_clocks(self):
        from table.live.hub import the_hub

        for room in list(the_hub().rooms.values()):
            room.schedule_tick()

    def attach(self):
        """A room's clock fires when the rig's time has come, and not when the real time has."""
        from table.live import limits
        from table.live.room import Room
        from table.ritual.people.bots import next_to_move

        # A test plays as fast as the machine allows. Those of the rates put them back.
        limits.COMMANDS_A_SECOND = limits.BENDS_A_SECOND = limits.FRAMES_A_SECOND = 10**9
        schedule_tick = Room.schedule_tick

        def schedule_by_the_rig(room):
            schedule_tick(room)
            if room._timer_due is None:
                return
            asked = room.view.prompt
            bot = next_to_move(room.state, asked)
            if self.hurrying and (bot or (asked.deadline and not asked.allowed)):
                self.now = max(self.now, bot[0] if bot else asked.deadline)
            if room._timer_due <= self.now:
                room.tick()

        Room.schedule_tick = schedule_by_the_rig

    def obey(self, answers):
        from django.db import connection

        print("null", file=answers, flush=True)
        for line in open(os.dup(0)):  # noqa: SIM115
            names = {"__name__": "test", "rig": self, "result": None}
            try:
                exec(json.loads(line), names)
                answer = json.dumps({"result": names["result"], "now": self.now})
            except Exception:
                answer = json.dumps({"error": traceback.format_exc()})
            connection.close()
            print(answer, file=answers, flush=True)
        os._exit(1)  # The test has gone.


def main():
    _, folder, now, answer_fd, *flags = sys.argv
    rig = Rig(Path(folder), int(now))
    answers = os.fdopen(int(answer_fd), "w")

    from daphne.server import twisted_loop

    from baccarat_site import cli  # After the rig, so that all of it sees the rig's shuffle.

    def once_serving():
        rig.attach()
        threading.Thread(target=rig.obey, args=[answers], daemon=True).start()

    twisted_loop.call_soon(once_serving)
    sys.argv = ["baccarat", "serve", *flags]
    cli.main()


if __name__ == "__main__":
    main()
