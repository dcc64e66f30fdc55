"""Writes test results for Proffer, one JSON object a line."""

import json
import os
import time

VARIABLE = "PROFFER_TEST_REPORTS"


def open_records():
    """Return a function that appends one record, or None if this process is not to report.

    The variable is removed, so that a runner which a test starts stays silent.
    """
    folder = os.environ.pop(VARIABLE, None)
    if not folder:
        return None
    path = os.path.join(folder, "%d-%d.records" % (time.time() * 1e6, os.getpid()))
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    # Tests may mock either function later.
    write, dumps = os.write, json.dumps

    def append(**record):
        write(descriptor, (dumps(record) + "\n").encode())

    return append
