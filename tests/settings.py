"""The product's settings, pointed away from the developer's own data and servers."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("BACCARAT_") or name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY"):
        del os.environ[name]

# This stays in the environment, so a command that a test starts cannot reach real data either.
os.environ["BACCARAT_DATA_DIR"] = tempfile.mkdtemp(prefix="baccarat-tests-")
atexit.register(shutil.rmtree, os.environ["BACCARAT_DATA_DIR"], ignore_errors=True)

from baccarat_site.settings import *  # noqa: E402, F403
from baccarat_site.settings import DATA_DIR, DATABASES, env  # noqa: E402

if "TEST_DATABASE_URL" in os.environ:
    DATABASES["default"] = env.db_url("TEST_DATABASE_URL")
else:
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}  # Threads share it.
    del DATABASES["default"]["OPTIONS"]["factory"]  # Django makes that file by connecting to it.

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS = False
