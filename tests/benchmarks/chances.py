import random

from scorekeeper.formats.record.writer import record_of
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.play import entries
from scorekeeper.store.cache import Cache
from tests.benchmarks.coach import against_judge
from tests.benchmarks.measure import process, report, report_memory
from tests.helpers.games import played, rule_set

# The six boxes that leave the most totals to tell apart are still empty.
FILLED = "ones=3,twos=6,threes=12,full-house=25,small-straight=30,big-straight=40,yacht=50"
SIX_EMPTY = f"hint yahtzee 23446 --filled {FILLED}"


def run(folder):
    against_judge(folder / "cold", {"hint with six empty boxes, cold": (SIX_EMPTY, 3)}, 7)
    assert not list((folder / "cold").glob("cache/*"))
    for rules in ("yacht", "yahtzee", "yatzy"):
        five_dice(folder / rules, rules)
    long_buck_rounds(folder)


def sensible_game(rules, cache, turns, rng):
    """Four players who mostly make the best choice, and otherwise the second best."""
    strategy, replay = Strategy(rule_set(rules), cache), played(rules, "QZYX", virtual=True, seed="benchmark")
    while replay.state.turn <= turns and not replay.over:
        entries.enter(replay, "roll")
        hand = replay.state.hand
        choices = strategy.choices(replay.state.card, hand.dice, 3 - hand.throws)
        entries.enter(replay, str(rng.choice(choices[:2]).move if rng.random() < 0.5 else choices[0].move))
    replay.info = replay.info._replace(uid=f"{turns:x}")
    return replay


def imported(home, *matches):
    home.mkdir(exist_ok=True)
    (record := home / "games.txt").write_text("\n".join(map(record_of, matches)))
    process(f"import {record}", home)


def five_dice(home, rules):
    cache, boxes = Cache(home / "cache"), 15 if rules == "yatzy" else 13
    imported(home, *(sensible_game(rules, cache, turns, random.Random(1)) for turns in (6, 4 * (boxes - 5), 4 * boxes)))
    targets = {
        f"{rules}: odds --game, four players in round two": ("odds --game 1", 5),
        f"{rules}: odds --game, five empty boxes each": ("odds --game 2", 12),
        f"{rules}: review of four players": ("review 3", 15),
    }
    if rules == "yahtzee":
        targets[f"{rules}: hint --need, six empty boxes"] = (f"{SIX_EMPTY} --need 330", 12)
    peak = max(process(command, home).megabytes for command, _ in targets.values())
    against_judge(home, targets, 3)
    report_memory("  their peak memory", peak)
    report_memory("  the cache", sum(file.stat().st_size for file in (home / "cache").iterdir()) / 2**20, 50)


def long_buck_rounds(folder):
    """100 players miss and miss, and then each goes out on a Big Buck."""
    names = [f"P{seat}" for seat in range(100)]
    for throws in (2_000, 20_000):
        replay = played("buck", names, point=3)
        for line in ["124"] * (throws - 99) + ["333"] * 99:
            entries.enter(replay, line)
        imported(folder / str(throws), replay)
    for command in ("review 1", "review 1 --json"):
        short, long = (process(command, folder / throws) for throws in ("2000", "20000"))
        report(f"{command} of 100 at Buck Dice, 20,000 throws / 2,000", long.wall, short.wall, 12)
        report_memory("  its peak memory", long.megabytes)
