import shutil
import sys

from tests.benchmarks.measure import process, report, report_memory, side_by_side

SAME_RULES = {
    "american+no-bonus": "yacht --set small-straight=30 --set big-straight=40",
    "american+forced-joker": "yahtzee",
    "yatzy-scandinavian": "yatzy",
}
JUDGE = "judge yacht 23446"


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
        report(f"first hint, CPU / yatzy-solver {variant}", cpu["ours"], cpu["theirs"], 0.07)
        report_memory("  its peak memory", max(peaks))
    against_judge(folder, {f"hint {rules}, warm": (f"hint {rules} 23446", 1.5) for rules in ("yacht", "yatzy")}, 15)


def against_judge(home, targets, repeats):
    """`targets` has a command and a ratio for each label."""
    commands = [JUDGE, *(command for command, _ in targets.values())]
    times = side_by_side({c: lambda c=c: process(c, home).wall for c in commands}, repeats)
    for label, (command, target) in targets.items():
        report(f"{label} / judge", times[command], times[JUDGE], target)
