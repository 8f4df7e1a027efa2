"""Buck Dice has no choices, so its review tells the story of the odds."""

from collections.abc import Sequence

from scorekeeper.core.contract.engine import Step
from scorekeeper.core.contract.parts import Review, TableCache
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart
from scorekeeper.games.buck.engine import BuckState
from scorekeeper.games.buck.odds import chances_by_seat

_TURNING_POINTS = 3


def graded(steps: Sequence[Step[BuckState]]) -> bool:
    return False


def _chances(rules: RuleSet, state: BuckState) -> list[float]:
    seats = range(len(state.names))
    if state.seat is None:
        return [float(seat == state.loser) for seat in seats]
    chances = chances_by_seat(rules, state.totals, state.still_in, state.seat)
    return [chances.get(seat, 0.0) for seat in seats]


def review(rules: RuleSet, steps: Sequence[Step[BuckState]], tables: TableCache) -> Review:
    end = steps[-1].after
    throws = [step for step in steps if step.in_turn]
    path = [_chances(rules, state) for state in (*(step.before for step in throws), end)]
    swings: list[Json] = [
        {
            "turn": step.before.turn,
            "throw": step.entry,
            "seat": step.before.seat,
            "before": before[step.before.seat or 0],
            "after": _chances(rules, step.after)[step.before.seat or 0],
            "reason": step.ruling.reason,
        }
        for step, before in zip(throws, path, strict=False)
    ]
    swings = sorted(swings, key=lambda swing: -abs(swing["after"] - swing["before"]))[:_TURNING_POINTS]
    swings.sort(key=lambda swing: swing["turn"])
    players = [
        {
            "name": name,
            "total": end.totals[seat],
            "lose": [chances[seat] for chances in path],
            "turning_points": [
                {key: swing[key] for key in ("turn", "throw", "before", "after")}
                for swing in swings
                if swing["seat"] == seat
            ],
        }
        for seat, name in enumerate(end.names)
    ]
    blocks: list[Block] = ["Buck Dice has no choices, so nobody played well or badly: it was all the dice."]
    if throws:
        percentages = {name: [100 * chances[seat] for chances in path] for seat, name in enumerate(end.names)}
        rows = [(str(s["turn"]), f"{s['before']:.0%} to {s['after']:.0%}", s["reason"]) for s in swings]
        blocks += [
            LineChart("Chance of losing (%), throw by throw", percentages, first=0),
            Heading("The throws that turned the round"),
            Grid(("Turn", "Chance of losing", "Throw"), rows, "rlw"),
        ]
    return Review(players, blocks, [])
