"""`make bench`, or `make bench ONLY="table coach"` for some parts."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import coach, history, referee, table

PARTS = {"table": table, "referee": referee, "coach": coach, "history": history}

for name in sys.argv[1:] or PARTS:
    with TemporaryDirectory() as folder:
        PARTS[name].run(Path(folder))
