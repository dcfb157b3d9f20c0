"""`python -m tests.on_postgres COMMAND...` runs it with a throw-away TEST_DATABASE_URL."""

import os
import subprocess
import sys

from tests.services import Postgres

if __name__ == "__main__":
    with Postgres() as server:
        environment = {**os.environ, "TEST_DATABASE_URL": server.url}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
