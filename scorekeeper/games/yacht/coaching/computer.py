"""The computer at the five-dice games."""

from scorekeeper.core.contract.computer import ChosenMove, Level
from scorekeeper.core.contract.moves import Request
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.coaching.coach import advise, words_for
from scorekeeper.games.yacht.moves import Keep, parse_move
from scorekeeper.games.yacht.rules.boxes import BIG, CHANCE, SMALL, UPPER, YACHT
from scorekeeper.games.yacht.rules.scoring import Card, Scoring, scoring_of
from scorekeeper.games.yacht.solver.strategy import Policy
from scorekeeper.games.yacht.state import YachtState

_USUAL_SHARE = 0.35  # of a lower box's best score, which a practised player expects to make in it later


class _RuleOfThumb(Policy):
    """Looks no further than this turn. An empty box is worth a fixed sum, whatever else is on the card."""

    def __init__(self, scoring: Scoring, level: Level) -> None:
        self.scoring = scoring
        self._empty_worth = {box: self._worth_of_empty(box, level) for box in scoring.boxes}

    def _worth_of_empty(self, box: str, level: Level) -> float:
        most = max(self.scoring.plain_points[box])
        if level is Level.EASY:  # takes what pays most now, and crosses out the box that could pay least
            return most / 1000
        return most * (0.7 if box == CHANCE else 0.4 if box in UPPER else _USUAL_SHARE)

    def expected(self, card: Card) -> float:
        return self.scoring.total(card) + sum(self._empty_worth[box] for box in self.scoring.empty(card))


def _has_three_to_write(scoring: Scoring, state: YachtState) -> bool:
    dice = state.hand.dice
    return any(dice.count(face) == 3 and UPPER[face - 1] in scoring.empty(state.card) for face in dice)


def _most_alike(scoring: Scoring, state: YachtState) -> Keep | None:
    """The hold of a child who chases five alike. None if no box could use that, or the dice make a straight."""
    dice, empty = state.hand.dice, scoring.empty(state.card)
    offers = scoring.offers(dice, state.card)
    faces = [face for face in dice if UPPER[face - 1] in empty or YACHT in empty]
    if not faces or any((pay := offers.get(box)) and pay.points for box in (SMALL, BIG)):
        return None
    face = max(faces, key=lambda face: (dice.count(face), face))
    return Keep((face,) * dice.count(face)) if dice.count(face) < len(dice) else None


def choose(rules: RuleSet, state: YachtState, level: Level, cache: SolverCache) -> ChosenMove:
    hand, scoring = state.hand, scoring_of(rules)
    if not hand.dice or hand.throw_due:
        return ChosenMove(Request.ROLL)
    if level is Level.PERFECT:
        advice = advise(rules, state, cache, None)
        return ChosenMove(parse_move(advice.entry), f"It plays as a hint would. {advice}")
    is_content = level is Level.EASY and hand.throws > 1 and _has_three_to_write(scoring, state)
    throws_left = 0 if is_content else hand.throws_left(scoring.rolls)  # easy stops too soon, at three alike
    move = _RuleOfThumb(scoring, level).choices(state.card, hand.dice, throws_left)[0].move
    if level is Level.EASY and isinstance(move, Keep) and (alike := _most_alike(scoring, state)):
        return ChosenMove(alike, f"It chose {alike}, since it always goes for more of the face that it has most of.")
    aim = "the most points in this turn" if level is Level.EASY else "more in a box than it usually makes there"
    return ChosenMove(move, f"It chose {words_for(move, scoring)}, since it looks only for {aim}.")
