"""Coverage-guided fuzzing of the socket's messages or of `verify`. See scripts/fuzz."""

import argparse
import json
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris
import django
from django.conf import settings

with atheris.instrument_imports(include=["table"]):
    from table.rules.wagers import WAGERS
    from tests.reliability import targets

VALUES = [
    *(None, True, False, 0.5, 1e308, [], {}, [[]], {"player": 1000}, {"tie": 10**8}),
    *(-1, 0, 1, 2, 3, 4, 5, 6, 8, 9, 12, 13, 15, 36, 52, 364, 365, 100, 1000, 10**6, 10**8),
    *(2**31, 2**53 - 1, 2**53, 2**63, -(2**63), 10**40),
    *("", " ", "\0", "\ud800", "\u202e", "\u200d", "{by}", "{", "%s", "\x1b[2J", "\ufdfa" * 20),
    *("Ann", "ANN", "Croupier", "e\u0301" * 20, "x" * 201, "relaxed", "9H", *WAGERS),
]


def mutate_json(text, chance):
    """The decoders are in C, where coverage cannot lead, so some changes must leave valid JSON."""
    document = json.loads(text)
    parent = document
    while True:
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list) and chance.random() < 0.8):
            break
        parent = parent[key]
    if chance.random() < 0.2:
        del parent[key]
    elif isinstance(parent[key], str) and chance.random() < 0.5:
        parent[key] = atheris.Mutate(parent[key].encode(), 300).decode(errors="replace")
    else:
        parent[key] = chance.choice(VALUES)
    return json.dumps(document).encode()


def mutate_script(data, chance, seeds):
    lines = data[1:].split(b"\n")
    at = chance.randrange(len(lines))
    match chance.randrange(5):
        case 0:
            lines.insert(at + 1, chance.choice(seeds)[1:])
        case 1:
            lines.insert(at + 1, chance.randbytes(1))
        case _:
            lines[at] = lines[at][:1] + mutate_json(lines[at][1:], chance)
    return data[:1] + b"\n".join(lines)


def main():
    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument("target", choices=["socket", "verify"])
    parser.add_argument("--seconds", type=int, default=600)
    options = parser.parse_args()
    settings.configure(BUILD="fuzz")
    django.setup()  # For the wording's translations.
    target = getattr(targets, options.target)
    seeds = list(getattr(targets, f"{options.target}_seeds")())

    def mutate(data, longest, seed):
        chance = random.Random(seed)
        if chance.random() < 0.7:
            with suppress(ValueError, TypeError, IndexError, RecursionError):  # No longer JSON.
                if target is targets.socket:
                    return mutate_script(data, chance, seeds)[:longest]
                return mutate_json(data, chance)[:longest]
        return atheris.Mutate(data, longest)

    corpus = Path(tempfile.mkdtemp(prefix="baccarat-fuzz-"))
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    found = targets.DATA / "fuzz"  # Whatever lands here is replayed by the tests.
    found.mkdir(exist_ok=True)
    flags = {
        "max_total_time": options.seconds,
        "max_len": 6000,
        "artifact_prefix": f"{found}/{options.target}-",
        "report_slow_units": 600,
        "print_final_stats": 1,
    }
    arguments = [sys.argv[0], *(f"-{flag}={value}" for flag, value in flags.items()), str(corpus)]
    atheris.Setup(arguments, target, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
