import random
import time
from datetime import date, timedelta

from scorekeeper.formats.record.writer import record_of
from scorekeeper.live import LiveGame
from scorekeeper.store.cache import Cache
from scorekeeper.store.home import Home
from scorekeeper.store.store import Store
from tests.benchmarks.measure import process, report, report_memory, side_by_side
from tests.helpers.games import played, random_game

SIZES = SMALL, MIDDLE, LARGE = (100, 10_000, 100_000)
FAMILY = ("Ada", "Ben", "Cy", "Dee")


def write_records(path, size):
    """Half Buck and half Yacht, throw by throw, for two of a family of four over twenty years."""
    rng = random.Random(1)
    matches = [random_game(("buck", "yacht")[n % 2], rng, rng.sample(FAMILY, 2)) for n in range(100)]
    bodies = [record_of(replay).replace(f"id: {replay.info.uid}\n", "") for replay in matches]
    with path.open("w") as file:
        for n in range(size):
            file.write(f"{bodies[n % 100]}id: g{n}\ndate: {date(2006, 1, 1) + timedelta(7300 * n // size)}\n")
            if n % 5 == 0:
                file.write(f"tags: club\nnote: Game night number {n}\n")


def saving(home):
    table = LiveGame.new(Store(Home(home)), Cache(home), played("buck", FAMILY[:2], point=3).info)

    def trial():
        began = time.perf_counter()
        table.enter("miss")
        return time.perf_counter() - began

    return trial


def run(folder):
    homes, costs = {size: folder / str(size) for size in SIZES}, {}
    for size, home in homes.items():
        write_records(records := folder / "records.txt", size)
        costs["import of records", size] = process(f"import {records}", home)
        costs["export of records", size] = process("export", home)
        with (sheet := folder / "sheet.csv").open("wb") as output:
            costs["export of CSV", size] = process("export --format csv", home, output)
        costs["import of CSV", size] = process(f"import {sheet}", folder / f"csv{size}")
    for command in dict.fromkeys(command for command, _ in costs):
        each = {size: costs[command, size].wall / size for size in SIZES}
        report(f"{command}, for each game: 100,000 / 10,000 games", each[LARGE], each[MIDDLE], 1.2)
        report_memory("  its peak memory at 100,000", costs[command, LARGE].megabytes)
    for command, target in {"history": 1.5, "show last": 1.5, "stats": 3, "stats Ada": 3}.items():
        times = side_by_side({size: lambda h=home, c=command: process(c, h).wall for size, home in homes.items()}, 11)
        for size in (MIDDLE, LARGE):
            report(f"{command}: {size:,} / 100 games", times[size], times[SMALL], target)
    times = side_by_side({size: saving(home) for size, home in homes.items()}, 200)
    for size in (MIDDLE, LARGE):
        report(f"saving an entry: {size:,} / 100 games", times[size], times[SMALL], 1.2)
