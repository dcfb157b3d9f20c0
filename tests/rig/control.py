"""The server's side of the rig: its clock and its shuffle."""

from concurrent.futures import Future

from table import clock
from table.live import limits
from table.rules import shoe
from tests.rig.stacking import stacked

# The rest of the product is imported late: after Django is set up, and the shuffle replaced.


def on_loop(job):
    """What `job` returns, run between two of the event loop's own."""
    from daphne.server import twisted_loop

    done = Future()
    twisted_loop.call_soon_threadsafe(lambda: done.set_result(job()))
    return done.result(60)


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

    def call(self, job):
        return job()

    def tell_time(self):
        return self.now

    def set_time(self, now):
        self.now = now

    def advance(self, milliseconds):
        self.now += milliseconds
        on_loop(self.fire_clocks)

    def hurry(self, on):
        self.hurrying = on
        on_loop(self.fire_clocks)

    def fire_clocks(self):
        from table.live.hub import the_hub

        for room in list(the_hub().rooms.values()):
            room.schedule_tick()

    def attach(self):
        """A room's clock fires when the rig's time has come, and not when the real time has."""
        from table.live.room import Room
        from table.ritual.people.bots import next_to_move

        # A test plays as fast as the machine allows. Those of the rates put them back.
        limits.COMMANDS_A_SECOND = limits.BENDS_A_SECOND = limits.FRAMES_A_SECOND = 10**9
        schedule_tick = Room.schedule_tick

        def schedule_by_the_rig(room):
            schedule_tick(room)
            if room.tick_due is None:
                return
            asked = room.view.prompt
            bot = next_to_move(room.state, asked)
            if self.hurrying and (bot or (asked.deadline and not asked.allowed)):
                self.now = max(self.now, bot[0] if bot else asked.deadline)
            if room.tick_due <= self.now:
                room.tick()

        Room.schedule_tick = schedule_by_the_rig
