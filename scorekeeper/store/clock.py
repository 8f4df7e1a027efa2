"""The time, as stored files hold it."""

import time


def now() -> int:
    """In microseconds, which a tool that reads JSON numbers as floats keeps exact."""
    return time.time_ns() // 1000
