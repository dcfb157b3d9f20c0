"""Sites with a past, made once and copied for each measure."""

import hashlib
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.options import Options
from benchmarks.servers import ROOT, environment
from table.ops.folder import sqlite_file

CACHE = ROOT / "benchmarks" / ".site_cache"
KEPT = 2
MADE_BY = ("benchmarks/site/history.py", "table/migrations/*.py")
LONGEST_JOB = 3600
COUPS_IN_A_NEW_SITE = 100  # A finished shoe and a live one, so that every page exists.


def new_site(options: Options, folder: Path) -> Path:
    inside(folder / "new", "history", 1, COUPS_IN_A_NEW_SITE, options.seed)
    return folder / "new"


def old_site(options: Options, folder: Path) -> Path:
    sources = sorted(path for pattern in MADE_BY for path in ROOT.glob(pattern))
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    cached = CACHE / f"{options.bets}-{options.coups}-{options.seed}-{digest}"
    site = folder / "old"
    if cached.exists():
        site.mkdir()
        shutil.copyfile(cached, sqlite_file(site))
        return site
    print(f"  Playing {options.bets:,} bets, to be kept in {CACHE}", file=sys.stderr)
    inside(site, "history", options.bets, options.coups, options.seed)
    CACHE.mkdir(exist_ok=True)
    shutil.copyfile(sqlite_file(site), CACHE / "draft").replace(cached)
    for stale in sorted(CACHE.iterdir(), key=lambda each: each.stat().st_mtime)[:-KEPT]:
        stale.unlink()
    return site


def first_code(site: Path) -> str:
    """That of the oldest table."""
    with closing(sqlite3.connect(sqlite_file(site))) as database:
        return str(database.execute("SELECT code FROM table_table WHERE id = 1").fetchone()[0])


def inside(site: Path, job: str, *numbers: int) -> Any:
    """Run a module of this package with that site's settings. Returns what its main() does."""
    command = [sys.executable, "-m", "benchmarks.site", job, *map(str, numbers)]
    output = subprocess.check_output(command, cwd=ROOT, env=environment(site), timeout=LONGEST_JOB)
    return json.loads(output)
