"""`judge` and `odds` for five dice."""

import re
from collections.abc import Mapping, Sequence

from scorekeeper.core.contract.questions import FollowUp, Needs, Question
from scorekeeper.core.dice import Dice, read_dice, spell
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Json, Report
from scorekeeper.core.rulings import Ruling, Source
from scorekeeper.core.sentences import throws_in
from scorekeeper.core.spelling import is_digits
from scorekeeper.games.yacht.notation import words_in
from scorekeeper.games.yacht.questions import read_card
from scorekeeper.games.yacht.rules.boxes import ALL, CHANCE, UPPER, YACHT, box_named, find_box
from scorekeeper.games.yacht.rules.rulings import BoxJudge, Verdict, judge_of
from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, Card, Pay, Scoring, scoring_of
from scorekeeper.games.yacht.rules.variants import DICE, boxes_of, label_of
from scorekeeper.games.yacht.sheet_rows import offer_text
from scorekeeper.games.yacht.state import YachtState

_WHOSE = {Source.STATED: "the game's", Source.READING: "our reading", Source.HOUSE: "house rule"}


def judge_needs(rules: RuleSet) -> Needs:
    return Needs("The five dice, and a box if you like:")


def odds_needs(rules: RuleSet) -> Needs:
    return Needs("The five dice:")


def follow_up(rules: RuleSet, question: Question) -> FollowUp | None:
    """Only five alike under joker rules depend on the sheet."""
    scoring, (dice, _) = scoring_of(rules), _dice_and_label(question)
    if not _may_be_joker(scoring, dice):
        return None
    yacht, own_box = scoring.labels[YACHT], UPPER[dice[0] - 1]
    answers = {f"{yacht} is empty": ""}
    for points in dict.fromkeys((scoring.fixed[YACHT], 0)):
        if own_box in scoring.boxes:
            answers[f"{yacht} holds {points}, and {scoring.labels[own_box]} is empty"] = f"{YACHT}={points}"
            answers[f"{yacht} holds {points}, and {scoring.labels[own_box]} is filled"] = (
                f"{YACHT}={points},{own_box}=0"
            )
        else:
            answers[f"{yacht} holds {points}"] = f"{YACHT}={points}"
    return FollowUp("What is on the player's sheet?", "filled", answers)


def question_at(rules: RuleSet, state: YachtState, words: Sequence[str]) -> Question:
    """With no dice in the words, it is about those on the table."""
    if state.hand.dice and not any(map(is_digits, words_in(" ".join(words)))):
        words = [spell(state.hand.dice), *words]
    if state.seat is None:
        return Question(words, {})
    return Question(words, {"filled": ",".join(f"{box}={points}" for box, points in state.card.boxes.items())})


def completions(rules: RuleSet) -> Sequence[str]:
    return boxes_of(rules)


def judge(rules: RuleSet, question: Question, others: Sequence[RuleSet]) -> Report:
    ours = judge_of(rules)
    dice, label = _dice_and_label(question)
    card = read_card(ours, question.flags.get("filled"))
    labels = {box: label_of(rules, box) for box in (ALL if others else ours.scoring.boxes)}
    asked = [find_box(label, labels, None if others else ours.scoring.legal(dice, card))] if label else []
    verdicts = _verdicts(ours, dice, asked, card)
    data: Json = {"boxes": _as_json(verdicts)}
    blocks: list[Block] = []
    if asked:
        for _, ruling in verdicts.values():
            blocks += [ruling.reason, ours.book.cite(ruling)]
    elif not others:
        rows = [(labels[box], _cell(v), _WHOSE[v.ruling.source], v.ruling.reason) for box, v in verdicts.items()]
        blocks.append(Grid(("Box", "Pays", "Whose rule", "Why"), rows, "lrlw"))
    if not others:
        blocks += _if_empty(ours, dice, asked, card)
    if "filled" not in question.flags and _may_be_joker(ours.scoring, dice):
        as_joker = _as_joker(ours, dice, asked)
        data["as_joker"] = _as_json(as_joker)
        blocks += _joker_blocks(ours, dice, as_joker)
    if others:
        compared = {other.label: _verdicts(judge_of(other), dice, asked, card) for other in others}
        compared = {rules.label: verdicts, **compared}
        data["compare"] = {name: {"boxes": _as_json(theirs)} for name, theirs in compared.items()}
        blocks += _comparison(compared, asked, labels)
    return Report(data, blocks)


def rulings_in(rules: RuleSet, sentence: str, state: YachtState | None) -> list[Ruling]:
    """Rules on the boxes that the sentence names, or else on the patterns that the dice make, the best first."""
    thrown, rest = throws_in(sentence, (), DICE)
    if not thrown:
        return []
    ours, words = judge_of(rules), re.findall(r"\w+", rest)
    filled = state.card.boxes if state and state.seat is not None else {}
    # The box itself is taken as empty, since the dispute may be about a throw that is already written.
    verdicts = {
        box: ours.verdict(thrown[0], box, Card({other: points for other, points in filled.items() if other != box}))
        for box in ours.scoring.boxes
    }
    phrases = [" ".join(words[start : start + size]) for start in range(len(words)) for size in range(1, 5)]
    named = [box_named(phrase) for phrase in phrases if len(phrase) > 1]
    paid = {box: pay.points for box, (pay, _) in verdicts.items() if pay and pay.points and box not in (*UPPER, CHANCE)}
    boxes = (
        [box for box in dict.fromkeys(named) if box and box in verdicts]
        or [box for box in verdicts if box.rpartition("-")[2] in words]  # such as "a straight"
        or sorted(paid, key=lambda box: -paid[box])
        or [box for box in verdicts if box == CHANCE]
    )
    return [verdicts[box].ruling for box in boxes]


def _dice_and_label(question: Question) -> tuple[Dice, str]:
    faces, *label = words_in(" ".join(question.words)) or [""]
    while label and is_digits(label[0]):  # such as "333 55"
        faces += label.pop(0)
    return read_dice(faces, DICE), " ".join(label)


def _if_empty(judge: BoxJudge, dice: Dice, asked: list[str], card: Card) -> list[Block]:
    """What the dice are worth in boxes that are filled, since a dispute may be about someone else's throw."""
    verdicts = {}
    for box in asked or judge.scoring.boxes:
        if box in card.boxes:
            rest = {other: points for other, points in card.boxes.items() if other != box}
            verdicts[box] = judge.verdict(dice, box, Card(rest))
    if asked:
        return [f"If that box were empty: {verdict.ruling.reason}" for verdict in verdicts.values()]
    pays = ", ".join(f"{judge.scoring.labels[box]} {_cell(verdict)}" for box, verdict in verdicts.items())
    return [f"If they were empty, the filled boxes would pay: {pays}."] if pays else []


def _may_be_joker(scoring: Scoring, dice: Dice) -> bool:
    return dice in FIVE_ALIKE and scoring.joker != "none"


def _as_joker(judge: BoxJudge, dice: Dice, asked: list[str]) -> dict[str, Verdict]:
    """What each box pays once the five-alike box holds its points, and the dice's own upper box is out of the way."""
    scoring, own_box = judge.scoring, UPPER[dice[0] - 1]
    verdicts = {}
    for box in asked or (own_box, *scoring.lower):
        if box in scoring.boxes and box != YACHT:
            card = Card({YACHT: scoring.fixed[YACHT]} | ({} if box == own_box else {own_box: 0}))
            verdicts[box] = judge.verdict(dice, box, card)
    return verdicts


def _joker_blocks(judge: BoxJudge, dice: Dice, verdicts: dict[str, Verdict]) -> list[Block]:
    if not verdicts:
        return []
    scoring = judge.scoring
    yacht, own_box = scoring.labels[YACHT], label_of(scoring.rules, UPPER[dice[0] - 1])
    rows = [(scoring.labels[box], _cell(verdict)) for box, verdict in verdicts.items()]
    return [
        f"That is with the {yacht} box empty. If it already holds {scoring.fixed[YACHT]}, these dice are a joker, "
        f"and outside {own_box} they pay this once {own_box} is filled. Give --filled for a ruling on one sheet.",
        Grid(("Box", "As a joker"), rows),
    ]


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


def _comparison(compared: dict[str, dict[str, Verdict]], asked: list[str], labels: Mapping[str, str]) -> list[Block]:
    rows = []
    for box in ALL:
        if any(box in verdicts for verdicts in compared.values()):
            cells = [_cell(verdicts.get(box)) for verdicts in compared.values()]
            rows.append((labels[box], *cells, "differs" if len(set(cells)) > 1 else ""))
    blocks: list[Block] = [Grid(("Box", *compared, ""), rows)]
    for box in asked:
        reasons = [(name, theirs[box].ruling.reason) for name, theirs in compared.items() if box in theirs]
        blocks.append(Grid(("Rules", "Why"), reasons, "lw"))
    return blocks


def odds(rules: RuleSet, question: Question) -> Report:
    from scorekeeper.games.yacht.pattern_odds import pattern_odds  # it loads the solver, which `judge` does without

    return pattern_odds(rules, question)
