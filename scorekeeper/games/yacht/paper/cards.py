"""A column of a paper score sheet, which has every box and no order of play."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from scorekeeper.core.contract.engine import State
from scorekeeper.core.contract.moves import GameMove, Move
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.moves import EXTRA, Final, Write
from scorekeeper.games.yacht.paper.lines import (
    ANSWERS,
    BONUS,
    EXTRA_POINTS,
    FURTHER_COUNT,
    LOWER_SECTION,
    LOWER_SUM,
    UPPER_SECTION,
    UPPER_SUM,
    CardLine,
    LineRole,
)
from scorekeeper.games.yacht.questions import faults_of
from scorekeeper.games.yacht.rules.boxes import UPPER, YACHT
from scorekeeper.games.yacht.rules.possible import playable_order
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of
from scorekeeper.games.yacht.rules.variants import RULE_SETS, VARIANTS, label_of
from scorekeeper.games.yacht.state import YachtState

_TICKS = "✓✔☑✅√🗸vx×✗✘/|il*•"
_BETWEEN_TICKS = r"[\s,☐\ufe0f]"


class RightSum(NamedTuple):
    words: str  # such as "upper boxes make"
    values: tuple[int, ...]  # the usual one first, where cards differ on what the sum holds


class SectionTotals(NamedTuple):
    """The totals that the sections' sums allow."""

    plain: tuple[int, ...]  # the usual one first
    with_award: Collection[int]  # if there was an award that the card has no line for


class CheckedColumn(NamedTuple):
    moves: Sequence[GameMove]  # a turn each, in an order that could have been played
    total: int
    sums: Mapping[str, RightSum]  # by the name of a sum or section
    faults: Mapping[str, str]  # by box
    award_fault: str | None


def is_five_dice(rules: RuleSet) -> bool:
    return rules.base in VARIANTS


def boxes_of(rules: RuleSet) -> tuple[str, ...]:
    return scoring_of(rules).boxes


def rules_for(labels: Mapping[str, str], scores: Collection[tuple[CardLine, int]]) -> RuleSet | None:
    """The one built-in rule set that fits: by the boxes, then their scores, then what the five-alike box is called."""
    five_alike = labels.get(YACHT, "")

    def misfit(rules: RuleSet) -> tuple[int, int, bool]:
        wrong = sum(not _may_hold(rules, line, points) for line, points in scores if points)
        names = (label_of(rules, YACHT).lower(), *VARIANTS[rules.name].other_names)
        return len(boxes_of(rules)), wrong, not any(name in label_key(five_alike) for name in names)

    # One box short still settles it, so that a misspelt label is named as that.
    fitting = (r for r in RULE_SETS if set(labels) <= set(boxes_of(r)) and len(boxes_of(r)) - len(labels) <= 1)
    ranked = sorted(fitting, key=misfit)
    if not ranked or (len(ranked) > 1 and misfit(ranked[0]) == misfit(ranked[1])):
        return None
    return ranked[0]


def _may_hold(rules: RuleSet, line: CardLine, points: int) -> bool:
    scoring = scoring_of(rules)
    if line.role is LineRole.BOX:
        return points in scoring.plain_points[line.name]
    return line.name != EXTRA_POINTS or scoring.extra > 0


def award_readings(
    rules: RuleSet, boxes: Mapping[str, int], line: CardLine, text: str, number: int | None
) -> list[int]:
    """The points that a cell for further five alike may mean, likeliest first. It holds points, a count or ticks."""
    scoring = scoring_of(rules)
    each = scoring.extra if boxes.get(YACHT) else 0
    marks = re.sub(_BETWEEN_TICKS, "", text.lower())
    if not marks.strip(_TICKS):
        ticked = len(marks) * each
        return [ticked] if number is None else [number, ticked]  # a lone x may also cross the cell out
    if number is None:
        number = _award_number(marks)
    if number is None:
        return []
    if number >= len(scoring.boxes):
        return [number]
    if line.name == FURTHER_COUNT:
        return [number * each]
    is_points = not each or number % each == 0
    return [number] if is_points else [number * each]


def _award_number(text: str) -> int | None:
    """Such as "2x", "100+100" or "yes"."""
    if match := re.fullmatch("[x×]?([0-9])[x×]?", text):
        return int(match[1])
    if re.fullmatch(r"[0-9]{2,3}(\+[0-9]{2,3}){1,12}", text):
        return sum(map(int, text.split("+")))
    return ANSWERS.get(label_key(text))


def award_within(rules: RuleSet, box: str, points: int) -> tuple[CardLine, int] | None:
    """The award that was added into a box's score, if that is what makes it too high."""
    scoring = scoring_of(rules)
    award = points - max(scoring.plain_points[YACHT]) if box == YACHT else 0
    if scoring.extra and award > 0 and award % scoring.extra == 0:
        return CardLine(EXTRA_POINTS, LineRole.AWARD), award
    return None


def totals_from_sums(rules: RuleSet, sums: Mapping[CardLine, int]) -> SectionTotals | None:
    """The totals of a card with no boxes, if both sections have a sum. That may have its bonus in it, or not."""
    scoring, given = scoring_of(rules), {line.name: points for line, points in sums.items()}
    upper, lower = given.get(UPPER_SUM, given.get(UPPER_SECTION)), given.get(LOWER_SUM, given.get(LOWER_SECTION))
    if not upper or not lower:
        return None
    if given.get(BONUS) in (0, 1):  # these may only say whether it was earned, as an x does
        del given[BONUS]
    bonus = given.get(BONUS, scoring.bonus if upper >= scoring.bonus_at else 0)
    totals = [upper + bonus + lower]
    if BONUS not in given or upper - bonus >= scoring.bonus_at:
        totals.append(upper + lower)
    award = given.get(EXTRA_POINTS, given.get(FURTHER_COUNT))
    if award is None:
        awards = [count * scoring.extra for count in range(1, len(scoring.boxes))]
        return SectionTotals(tuple(totals), {total + points for total in totals for points in awards})
    points = award * scoring.extra if award < len(scoring.boxes) else award
    return SectionTotals((*(total + points for total in totals), *totals), ())


def section_of(box: str) -> str:
    return UPPER_SECTION if box in UPPER else LOWER_SECTION


def column(rules: RuleSet, boxes: Mapping[str, int], award: int) -> CheckedColumn:
    judge = judge_of(rules)
    scoring, card = judge.scoring, Card(boxes, award)
    turns = playable_order(scoring, card)
    moves = [Write(box, points=pay.points, extra=pay.extra) for box, pay in (turns or {}).items()]
    faults = faults_of(judge, card) if turns is None else {}
    award_fault = faults.pop(EXTRA, None)
    bonus, lower_boxes = scoring.bonus_of(card), sum(boxes.values()) - card.upper
    # Sheets differ on whether a section's sum has its bonus in it.
    upper = RightSum("upper boxes make", (card.upper, card.upper + bonus))
    lower = RightSum("lower boxes make", (lower_boxes, lower_boxes + award))
    sums = {
        UPPER_SECTION: upper,
        UPPER_SUM: upper,
        BONUS: RightSum("bonus is", (bonus,)),
        LOWER_SECTION: lower,
        LOWER_SUM: lower,
    }
    return CheckedColumn(moves, scoring.total(card), sums, faults, award_fault)


def is_bare_score(move: Move) -> bool:
    """Whether the move is one that a card gives: a score, with no dice."""
    return isinstance(move, Final) or (isinstance(move, Write) and move.points is not None and not move.dice)


def exported_scores(rules: RuleSet, state: State, seat: int) -> Mapping[str, int]:
    """One player's filled boxes, bonus and extra. Other games have none."""
    if not isinstance(state, YachtState):
        return {}
    card = state.cards[seat]
    if not card.boxes and state.totals[seat]:  # only the total is known, so the bonus is not
        return {}
    return {**card.boxes, BONUS: scoring_of(rules).bonus_of(card), EXTRA_POINTS: card.extra}
