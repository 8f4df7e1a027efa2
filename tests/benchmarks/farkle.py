import shutil

from tests.benchmarks.measure import process, report, report_memory, side_by_side

COLD = {"hint farkle 222335": 6, "hint zilch 222335": 6, "hint pig --totals 0,0": 10, "hint farkle --totals 0,0": 100}
WARM = ("hint farkle 222335", "hint farkle 222335 --totals 0,0", "hint pig 4 --totals 0,0")
LAST_ROUND = "hint farkle 115234 --totals 9000,8600,9300,10200"


def run(folder):
    def judge():
        return process("judge farkle 222335", folder).cpu

    for command, target in COLD.items():
        costs = []

        def cold(command=command, costs=costs):
            shutil.rmtree(folder / "cold", ignore_errors=True)
            costs.append(process(command, folder / "cold"))
            return costs[-1].cpu

        times = side_by_side({"cold": cold, "judge": judge}, 3 if target > 10 else 9)
        report(f"{command}, cold / judge, in CPU time", times["cold"], times["judge"], target)
        report_memory(command, max(cost.megabytes for cost in costs))
    report_memory("the cache of farkle", sum(path.stat().st_size for path in folder.rglob("*.bin")) / 2**20, 5)
    warm = (*WARM, LAST_ROUND)
    times = side_by_side({"judge": judge, **{c: lambda c=c: process(c, folder / "cold").cpu for c in warm}}, 15)
    for command in warm:
        report(f"{command}, warm / judge, in CPU time", times[command], times["judge"], 1.5)
