"""Everyone's chance of winning a game of Farkle or Pig, as it stands."""

from collections.abc import Sequence

from scorekeeper.core.contract.engine import name_to_play, seat_to_play, with_item
from scorekeeper.core.contract.forecast import Forecast, Stake, short_of_certain
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.games.farkle.engine import FarkleEngine
from scorekeeper.games.farkle.notation import Score
from scorekeeper.games.farkle.solver.choices import (
    Choice,
    choices_under,
    gap_to_high,
    later_players,
    plan_instead,
    plan_to_win,
)
from scorekeeper.games.farkle.solver.duel import duel_of
from scorekeeper.games.farkle.solver.limits import is_duel, too_much_to_play_out, too_much_to_solve
from scorekeeper.games.farkle.solver.turn import throws_under
from scorekeeper.games.farkle.state import FarkleState

ASSUMPTION = "everybody plays for the best average until the last round"
_MOST_TO_COME = 4  # in a last round whose chances are exact for everyone; each costs more than the one before

IS_INSTANT = False


def prepare(rules: RuleSet, state: FarkleState, cache: SolverCache) -> None:
    if is_duel(throws := throws_under(rules, cache), state) and not too_much_to_solve(throws, state, cache):
        duel_of(throws, cache).chances()


def forecast(rules: RuleSet, state: FarkleState, cache: SolverCache, games: int | None = None) -> Forecast:
    """`games` is how many are played out, where the chances cannot be exact and less care than usual will do."""

    def by_seat(chances: Sequence[float]) -> tuple[float | None, ...]:
        return tuple(map(dict(zip(state.playing, chances, strict=True)).get, range(len(state.names))))

    if state.seat is None or len(state.playing) == 1:
        totals = [state.totals[seat] for seat in state.playing]
        first = [float(total == max(totals)) for total in totals]
        return Forecast(
            Stake.WIN, state.names, by_seat(first), outright=by_seat([won * (sum(first) == 1) for won in first])
        )
    throws, needs = throws_under(rules, cache), FarkleEngine(rules).needs(state)
    needs_line = f"{name_to_play(state)} {needs}." if state.is_last_round else None
    is_exact = not state.is_last_round or len(later_players(throws, state)) <= _MOST_TO_COME
    plan = plan_to_win(rules, state, cache) if is_exact else None
    if plan and not state.is_last_round:
        win = short_of_certain(choices_under(plan, state.hand)[0].worth)
        return Forecast(Stake.WIN, state.names, by_seat([win, 1 - win]), True, "both play to win")
    best = choices_under(plan or plan_instead(rules, state, cache), state.hand)[0]
    if plan:
        shared, alone = _in_last_round(rules, state, best, cache)
        return Forecast(
            Stake.WIN, state.names, by_seat(shared), True, "everybody plays to win", needs_line, by_seat(alone)
        )
    if why := too_much_to_play_out(throws, state):
        raise InputError(f"The chances cannot be worked out: {why}.")
    from scorekeeper.games.farkle.solver.simulation import GAMES, simulated  # numpy is heavy

    wins, outright = simulated(throws, state, throws.units(best.stake), best.dice_left, games=games or GAMES)
    shared, alone = (list(map(short_of_certain, chances.tolist())) for chances in (wins, outright))
    return Forecast(Stake.WIN, state.names, by_seat(shared), False, ASSUMPTION, needs_line, by_seat(alone))


def _in_last_round(
    rules: RuleSet, state: FarkleState, best: Choice, cache: SolverCache
) -> tuple[list[float], list[float]]:
    """For each of `state.playing`, the chance of first place and of having it alone."""
    from scorekeeper.games.farkle.solver.last_round import outcomes, turn_outcomes  # numpy is heavy

    throws, seat = throws_under(rules, cache), seat_to_play(state)
    later, stake = outcomes(throws, later_players(throws, state), for_each=True), throws.units(best.stake)
    gap = gap_to_high(throws, state, stake)
    (result,) = (
        turn_outcomes(throws, later, gap, throws.floor(seat in state.opened), 1, stake, best.dice_left)
        .clip(0, 1)
        .tolist()
    )
    leaders = [player for player in state.done if state.totals[player] == state.high]
    chances = dict.fromkeys(leaders, (result[0], result[1] * (len(leaders) == 1)))
    waiting = [player for player in state.playing if player not in state.done]
    chances |= zip(waiting, zip(result[2::2], result[3::2], strict=True), strict=True)
    shared, alone = zip(*(chances.get(player, (0.0, 0.0)) for player in state.playing), strict=True)
    return list(shared), list(alone)


def chance_after(rules: RuleSet, state: FarkleState, choice: Choice | None, cache: SolverCache) -> float:
    """The chance of the player to move after this choice, or after a bust, by seeded play. A tie is half a win."""
    from scorekeeper.games.farkle.solver.simulation import simulated  # numpy is heavy

    engine, throws, seat = FarkleEngine(rules), throws_under(rules, cache), seat_to_play(state)
    stake, dice = (throws.units(choice.stake), choice.dice_left) if choice else (0, 0)
    if not choice or choice.banks:
        state = state._replace(hands=with_item(state.hands, seat, state.hand._replace(thrown=(), throws=0)))
        state, _ = engine.apply(state, Score(choice.stake if choice else 0))
        stake, dice = 0, engine.scoring.dice
    if state.seat is None:
        return 1.0  # the game ended on that bank
    shared, alone = simulated(throws, state, stake, dice, must_throw=True)
    return float((shared + alone)[state.playing.index(seat)]) / 2
