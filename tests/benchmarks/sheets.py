"""The cost of awkward and large sheets, each at two sizes ten times apart."""

import json
from datetime import date
from tempfile import mkdtemp

from tests.benchmarks.measure import process, report, report_memory
from tests.helpers.commands import CASES
from tests.helpers.sheet_files import Sheet, as_csv, ods, xls, xlsx

LOG = Sheet([["Date", "Ada", "Ben"], [date(2025, 3, 14), 231, 198]])


def many_totals(size):
    """1,000 columns headed Total, and every game's first row before any game's second."""
    rows = ([game, name, 200] for name in ("Q", "Z") for game in range(1, size // 2 + 1))
    return as_csv([["Game", "Name", *["Total"] * 998], *rows])


def many_names(size):
    """Rows of two scores, under 1,000 players' names."""
    rows = (["2025-03-14", *[""] * (number % 998), 200, 100] for number in range(size))
    return as_csv([["Date", *(f"P{number}" for number in range(999))], *rows])


def backup(size):
    """On one line. Of each three plays, one has a score sheet, one has totals and one is of another game."""
    content = json.loads((CASES / "bgstats.json").read_text())
    content["plays"] = [content["plays"][number % 3] | {"uuid": f"play-{number}"} for number in range(size)]
    return json.dumps(content).encode()


GROWING = {
    "rows under 1,000 Total headings": (many_totals, 16_000),
    "rows under 1,000 names": (many_names, 5_000),
    "BG Stats plays": (backup, 2_400),
}
FAR_CORNERS = {xlsx: (2**20 - 1, 2**14 - 1), ods: (2**20 - 1, 2**14 - 1), xls: (2**16 - 1, 255)}


def importing(content, folder):
    """The cost of one import into an empty home."""
    (file := folder / "sheet").write_bytes(content)
    return process(f"import {file} --rules yahtzee", mkdtemp(dir=folder))


def run(folder):
    for what, (make, size) in GROWING.items():
        content = make(size)
        small, large = importing(make(size // 10), folder), importing(content, folder)
        report(f"import, CPU: {size:,} / {size // 10:,} {what}", large.cpu, small.cpu, 12)
        report_memory(f"  its peak memory, for a file of {len(content) / 2**20:.1f} MB", large.megabytes)
    for saved, corner in FAR_CORNERS.items():
        near, far = (importing(saved(Sheet(LOG.cells() | {at: "stray"})), folder) for at in ((5, 5), corner))
        report(f"import, CPU: {saved.__name__} with a stray cell in the far corner / close by", far.cpu, near.cpu, 5)
        report_memory("  its peak memory", far.megabytes)
