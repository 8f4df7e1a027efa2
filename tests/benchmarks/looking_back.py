"""Every looking-back command at 10,000 games, a family's lifetime, against itself at 100."""

import time

from tests.benchmarks.history import write_records
from tests.benchmarks.measure import process, report, report_memory, side_by_side
from tests.helpers.terminal import DOWN, ENTER, Terminal, pick

SIZES = SMALL, LIFETIME = (100, 10_000)
EVERY_GAME = "--since 2000-01-01"  # a filter that leaves nothing out
COMMANDS = [
    "history --search nowhere",
    "history --sort margin --tag club",
    "history --limit 0 --sort score",
    "history --limit 0 --json",
    f"stats Ada {EVERY_GAME}",
    "stats Ada Ben",
    f"bests {EVERY_GAME} --search e",
    f"scorebook {EVERY_GAME}",
]


def opening_the_list(home):
    """From Enter on History until its rows are on the screen."""
    with Terminal("", SCOREKEEPER_HOME=str(home)) as menu:
        pick(menu, "Look back", "» Tonight")
        menu.press(DOWN, "» History")
        began = time.perf_counter()
        menu.child.send(ENTER)
        menu.child.expect_exact("Esc back")
        return time.perf_counter() - began


def run(folder):
    homes, page = {size: folder / str(size) for size in SIZES}, folder / "book.html"
    for size, home in homes.items():
        write_records(records := folder / "records.txt", size)
        process(f"import {records}", home)
    peak = 0
    for label in COMMANDS:
        command = f"{label} --output {page}" if label.startswith("scorebook") else label
        costs = {size: [] for size in SIZES}

        def trial(size, command=command, costs=costs):
            costs[size].append(process(command, homes[size]))
            return costs[size][-1].wall

        times = side_by_side({size: lambda size=size, trial=trial: trial(size) for size in SIZES}, 3)
        report(f"{label}: 10,000 / 100 games", times[LIFETIME], times[SMALL], 8)
        peak = max(peak, *(cost.megabytes for cost in costs[LIFETIME]))
    report_memory("the highest peak of memory among those", peak)
    print(f"{'the scorebook of 10,000 games':66} {page.stat().st_size / 1e6:9.1f} MB  (target 5)")
    times = side_by_side({size: lambda home=home: opening_the_list(home) for size, home in homes.items()}, 21)
    report("the history list opening: 10,000 / 100 games", times[LIFETIME], times[SMALL], 3)
