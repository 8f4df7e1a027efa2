"""`judge` and `odds` for five dice."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from scorekeeper.core.contract.questions import Needs, Question
from scorekeeper.core.dice import Dice, read_dice, spell
from scorekeeper.core.english import count
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Json, Report
from scorekeeper.core.spelling import is_digits
from scorekeeper.games.yacht.moves import Keep
from scorekeeper.games.yacht.notation import words_in
from scorekeeper.games.yacht.questions import read_card, throws_left
from scorekeeper.games.yacht.rules.boxes import ALL, CHANCE, find_box
from scorekeeper.games.yacht.rules.rulings import BoxJudge, Verdict, judge_of
from scorekeeper.games.yacht.rules.scoring import HANDS, Card, Pay, scoring_of
from scorekeeper.games.yacht.rules.variants import DICE, boxes_of
from scorekeeper.games.yacht.sheet_rows import offer_text
from scorekeeper.games.yacht.solver.turn import Outlook, holds_from


def judge_needs(rules: RuleSet) -> Needs:
    return Needs("The five dice, and a box if you like:")


def odds_needs(rules: RuleSet) -> Needs:
    return Needs("The five dice:")


def completions(rules: RuleSet) -> Sequence[str]:
    return boxes_of(rules)


def judge(rules: RuleSet, question: Question, others: Sequence[RuleSet]) -> Report:
    question.allow(rules, "filled")
    own = judge_of(rules)
    faces, *label = words_in(" ".join(question.words)) or [""]
    while label and is_digits(label[0]):  # such as "333 55"
        faces += label.pop(0)
    dice, card = read_dice(faces, DICE), read_card(own, question.flags.get("filled"))
    asked = [find_box(" ".join(label), ALL if others else own.scoring.boxes)] if label else []
    verdicts = _verdicts(own, dice, asked, card)
    data: Json = {"boxes": _as_json(verdicts)}
    blocks: list[Block] = []
    if asked:
        for _, ruling in verdicts.values():
            blocks += [ruling.reason, own.book.cite(ruling)]
    elif not others:
        rows = [(box, _cell(v), v.ruling.source, v.ruling.reason) for box, v in verdicts.items()]
        blocks.append(Grid(("Box", "Pays", "Rule is", "Why"), rows, "lrlw"))
    if others:
        compared = {other.label: _verdicts(judge_of(other), dice, asked, card) for other in others}
        compared = {rules.label: verdicts, **compared}
        data["compare"] = {name: {"boxes": _as_json(theirs)} for name, theirs in compared.items()}
        blocks += _comparison(compared, asked)
    return Report(data, blocks)


def _verdicts(judge: BoxJudge, dice: Dice, asked: list[str], card: Card) -> dict[str, Verdict]:
    boxes = [box for box in asked or judge.scoring.empty(card) if box in judge.scoring.boxes]
    return {box: judge.verdict(dice, box, card) for box in boxes}


def _as_json(verdicts: dict[str, Verdict]) -> Json:
    return {
        box: {"legal": pay is not None, "points": (pay or Pay(0)).points, "extra": (pay or Pay(0)).extra}
        | ruling._asdict()
        for box, (pay, ruling) in verdicts.items()
    }


def _cell(verdict: Verdict | None) -> str:
    if verdict is None:
        return "no box"
    return offer_text(verdict.pay) if verdict.pay else "illegal"


def _comparison(compared: dict[str, dict[str, Verdict]], asked: list[str]) -> list[Block]:
    rows = []
    for box in ALL:
        if any(box in verdicts for verdicts in compared.values()):
            cells = [_cell(verdicts.get(box)) for verdicts in compared.values()]
            rows.append((box, *cells, "differs" if len(set(cells)) > 1 else ""))
    blocks: list[Block] = [Grid(("Box", *compared, ""), rows)]
    for box in asked:
        reasons = [(name, theirs[box].ruling.reason) for name, theirs in compared.items() if box in theirs]
        blocks.append(Grid(("Rules", "Why"), reasons, "lw"))
    return blocks


def odds(rules: RuleSet, question: Question) -> Report:
    question.allow(rules, "rolls-left")
    scoring = scoring_of(rules)
    dice, left = read_dice(" ".join(question.words), DICE), throws_left(judge_of(rules), question)
    chances, rows = {}, []
    for box in scoring.lower:
        if box == CHANCE:
            continue
        outlook = Outlook([float(bool(scoring.counted(hand, box))) for hand in HANDS])
        chances[box] = outlook.of_hand(dice, left)
        if scoring.counted(dice, box):
            way = "made"
        elif left:
            way = str(Keep(max(holds_from(dice), key=partial(outlook.of_hold, throws_left=left))))
        else:
            way = ""
        rows.append((box, f"{chances[box]:.2%}", _fraction(chances[box]), way))
    title = f"From {spell(dice)} with {count(left, 'throw')} left, going all out for each:"
    return Report({"make": chances}, [title, Grid(("Pattern", "Chance", "Exactly", "How"), rows, "lrrl")])


def _fraction(chance: float) -> str:
    """The chance as a fraction, if it is one small enough to say aloud."""
    fraction = Fraction(chance).limit_denominator(6**DICE)
    return str(fraction) if abs(fraction - chance) < 1e-14 else ""
