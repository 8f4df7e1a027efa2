"""What perfect play makes of a game's virtual dice."""

from collections.abc import Callable
from functools import partial

from scorekeeper.core.contract.engine import Setup
from scorekeeper.core.contract.parts import TableCache
from scorekeeper.core.dice import Dice
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.engine import YachtEngine
from scorekeeper.games.yacht.solver.strategy import Strategy


def perfect_total(rules: RuleSet, draw: Callable[[int, int, int], Dice], tables: TableCache) -> int:
    """Each choice is the best on average; like a person, it cannot see the throws to come."""
    engine, strategy = YachtEngine(rules), Strategy(rules, tables)
    state = engine.start(("",), Setup())
    while state.seat is not None:
        hand = state.hand
        if hand.dice and not hand.holding:
            entry = strategy.choices(state.card, hand.dice, hand.throws_left(engine.scoring.rolls))[0].entry
        else:
            entry = engine.roll(state, partial(draw, state.turn))
        state, _ = engine.apply(state, entry)
    return state.totals[0]
