"""How much the solver takes on. Each function judges the size first, and says why it is too much if it is."""

from functools import lru_cache
from math import inf

from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.games.farkle.scoring import BUSTS_THAT_COST
from scorekeeper.games.farkle.solver.duel import duel_of
from scorekeeper.games.farkle.solver.turn import Throws, TurnPlan, average_plan
from scorekeeper.games.farkle.state import FarkleState

_POSITIONS = 20_000_000  # in a game of two; farkle has 5 million
_TO_COME = 20  # in the last round, after the player to move
_ROUNDS = 200  # that a game still has to go, on average
_TURNS = 5_000  # in one game played out for each choice of a hint
_TOO_LONG = f"under these rules, the game would go on for more than {_ROUNDS} rounds"


def is_duel(throws: Throws, state: FarkleState) -> bool:
    """Whether the table for two players serves. A penalty for three farkles would make it far larger."""
    return len(state.playing) == 2 and not (state.is_last_round or throws.scoring.penalty)


def too_much_to_solve(throws: Throws, state: FarkleState, cache: SolverCache) -> str | None:
    """Why a game of two, or a last round, is too large to solve, if it is."""
    if state.is_last_round and len(set(state.playing[1:]) - state.done) > _TO_COME:
        return f"more than {_TO_COME} players are still to come"
    if not is_duel(throws, state) or (duel := duel_of(throws, cache)).is_solved:
        return None
    if duel.positions > _POSITIONS:
        return (
            f"under these rules, a game of two has {duel.positions / 1e6:.1f} million positions, "
            f"and the limit is {_POSITIONS / 1e6:.0f} million"
        )
    return _TOO_LONG if _rounds_to_gain(throws, throws.scoring.target, has_opened=False) > _ROUNDS else None


def too_much_to_play_out(throws: Throws, state: FarkleState, choices: int = 1) -> str | None:
    needs = {(throws.scoring.target - state.totals[seat], seat in state.opened) for seat in state.playing}
    rounds = 1 if state.is_last_round else min(_rounds_to_gain(throws, *need) for need in needs)
    if rounds > _ROUNDS:
        return _TOO_LONG
    if choices > 1 and choices * rounds * len(state.playing) > _TURNS:
        return f"playing out each of {choices} choices would take more than {_TURNS:,} turns"
    return None


def _rounds_to_gain(throws: Throws, points: int, has_opened: bool) -> float:
    """Roughly, with play for the best average. It is infinite if penalties cost more than turns bring."""
    gain = _average_gain(throws, True) - _average_penalty(throws)
    to_open = 0 if has_opened else throws.scoring.least_bank(False) / _average_gain(throws, False)
    return to_open + points / gain if gain > 0 else inf


@lru_cache(maxsize=8)
def _average_gain(throws: Throws, has_opened: bool) -> float:
    return average_plan(throws, throws.floor(has_opened)).worth_of_throwing(0, throws.scoring.dice)


@lru_cache(maxsize=4)
def _average_penalty(throws: Throws) -> float:
    if not throws.scoring.penalty:
        return 0.0
    # If a bust cost one point, the average would fall by the chance of a bust.
    plan = average_plan(throws, throws.floor(True))
    fined = TurnPlan(throws, plan.bank, -1, plan.floor, throws.sure_bank)
    bust = _average_gain(throws, True) - fined.worth_of_throwing(0, throws.scoring.dice)
    return throws.scoring.penalty * bust**BUSTS_THAT_COST / sum(bust**run for run in range(BUSTS_THAT_COST))
