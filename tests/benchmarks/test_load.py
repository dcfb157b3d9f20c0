"""The load generator still speaks the protocol. How fast the server is does not matter here."""

import json
import subprocess
import sys

from tests.rig.site import ROOT


def test_a_small_load_is_carried_and_its_figures_end_the_output(tmp_path):
    flags = ["--quick", "--only=busy", "--only=crowd", "--tables=4", "--seats=3", "--watchers=2"]
    command = [sys.executable, "-m", "benchmarks", *flags, f"--folder={tmp_path}"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert run.returncode == 0, run.stderr
    figures = json.loads(run.stdout.splitlines()[-1])
    assert figures["tables"] == 4
    assert figures["squeezing_share"] > 0
    assert figures["crowd_bet_p99_ms"] > 0
    assert list(tmp_path.iterdir()) == []
