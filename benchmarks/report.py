"""The table that a run prints, and the figures in its last line."""

import json
import math
import sys
from dataclasses import dataclass, field

_VERDICTS = {True: "met", False: "MISSED", None: ""}


@dataclass
class Report:
    rows: list[tuple[str, ...]] = field(default_factory=list)
    details: list[str] = field(default_factory=list)  # Longer tables, to go above the main one.
    figures: dict[str, object] = field(default_factory=dict)

    def add(self, measure: str, result: str, target: str = "", met: bool | None = None) -> None:
        self.rows.append((measure, result, target, _VERDICTS[met]))
        print(f"  {measure}: {result}", file=sys.stderr)

    def at_most(self, measure: str, key: str, figure: float, unit: str, most: float) -> None:
        self.figures[key] = figure
        self.add(measure, f"{figure:,} {unit}", f"{most:,} {unit}", figure <= most)

    def show(self, heading: str) -> None:
        summary = markdown(("Measure", "Result", "Target", ""), self.rows)
        print("", *self.details, heading, summary, sep="\n\n", end="\n\n")
        # JSON has no infinity, which is the figure for something that never happened.
        known = {key: None if value == math.inf else value for key, value in self.figures.items()}
        print(json.dumps(known))


def markdown(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    widths = [max(3, *map(len, column)) for column in zip(heads, *rows, strict=True)]
    lines = [heads, tuple("-" * width for width in widths), *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
