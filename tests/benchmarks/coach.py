import random
import shutil
import sys

from scorekeeper.formats.record.writer import record_of
from tests.benchmarks.measure import process, report, report_memory, side_by_side
from tests.helpers import random_match

SAME_RULES = {
    "american+no-bonus": "yacht --set small-straight=30 --set big-straight=40",
    "american+forced-joker": "yahtzee",
    "yatzy-scandinavian": "yatzy",
}


def run(folder):
    for variant, rules in SAME_RULES.items():
        peaks = []

        def first_hint(rules=rules, peaks=peaks):
            shutil.rmtree(folder / "cache", ignore_errors=True)
            cost = process(f"hint {rules} 23446", folder)
            peaks.append(cost.megabytes)
            return cost.cpu

        script = f"import yatzy_solver as ys; ys.Solver.build(ys.Variant('{variant}'))"
        cpu = side_by_side({"ours": first_hint, "theirs": lambda s=script: process([sys.executable, "-c", s]).cpu}, 3)
        report(f"first hint, CPU / yatzy-solver {variant}", cpu["ours"], cpu["theirs"], 0.25)
        report_memory("  its peak memory", max(peaks))
    (record := folder / "game.txt").write_text(record_of(random_match("yacht", random.Random(1), "QZYX", virtual=True)))
    process(f"import {record}", folder)
    targets = {"hint yacht 23446": 1.5, "hint yatzy 23446": 1.5, "review 1": 5}
    times = side_by_side({c: lambda c=c: process(c, folder).wall for c in ("judge yacht 23446", *targets)}, 15)
    for command, target in targets.items():
        report(f"{command}, warm / judge", times[command], times["judge yacht 23446"], target)
