"""Each player's chance of winning a five-dice game as it stands, and what the player to move needs."""

from functools import lru_cache
from typing import TYPE_CHECKING

from scorekeeper.core.contract.engine import name_to_play
from scorekeeper.core.contract.forecast import Forecast, Stake
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.english import series
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.rules.boxes import UPPER
from scorekeeper.games.yacht.rules.scoring import Scoring, scoring_of
from scorekeeper.games.yacht.solver.perfect_games import PerfectGames
from scorekeeper.games.yacht.solver.position import AIM_BOXES, Position, possible_totals
from scorekeeper.games.yacht.state import YachtState

if TYPE_CHECKING:
    from scorekeeper.games.yacht.solver.prospects import Prospects

_LAST_ROUNDS = 4

IS_INSTANT = False


def prepare(rules: RuleSet, state: YachtState, cache: SolverCache) -> None:
    PerfectGames(rules, cache)  # this makes the table of averages too


@lru_cache(maxsize=1)
def prospects_of(rules: RuleSet, cache: SolverCache) -> "Prospects":
    """Kept from one entry to the next, since only one player's position changes."""
    from scorekeeper.games.yacht.solver.prospects import Prospects  # numpy is heavy

    return Prospects(rules, cache)


def forecast(rules: RuleSet, state: YachtState, cache: SolverCache) -> Forecast:
    scoring = scoring_of(rules)
    chances = chances_in(prospects_of(rules, cache), state.names, positions_in(scoring, state))
    return chances._replace(assumption=None) if state.seat is None else chances._replace(needs=_needs(scoring, state))


def chances_in(prospects: "Prospects", names: tuple[str, ...], positions: dict[int, Position]) -> Forecast:
    """`positions` are by seat, as `positions_in` gives them."""
    win, outright, exact, last_player = prospects.chances(list(positions.values()))
    assumption = "everybody plays for the best average"
    if last_player is not None:
        assumption = f"{names[list(positions)[last_player]]} plays to win"

    def by_seat(chances: list[float]) -> tuple[float | None, ...]:
        return tuple(map(dict(zip(positions, chances, strict=True)).get, range(len(names))))

    return Forecast(Stake.WIN, names, by_seat(win), exact, assumption, outright=by_seat(outright))


def positions_in(scoring: Scoring, state: YachtState) -> dict[int, Position]:
    """The positions by seat, for everyone who has not left."""
    positions = {}
    for seat, card in enumerate(state.cards):
        if seat not in state.left:
            hand = state.hand if seat == state.seat else state.parked[seat]
            dice = hand.held if hand.throw_due else hand.dice
            positions[seat] = Position(card, dice, hand.throws_left(scoring.rolls))
    return positions


def opponents_to_beat(scoring: Scoring, state: YachtState, seat: int) -> list[Position]:
    """Whom a player should be playing against by now. Until the last rounds it is nobody: the average will do."""
    opponents = [position for other, position in positions_in(scoring, state).items() if other != seat]
    others_play_on = any(scoring.empty(opponent.card) for opponent in opponents)
    from_boxes = _LAST_ROUNDS if others_play_on else AIM_BOXES
    return opponents if len(scoring.empty(state.cards[seat])) <= from_boxes else []


def _needs(scoring: Scoring, state: YachtState) -> str | None:
    """What a player on their last turn needs; or that the result is settled, whenever it is."""
    positions, seat = positions_in(scoring, state), state.seat
    if seat is None or len(positions) < 2:
        return None
    possible = {player: possible_totals(scoring, position) for player, position in positions.items()}
    floor = max(totals[0] for totals in possible.values())
    contenders = [player for player, totals in possible.items() if totals[-1] >= floor]
    if len(contenders) == 1:
        return f"The result is settled: {state.names[contenders[0]]} wins."
    if all(len(possible[player]) == 1 for player in contenders):
        return f"The result is settled: {series(state.names[player] for player in contenders)} share the win."
    if len(scoring.empty(state.card)) > 1:
        return None
    others = [player for player in positions if player != seat]
    if seat not in contenders:
        return f"{state.names[seat]} cannot catch {state.names[max(others, key=lambda other: possible[other][0])]}."
    to_come = [state.names[other] for other in others if other in contenders and scoring.empty(state.cards[other])]
    gap = max(state.totals[other] for other in others) - state.totals[seat]
    return _last_turn(scoring, state, possible[seat][-1] - state.totals[seat], gap, to_come)


def _last_turn(scoring: Scoring, state: YachtState, most: int, gap: int, to_come: list[str]) -> str:
    """`most` is the most that the turn can add, and `gap` is how far the player is behind the best of the others."""
    name = name_to_play(state)
    tie, win = ("draw level", "lead") if to_come else ("tie", "win")
    if gap < 0:
        return f"{name} leads by {-gap}, and can still be caught."
    if gap == 0:
        needs = f"{name} is level, and needs 1 to {win}"
    elif gap == most:
        needs = f"{name} needs {gap} to {tie}, and can do no better"
    else:
        needs = f"{name} needs {gap} to {tie} and {gap + 1} to {win}"
    if to_come:
        needs += f", with {series(to_come) if len(to_come) < 3 else f'{len(to_come)} others'} still to play"
    card, (box,) = state.card, scoring.empty(state.card)
    short = scoring.bonus_at - card.upper
    if gap and scoring.bonus and box in UPPER and 0 < short <= max(scoring.plain_points[box]):
        return f"{needs}; {short} or more in {scoring.labels[box]} adds the bonus of {scoring.bonus}."
    return f"{needs}."
