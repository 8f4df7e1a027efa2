"""A column of a paper score sheet, which has every box and no order of play."""

from collections.abc import Collection, Mapping

from scorekeeper.core.contract.score_sheets import CheckedColumn
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.moves import EXTRA, FINAL
from scorekeeper.games.yacht.questions import faults_of
from scorekeeper.games.yacht.rules.boxes import ALL, YACHT, box_named
from scorekeeper.games.yacht.rules.possible import playable_order
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.scoring import Card, Pay, scoring_of
from scorekeeper.games.yacht.rules.variants import RULE_SETS, boxes_of, label_of

__all__ = ["BOXES", "box_named", "boxes_of", "column", "rules_for", "total_only"]
BOXES = ALL


def rules_for(labels: Mapping[str, str], scores: Collection[tuple[str, int]]) -> RuleSet | None:
    """The boxes come first, then the scores in them; what the five-alike box is called breaks a tie."""

    def misfit(rules: RuleSet) -> tuple[int, int, bool]:
        scoring = scoring_of(rules)
        wrong = sum(
            not (scoring.extra if box == EXTRA else points in scoring.plain_points[box])
            for box, points in scores
            if points
        )
        return len(scoring.boxes), wrong, label_of(rules, YACHT).lower() not in labels.get(YACHT, "").lower()

    # One box short still settles it, so that a misspelt label is named as that.
    fitting = (r for r in RULE_SETS if set(labels) <= set(boxes_of(r)) and len(boxes_of(r)) - len(labels) <= 1)
    ranked = sorted(fitting, key=misfit)
    if not ranked or (len(ranked) > 1 and misfit(ranked[0]) == misfit(ranked[1])):
        return None
    return ranked[0]


def total_only(total: int) -> str:
    return f"{FINAL}={total}"


def column(rules: RuleSet, boxes: Mapping[str, int], extra: int) -> CheckedColumn:
    judge = judge_of(rules)
    scoring, card = judge.scoring, Card(boxes, extra)
    turns = playable_order(scoring, card)
    entries = [_entry(box, pay) for box, pay in (turns or {}).items()]
    faults = faults_of(judge, card) if turns is None else {}
    sums = {
        "upper": card.upper,
        "bonus": scoring.bonus_of(card),
        "lower": sum(boxes.values()) - card.upper,
        EXTRA: extra,
        "total": scoring.total(card),
    }
    return CheckedColumn(entries, sums, faults)


def _entry(box: str, pay: Pay) -> str:
    return f"{box}={pay.points} {EXTRA}={pay.extra}" if pay.extra else f"{box}={pay.points}"
