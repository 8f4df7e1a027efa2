"""The computer at Farkle and Pig."""

from scorekeeper.core.contract.computer import ChosenMove, Level
from scorekeeper.core.contract.engine import seat_to_play
from scorekeeper.core.contract.moves import Request
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.farkle.coach import advise
from scorekeeper.games.farkle.engine import FarkleEngine
from scorekeeper.games.farkle.notation import Bank, Keep
from scorekeeper.games.farkle.rule_text import dice_in_words
from scorekeeper.games.farkle.state import FarkleState

# The stake that each weaker level banks at, by the game's number of dice and then by how many are left, from one.
# Both set aside all that scores. Easy banks too soon, and medium is careful with many dice and rash with few.
_BANKS_AT = {
    Level.EASY: {6: (100, 100, 100, 150, 200, 600), 1: (8,)},
    Level.MEDIUM: {6: (350, 350, 350, 400, 500, 2000), 1: (14,)},
}


def choose(rules: RuleSet, state: FarkleState, level: Level, cache: SolverCache) -> ChosenMove:
    engine, hand, seat = FarkleEngine(rules), state.hand, seat_to_play(state)
    scoring = engine.scoring
    if not hand.throws:
        return ChosenMove(Request.ROLL)
    if level is Level.PERFECT:
        advice = advise(rules, state, cache, None)
        return ChosenMove(engine.read(advice.entry, state)[0], f"It plays as a hint would. {advice}")
    if hand.thrown and scoring.dice > 1:
        return ChosenMove(Keep(scoring.keeps(hand.thrown)[0].dice), "It sets aside all that scores.")
    hand = engine.with_most_kept(hand)
    total, usual = state.totals[seat] + hand.stake, _BANKS_AT[level][scoring.dice][hand.dice - 1]
    if not scoring.may_bank(hand.stake, hand.dice, seat in state.opened):
        return ChosenMove(Request.ROLL, f"It threw on, since it could not bank {hand.stake}.")
    if state.is_last_round:
        banks, habit = total > state.high, f"in the last round it banks once it has passed {state.high}"
    elif total >= scoring.target:
        banks, habit = True, "that reaches the target"
    else:
        banks, habit = hand.stake >= usual, f"with {dice_in_words(hand.dice)} to throw it banks from {usual} up"
    did = f"banked {hand.stake}" if banks else f"threw on with {hand.stake} at stake"
    return ChosenMove(Bank() if banks else Request.ROLL, f"It {did}, since {habit}.")
