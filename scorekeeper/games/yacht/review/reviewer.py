"""A finished five-dice game, reviewed: was it me or the dice?"""

from collections.abc import Sequence
from functools import partial

from scorekeeper.core.contract.engine import Step, turns_of
from scorekeeper.core.contract.optional_parts import TableCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.engine import YachtEngine
from scorekeeper.games.yacht.moves import Throw, Write
from scorekeeper.games.yacht.review.grading import Grades
from scorekeeper.games.yacht.review.report import PlayerReview, YachtReview
from scorekeeper.games.yacht.review.winning import Contest
from scorekeeper.games.yacht.solver.perfect_games import PerfectGames
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.state import YachtState


def graded(steps: Sequence[Step[YachtState]]) -> bool:
    return any(isinstance(step.move, Throw | Write) and step.move.dice for step in steps)


def review(rules: RuleSet, steps: Sequence[Step[YachtState]], tables: TableCache) -> YachtReview:
    engine, strategy, end = YachtEngine(rules), Strategy(rules, tables), steps[-1].after
    contest, players = Contest(strategy, steps, tables), {}
    turns = turns_of(steps)
    for seat, name in enumerate(end.names):
        if seat not in end.left:
            grades = Grades(engine, strategy, [turn for turn in turns if turn[0].seat == seat])
            players[seat] = PlayerReview(name, end.totals[seat], grades, contest)
    return YachtReview(end, players, contest, partial(PerfectGames, rules, tables))
