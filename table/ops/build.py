"""The build id, and the compressed copy of the static files that is served under it."""

import hashlib
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

import django
from django.contrib.staticfiles import finders
from filelock import FileLock
from servestatic.compress import Compressor


def build_id(packages: Iterable[Path], assets: Iterable[Path]) -> str:
    """A digest of the software, which is the same on every server that runs the same files."""
    digest = hashlib.sha256(django.__version__.encode())
    for folders, pattern in (packages, "*.py"), (assets, "[!.]*"):
        for folder in folders:
            for path in sorted(filter(Path.is_file, folder.rglob(pattern))):
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def collect_static(target: Path) -> None:
    """Fill `target` unless that is already done, and delete the copies of other builds."""
    with FileLock(target.parent.with_suffix(".lock")):
        if target.exists():
            return
        for old in list(target.parent.glob("*")):
            if re.fullmatch("draft|[0-9a-f]{12}", old.name):  # The folder may have other uses.
                shutil.rmtree(old, ignore_errors=True)
        draft = target.with_name("draft")
        # Comments are a third of what a phone would fetch.
        thorough = Compressor(use_zstd=False, minify=True, quiet=True)
        # Brotli would spend seconds of the first start on the admin's libraries.
        quick = Compressor(use_zstd=False, use_brotli=False, quiet=True)
        for finder in finders.get_finders():
            for name, storage in finder.list([".*"]):
                copy = draft / name
                if not copy.exists():
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(storage.path(name), copy)
                    (quick if Path(name).parts[0] == "admin" else thorough).compress(copy)
        draft.rename(target)
