"""Hints for five dice: for the best average, for a target, or to win."""

from typing import TYPE_CHECKING

from scorekeeper.core.contract.engine import seat_to_play
from scorekeeper.core.contract.forecast import WinChance, percent
from scorekeeper.core.contract.optional_parts import Advice, SolverCache
from scorekeeper.core.contract.questions import Question
from scorekeeper.core.dice import read_dice, spaced
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json, Report
from scorekeeper.games.yacht.coaching.forecaster import opponents_to_beat, prospects_of
from scorekeeper.games.yacht.moves import Keep, Write
from scorekeeper.games.yacht.questions import read_card, throws_left
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.scoring import Scoring
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.solver.position import AIM_BOXES, Position, possible_totals
from scorekeeper.games.yacht.solver.strategy import AimedChoice, Choice, Strategy
from scorekeeper.games.yacht.state import YachtState

if TYPE_CHECKING:
    from scorekeeper.games.yacht.solver.goals import Goal

_FOR_AVERAGE = "for the best average, not against the opponents"
_SHOWN = 5
_HIGHEST_NEED = 100_000  # five times what the most lavish house rules can pay


def words_for(move: Keep | Write, scoring: Scoring) -> str:
    """A choice as people read it. A box has the label on this rule set's card, which can be typed too."""
    return scoring.labels[move.box] if isinstance(move, Write) else str(move)


def hint(rules: RuleSet, question: Question, cache: SolverCache) -> Report:
    judge = judge_of(rules)
    card, left = read_card(judge, question.flags.get("filled")), throws_left(judge, question)
    if question.words:
        position = Position(card, read_dice(" ".join(question.words), DICE), left)
    else:
        position = Position.between_turns(judge.scoring, card)
    need = question.number("need")
    if need is None:
        return _for_average(Strategy(rules, cache, card), position)
    if not 0 <= need <= _HIGHEST_NEED:
        raise InputError(f"--need takes a final total from 0 to {_HIGHEST_NEED:,}, not {shown(str(need))}.")
    return _for_target(judge.scoring, position, need, cache)


def _for_average(strategy: Strategy, position: Position) -> Report:
    if not position.choosing:
        expected = strategy.expected(position.card)
        words = f"Playing {_FOR_AVERAGE}, this sheet ends on {expected:.1f} on average."
        return Report({"expected": expected}, [words])
    choices = strategy.choices(*position)
    best = choices[0].expected
    rows = [
        (words_for(move, strategy.scoring), f"{expected:.1f}", f"{best - expected:z.1f}")
        for expected, move in choices[:_SHOWN]
    ]
    grid = Grid(("Choice", "Average total", "Behind by"), rows)
    data = {"expected": best, "choices": [_as_json(choice) for choice in choices]}
    return Report(data, [_title(position, _FOR_AVERAGE), grid])


def _for_target(scoring: Scoring, position: Position, need: int, cache: SolverCache) -> Report:
    empty = len(scoring.empty(position.card))
    if empty > AIM_BOXES and _settled(scoring, position, need) is None:
        raise InputError(
            f"It is too early to play for a total: that takes {AIM_BOXES} empty boxes or fewer, and this sheet has "
            f"{empty}. Leave out --need to play for the best average."
        )
    if not position.choosing:
        chance = _chance_of(scoring, position, need)
        words = f"Playing for it, the chance of ending on {need} or more is {percent(chance, 2)}."
        return Report({"chance": chance}, [words])
    aimed = _choices_for(Strategy(scoring.rules, cache, position.card), position, need)
    rows = [
        (words_for(choice.move, scoring), percent(chance, 2), f"{choice.expected:.1f}")
        for choice, chance in aimed[:_SHOWN]
    ]
    grid = Grid(("Choice", "Chance", "Average total"), rows)
    data = {"chance": aimed[0].chance, "choices": [_as_json(choice) | {"chance": chance} for choice, chance in aimed]}
    return Report(data, [_title(position, f"to end on {need} or more"), grid])


def _settled(scoring: Scoring, position: Position, need: int) -> float | None:
    """The chance of a total that is already reached, or is out of reach."""
    possible = possible_totals(scoring, position)
    return None if possible[0] < need <= possible[-1] else float(need <= possible[0])


def _chance_of(scoring: Scoring, position: Position, need: int) -> float:
    if (settled := _settled(scoring, position, need)) is not None:
        return settled
    from scorekeeper.games.yacht.solver.goals import Target  # numpy is heavy

    return Target.on_card(scoring, position.card, need).chance(position)


def _choices_for(strategy: Strategy, position: Position, need: int) -> list[AimedChoice]:
    if (settled := _settled(strategy.scoring, position, need)) is not None:
        return [AimedChoice(choice, settled) for choice in strategy.choices(*position)]
    from scorekeeper.games.yacht.solver.goals import Target  # numpy is heavy

    return Target.on_card(strategy.scoring, position.card, need).choices(position, strategy)


def _title(position: Position, aim: str) -> str:
    return f"{spaced(position.dice)} with {count(position.throws_left, 'throw')} left, playing {aim}:"


def _as_json(choice: Choice) -> Json:
    if isinstance(choice.move, Write):
        return {"box": choice.move.box, "expected": choice.expected}
    return {"keep": list(choice.move.held), "expected": choice.expected}


def can_advise(state: YachtState) -> bool:
    return bool(state.hand.dice)


def advise(rules: RuleSet, state: YachtState, cache: SolverCache, best: int | None) -> Advice:
    if not can_advise(state):
        return Advice("There is no choice to make yet; ask again once the dice are thrown.")
    strategy = Strategy(rules, cache, state.card)
    scoring = strategy.scoring
    position = Position(state.card, state.hand.dice, state.hand.throws_left(scoring.rolls))
    choices = strategy.choices(*position)
    if opponents := opponents_to_beat(scoring, state, seat_to_play(state)):
        goal = prospects_of(rules, cache).to_win(state.card, opponents)
        return _to_win(goal, position, strategy, choices[0].move)
    first, *others = choices[:3]
    alone = len(state.names) - len(state.left) == 1
    aim = "for the best average" if alone else _FOR_AVERAGE
    advice = f"Hint, {aim}: {words_for(first.move, scoring)}, for {first.expected:.1f} in the end"
    for other in others:
        advice += f"; {words_for(other.move, scoring)} is {first.expected - other.expected:z.1f} behind"
    if alone and best is not None and len(scoring.empty(state.card)) <= AIM_BOXES:
        aimed = _choices_for(strategy, position, best + 1)
        if aimed[0].chance > 0 and aimed[-1].chance < 1:
            choice, chance = aimed[0]
            advice += f". To beat your best of {best}: {words_for(choice.move, scoring)} ({percent(chance)})"
    return Advice(f"{advice}.").to_enter(str(first.move))


def _to_win(goal: "Goal", position: Position, strategy: Strategy, for_average: Keep | Write) -> Advice:
    chances = {choice.move: chance for choice, chance in goal.choices(position, strategy)}
    outright, best = goal.outright_chances(position), next(iter(chances))

    def with_chances(move: Keep | Write) -> str:
        return f"{words_for(move, strategy.scoring)} ({WinChance(chances[move], outright[move])})"

    advice = f"Hint, to win against the others' likely totals: {with_chances(best)}"
    if best == for_average:
        return Advice(f"{advice}, which is also best for the average.").to_enter(str(best))
    return Advice(f"{advice}. The best average differs: {with_chances(for_average)}.").to_enter(str(best))
