"""Hints for five dice."""

from scorekeeper.core.contract.optional_parts import TableCache
from scorekeeper.core.contract.questions import Question
from scorekeeper.core.dice import read_dice, spell
from scorekeeper.core.english import count
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Report
from scorekeeper.games.yacht.questions import read_card, throws_left
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.state import YachtState

_AIM = "for the best average, not against the opponents"
_SHOWN = 5


def hint(rules: RuleSet, question: Question, tables: TableCache) -> Report:
    question.allow(rules, "filled", "rolls-left")
    judge = judge_of(rules)
    card, left = read_card(judge, question.flags.get("filled")), throws_left(judge, question)
    dice = read_dice(" ".join(question.words), DICE) if question.words else ()
    strategy = Strategy(rules, tables)
    if not dice:
        expected = strategy.expected(card)
        return Report({"expected": expected}, [f"Playing {_AIM}, this sheet ends on {expected:.1f} on average."])
    choices = strategy.choices(card, dice, left)
    best = choices[0].expected
    listed = [{**({"box": c.box} if c.box else {"keep": list(c.hold)}), "expected": c.expected} for c in choices]
    rows = [(c.entry, f"{c.expected:.1f}", f"{best - c.expected:.1f}") for c in choices[:_SHOWN]]
    title = f"{spell(dice)} with {count(left, 'throw')} left, playing {_AIM}:"
    grid = Grid(("Choice", "Average final total", "Behind by"), rows)
    return Report({"expected": best, "choices": listed}, [title, grid])


def can_advise(state: YachtState) -> bool:
    return bool(state.hand.dice)


def advise(rules: RuleSet, state: YachtState, tables: TableCache) -> str:
    if not can_advise(state):
        return "There is no choice to make yet; ask again once the dice are thrown."
    strategy, hand = Strategy(rules, tables), state.hand
    best, *others = strategy.choices(state.card, hand.dice, hand.throws_left(strategy.scoring.rolls))[:3]
    behind = "".join(f"; {other.entry} is {best.expected - other.expected:.1f} behind" for other in others)
    return f"Hint, {_AIM}: {best.entry}, for {best.expected:.1f} in the end{behind}."
