"""`baccarat serve` with a clock that stands still, obeying a test at the other end of a pipe.

Usage: python -m tests.rig.server RIG_FOLDER NOW PIPE_FD [flags for serve]
"""

import gc
import os
import pickle
import sys
import threading
import traceback
from multiprocessing.connection import Connection
from pathlib import Path

from tests.rig.control import Rig


def obey(rig, test):
    """Each order is a method of Rig and its arguments. Each answer is (error, result, time)."""
    from django.db import connection

    try:
        test.send("serving")
        while True:
            order = test.recv_bytes()
            try:
                method, *arguments = pickle.loads(order)
                answer = pickle.dumps((None, method(rig, *arguments), rig.now))
            except Exception:
                answer = pickle.dumps((traceback.format_exc(), None, rig.now))
            connection.close()
            test.send_bytes(answer)
    finally:
        os._exit(1)  # The test has gone.


def main():
    gc.disable()  # Until it serves. Starting makes little garbage, and the suite starts hundreds.
    _, folder, now, pipe, *flags = sys.argv
    rig = Rig(Path(folder), int(now))

    from daphne.server import twisted_loop

    from baccarat_site import cli  # After the rig, so that all of it sees the rig's shuffle.

    def once_serving():
        gc.enable()
        rig.attach()
        threading.Thread(target=obey, args=[rig, Connection(int(pipe))], daemon=True).start()

    twisted_loop.call_soon(once_serving)
    sys.argv = ["baccarat", "serve", *flags]
    cli.main()


if __name__ == "__main__":
    main()
