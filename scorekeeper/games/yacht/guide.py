"""Five dice on the page: worked examples, a blank sheet, and a player's highlights."""

from collections.abc import Mapping

from scorekeeper.core.dice import read_dice
from scorekeeper.core.english import count
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid
from scorekeeper.games.yacht.rules.boxes import BIG, FOUR_KIND, FULL_HOUSE, SMALL, THREE_KIND, TWO_PAIRS, YACHT
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of
from scorekeeper.games.yacht.rules.variants import label_of
from scorekeeper.games.yacht.sheet_rows import sheet_rows

_EXAMPLES = (
    ("33356", "threes"),
    ("44441", TWO_PAIRS),
    ("33345", THREE_KIND),
    ("44444", FOUR_KIND),
    ("66666", FULL_HOUSE),
    ("23453", SMALL),
    ("12345", BIG),
)


def examples(rules: RuleSet) -> list[Block]:
    judge = judge_of(rules)
    scoring = judge.scoring
    cases = [(faces, box, Card({})) for faces, box in _EXAMPLES if box in scoring.boxes]
    if {YACHT, BIG, "twos"} <= set(scoring.boxes):
        cases.append(("22222", BIG, Card({"twos": 6, YACHT: scoring.fixed[YACHT]})))
    rows = []
    for faces, box, card in cases:
        filled = f"With twos and {label_of(rules, YACHT)} scored, " if card.boxes else ""
        rows.append((label_of(rules, box), filled + judge.verdict(read_dice(faces), box, card).ruling.reason))
    best = f"The best possible total is {scoring.total_range[-1]}."
    return [Grid(("Box", "The dice"), rows, "lw"), best] if rows else [best]


def blank_sheet(rules: RuleSet) -> list[Block]:
    scoring = scoring_of(rules)
    full = Card(dict.fromkeys(scoring.boxes, 0), scoring.extra)  # so that every row is on show
    return [Grid(("",) * 7, [(row.label, *[""] * 6) for row in sheet_rows(scoring, [full])])]


def highlights(rules: RuleSet, facts: Mapping[str, float]) -> list[Block]:
    scoring, sheets = scoring_of(rules), int(facts.get("sheets", 0))
    if not sheets:
        return []
    rows = [
        (label_of(rules, box), f"{facts.get(box, 0) / sheets:.1f}", f"{facts.get(f'zero {box}', 0):.0f}")
        for box in scoring.boxes
    ]
    blocks: list[Block] = [Grid(("Box", "Average", "Times zero"), rows)]
    if scoring.bonus:
        bonuses = facts.get("bonus", 0)
        blocks.append(f"The bonus came on {bonuses:.0f} of {count(sheets, 'full sheet')} ({bonuses / sheets:.0%}).")
    return blocks


def dice_counted(rules: RuleSet) -> str:
    return "type each throw, with `keep` or `stand` after it, not only the dice that you end with"
