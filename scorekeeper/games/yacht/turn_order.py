"""Whose turn it is with five dice."""

from scorekeeper.core.contract.engine import seat_to_play, with_item
from scorekeeper.games.yacht.rules.scoring import Scoring
from scorekeeper.games.yacht.state import Hand, YachtState


def has_turns(scoring: Scoring, state: YachtState, seat: int) -> bool:
    card = state.cards[seat]
    return seat not in state.left and card.final is None and len(card.boxes) < len(scoring.boxes)


def to_next_player(scoring: Scoring, state: YachtState) -> YachtState:
    """Whoever has the fewest boxes filled, in seat order from the starter."""
    seats = (*range(state.starter, len(state.names)), *range(state.starter))
    playing = [seat for seat in seats if has_turns(scoring, state, seat)]
    return with_dice_at(state, min(playing, key=lambda seat: len(state.cards[seat].boxes), default=None))


def with_dice_at(state: YachtState, seat: int | None) -> YachtState:
    """A turn that is cut short keeps its dice until it is taken up again, so nobody gains or loses a throw."""
    parked = with_item(state.parked, seat_to_play(state), state.hand)
    if seat is None:
        return state._replace(seat=None, hand=Hand(), parked=parked)
    return state._replace(seat=seat, hand=parked[seat], parked=with_item(parked, seat, Hand()))
