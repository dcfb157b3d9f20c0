"""What the tables saw while the clock was running. Times are seconds."""

import math
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    counting: bool = False
    seconds: float = 0
    bets: list[float] = field(default_factory=list)
    other_commands: list[float] = field(default_factory=list)
    bends: list[float] = field(default_factory=list)
    bends_sent: int = 0
    bends_heard: int = 0  # Once for each socket.
    refusals: Counter[str] = field(default_factory=Counter)
    coups: int = 0
    squeezing: int = 0  # Tables, at this moment.
    lags: list[float] = field(default_factory=list)  # How late the generator's own timer fired.

    @property
    def commands(self) -> list[float]:
        return self.bets + self.other_commands


def percentile_ms(times: list[float], percent: int) -> float:
    """By nearest rank. With nothing timed it is infinite, which meets no target."""
    if not times:
        return math.inf
    return round(sorted(times)[math.ceil(len(times) * percent / 100) - 1] * 1000, 1)
