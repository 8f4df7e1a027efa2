"""A finished five-dice game, reviewed: was it me or the dice?"""

from collections.abc import Sequence

from scorekeeper.core.contract.engine import Step, turns_of
from scorekeeper.core.contract.parts import Review, TableCache
from scorekeeper.core.english import count
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart
from scorekeeper.games.yacht.engine import YachtEngine
from scorekeeper.games.yacht.notation import THROW, WRITE, move_in
from scorekeeper.games.yacht.review.grading import Grades
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.state import YachtState

_COSTLIEST = 3


def graded(steps: Sequence[Step[YachtState]]) -> bool:
    moves = (move_in(step.entry) for step in steps if step.in_turn)
    return any(move.kind in (THROW, WRITE) and move.dice for move in moves)


def review(rules: RuleSet, steps: Sequence[Step[YachtState]], tables: TableCache) -> Review:
    engine, strategy, end = YachtEngine(rules), Strategy(rules, tables), steps[-1].after
    turns = turns_of(steps)
    players = [
        _player(name, end.totals[seat], Grades(engine, strategy, [t for t in turns if t[0].before.seat == seat]))
        for seat, name in enumerate(end.names)
        if seat not in end.left
    ]
    rows = [(p["name"], *_sum_in_tenths(p), str(p["total"])) for p in players]
    blocks: list[Block] = [
        "Par is the average with perfect play. Add luck, take off the choices, and you have the total.",
        Grid(("Player", "Par", "Luck", "Choices", "Total"), rows),
    ]
    for player in players:
        blocks += _remarks(player)
    blocks.append(LineChart("Expected final score, round by round", {p["name"]: p["expected"] for p in players}, 0))
    return Review(players, blocks, _short(players))


def _player(name: str, total: int, grades: Grades) -> Json:
    costly = sorted((choice for choice in grades.choices if choice.lost), key=lambda choice: -choice.lost)
    luckiest = max(grades.swings, key=lambda swing: swing.gain, default=None)
    return {
        "name": name,
        "total": total,
        "par": grades.par,
        "luck": total - grades.par + grades.lost,
        "lost": grades.lost,
        "choices": [choice._asdict() for choice in costly],
        "graded": len(grades.choices),
        "unseen_turns": grades.unseen,
        "luckiest": luckiest._asdict() if luckiest else None,
        "expected": grades.expected,
    }


def _sum_in_tenths(player: Json) -> tuple[str, str, str]:
    """Par, luck and choices, rounded so that they still add up to the total."""
    par, lost = round(player["par"], 1), round(player["lost"], 1)
    return f"{par:.1f}", f"{player['total'] - par + lost:+.1f}", f"-{lost:.1f}" if lost else "0.0"


def _short(players: list[Json]) -> list[str]:
    sums = [(player["name"], *_sum_in_tenths(player)) for player in players]
    unseen = "; luck includes unrecorded holds" * any(player["unseen_turns"] for player in players)
    return [f"Par is {sums[0][1]}{unseen}.", *(f"{name}: luck {luck}, choices {lost}." for name, _, luck, lost in sums)]


def _remarks(player: Json) -> list[Block]:
    blocks: list[Block] = [Heading(player["name"])]
    graded, costly = player["graded"], player["choices"]
    if not graded:
        blocks.append("Only scores were kept, so no choice can be graded.")
    elif not costly:
        blocks.append(f"Well played: {count(graded, 'choice')} recorded, and none could be bettered.")
    else:
        blocks.append(
            f"{graded - len(costly)} of {count(graded, 'choice')} could not be bettered. Worth a second look:"
        )
        rows = [(str(c["turn"]), c["dice"], c["played"], c["best"], f"{c['lost']:.1f}") for c in costly[:_COSTLIEST]]
        blocks.append(Grid(("Turn", "Dice", "Played", "Better", "By"), rows, "rlllr"))
    if (luckiest := player["luckiest"]) and luckiest["gain"] > 0:
        blocks.append(f"Luckiest throw: {luckiest['dice']} on turn {luckiest['turn']}, worth {luckiest['gain']:+.1f}.")
    if player["unseen_turns"]:
        turns = count(player["unseen_turns"], "turn")
        blocks.append(f"In {turns} not every choice was recorded, so luck includes what the review could not see.")
    return blocks
