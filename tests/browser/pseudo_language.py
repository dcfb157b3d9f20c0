"""A language made from the source's own messages: English, with a mark after every word.

The mark is a zero-width space. Playwright ignores those in names and text, so every helper that
finds things in English finds them in this language too, and a word without one was not translated.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import axes
import django

from tests.rig.site import ROOT

CODE = "qps"  # Reserved for private use.
SOURCE = [
    *(ROOT / part for part in ("baccarat_site", "table", "templates", "static")),
    Path(axes.__file__).parent,  # Its lists are in the admin.
]

_TRANSLATION = re.compile(r'^(msgstr\S* )((?:".*"\n)+)', re.MULTILINE)
_NOT_WORDS = r"\\.|%(?:\(\w+\))?\w|\{[^}]*\}|<[^>]*>|&\w+;"
_HEADER = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""


def build(folder):
    """Returns a folder for LOCALE_PATHS."""
    for source in SOURCE:
        shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns("locale"))
    (folder / "locale").mkdir()
    for domain in "django", "djangojs":
        _run(sys.executable, "-m", "django", "makemessages", "-l", CODE, "-d", domain, cwd=folder)
        ours = folder / "locale" / CODE / "LC_MESSAGES" / f"{domain}.po"
        # Django's own words, such as the admin's and the months, are in every real language.
        djangos = Path(django.__file__).parent.glob(f"**/locale/en/LC_MESSAGES/{domain}.po")
        merged = _run("msgcat", "--use-first", ours, *djangos)
        _, messages = _run("msgen", "--no-wrap", "-", input=merged).split("\n\n", 1)
        translated = _TRANSLATION.sub(lambda found: found[1] + _marked(found[2]), messages)
        _run("msgfmt", "-o", ours.with_suffix(".mo"), "-", input=f"{_HEADER}\n{translated}")
    return folder / "locale"


def _marked(text):
    return re.sub(
        f"{_NOT_WORDS}|([A-Za-z]+)", lambda found: found[0] + ("\u200b" if found[1] else ""), text
    )


def _run(*command, **options):
    """Without the tests' settings, so that `makemessages` writes only where it is run."""
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    return subprocess.check_output(command, env=environment, encoding="utf-8", **options)
