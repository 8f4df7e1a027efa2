"""`watch --web` in a process of its own."""

import json
import subprocess
from contextlib import contextmanager

from tests.helpers.commands import COMMAND


@contextmanager
def serving(*arguments):
    """The process, with the page's address as its `url`."""
    with subprocess.Popen(
        [COMMAND, "watch", *arguments, "--web", "--port", "0", "--json"], stdout=subprocess.PIPE
    ) as process:
        try:
            process.url = json.loads(process.stdout.readline())["url"]
            yield process
        finally:
            process.terminate()
