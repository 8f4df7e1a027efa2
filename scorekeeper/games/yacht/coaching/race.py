"""The players of a five-dice game as rivals: where each stands, and in words what the player to move needs."""

from scorekeeper.core.contract.engine import name_to_play
from scorekeeper.core.english import series
from scorekeeper.games.yacht.rules.boxes import UPPER
from scorekeeper.games.yacht.rules.scoring import Scoring
from scorekeeper.games.yacht.solver.position import AIM_BOXES, Position, possible_totals
from scorekeeper.games.yacht.state import YachtState

_LAST_ROUNDS = 4


def positions_in(scoring: Scoring, state: YachtState) -> dict[int, Position]:
    """By seat, for everyone who has not left."""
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


def what_is_needed(scoring: Scoring, state: YachtState) -> str | None:
    """For a player on their last turn; or that the result is settled, whenever it is."""
    positions, seat = positions_in(scoring, state), state.seat
    if seat is None or len(positions) < 2:
        return None
    possible = {own: possible_totals(scoring, position) for own, position in positions.items()}
    floor = max(totals[0] for totals in possible.values())
    contenders = [own for own, totals in possible.items() if totals[-1] >= floor]
    if len(contenders) == 1:
        return f"The result is settled: {state.names[contenders[0]]} wins."
    if all(len(possible[own]) == 1 for own in contenders):
        return f"The result is settled: {series(state.names[own] for own in contenders)} share the win."
    if len(scoring.empty(state.card)) > 1:
        return None
    others = [own for own in positions if own != seat]
    if seat not in contenders:
        return f"{state.names[seat]} cannot catch {state.names[max(others, key=lambda own: possible[own][0])]}."
    last_word = not any(scoring.empty(state.cards[own]) for own in others if own in contenders)
    gap = max(state.totals[own] for own in others) - state.totals[seat]
    return _last_turn(scoring, state, possible[seat][-1] - state.totals[seat], gap, last_word)


def _last_turn(scoring: Scoring, state: YachtState, most: int, gap: int, last_word: bool) -> str:
    """`most` is the most that the turn can add, and `gap` how far behind the best of the others the player is."""
    name = name_to_play(state)
    tie, win = ("tie", "win") if last_word else ("draw level", "lead")
    if gap < 0:
        return f"{name} leads by {-gap}, and can still be caught."
    if gap == 0:
        return f"{name} is level, and needs 1 to {win}."
    if gap == most:
        needs = f"{name} needs {gap} to {tie}, and can do no better"
    else:
        needs = f"{name} needs {gap} to {tie} and {gap + 1} to {win}"
    card, (box,) = state.card, scoring.empty(state.card)
    short = scoring.bonus_at - card.upper
    if scoring.bonus and box in UPPER and 0 < short <= max(scoring.plain_points[box]):
        return f"{needs}; {short} or more in {scoring.labels[box]} adds the bonus of {scoring.bonus}."
    return f"{needs}."
