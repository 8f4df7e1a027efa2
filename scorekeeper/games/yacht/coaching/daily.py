"""Today's Yacht: what perfect play makes of its dice, and the marks to share."""

from collections import defaultdict
from collections.abc import Sequence

from scorekeeper.core.contract.engine import Draw, Setup, Step, turns_of
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.engine import YachtEngine
from scorekeeper.games.yacht.review.grading import Grades
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.state import YachtState

_SMALL_SLIP = 2.0  # points


def perfect_total(rules: RuleSet, draw: Draw, cache: SolverCache) -> int:
    """Each choice is the best on average; like a person, it cannot see the throws to come."""
    engine, strategy = YachtEngine(rules), Strategy(rules, cache)
    state = engine.start(("",), Setup())
    while state.seat is not None:
        hand = state.hand
        if hand.dice and not hand.holding:
            best = strategy.choices(state.card, hand.dice, hand.throws_left(engine.scoring.rolls))[0]
            state, _ = engine.apply(state, best.move)
        else:
            state, _ = engine.apply(state, engine.roll(state, draw))
    return state.totals[0]


def marks_to_share(rules: RuleSet, steps: Sequence[Step[YachtState]], cache: SolverCache) -> str:
    """No die and no box is named, so friends who have yet to play learn nothing of the throws."""
    turns = turns_of(steps)
    lost: dict[int, float] = defaultdict(float)
    for choice in Grades(YachtEngine(rules), Strategy(rules, cache), turns).choices:
        lost[choice.turn] += choice.lost
    marks = "".join(_mark(lost[turn[0].before.turn]) for turn in turns)
    return f"{marks} (* best, + close, - a slip)"


def _mark(lost: float) -> str:
    if lost > _SMALL_SLIP:
        return "-"
    return "+" if lost else "*"
