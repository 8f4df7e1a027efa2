"""`judge` and `odds` for Buck Dice."""

from collections.abc import Sequence

from scorekeeper.core import limits
from scorekeeper.core.contract.parts import Question
from scorekeeper.core.dice import Dice
from scorekeeper.core.english import ordinal
from scorekeeper.core.errors import InputError, UsageError, shown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Json, Report
from scorekeeper.core.spelling import whole_number
from scorekeeper.games.buck.notation import dice_in, read_entries
from scorekeeper.games.buck.throws import OUTCOMES, Throws, check_point, outcome_of

JUDGE_NEEDS = {"words": "The three dice:", "point": "The point, 1 to 6:"}
ODDS_NEEDS = {"words": "Each player's total, the next to throw first:"}


def words(rules: RuleSet) -> Sequence[str]:
    return OUTCOMES


def judge(rules: RuleSet, question: Question, others: Sequence[RuleSet]) -> Report:
    question.allow(rules, "point", "total")
    if question.point is None:
        raise UsageError("Give the point with --point.")
    entries = read_entries(" ".join(question.words), rolling_off=False)
    if len(entries) != 1:
        raise InputError("Judge one throw at a time: three dice, such as 345.")
    dice = dice_in(entries[0])
    point = check_point(question.point)
    outcome = outcome_of(dice, point) if dice else entries[0]
    throws = Throws(rules)
    total = _checked_total(throws, str(question.total or 0))
    data = _verdict(throws, outcome, total, dice)
    blocks: list[Block] = [data["reason"], throws.book.cite(throws.judge(outcome, total)[1])]
    if others:
        compared = {other.label: Throws(other) for other in (rules, *others)}
        verdicts = {
            label: _verdict(other, outcome, total, dice) for label, other in compared.items() if total < other.target
        }
        data["compare"] = verdicts
        blocks.append(_comparison(verdicts))
    return Report(data, blocks)


def _verdict(throws: Throws, outcome: str, total: int, dice: Dice) -> Json:
    effect, ruling = throws.judge(outcome, total, dice)
    reason = ruling.reason[0].upper() + ruling.reason[1:]
    scored = {"points": effect.points, "total": total + effect.points, "next": effect.next}
    return {**scored, "rule": ruling.rule, "source": ruling.source, "reason": reason}


def _comparison(verdicts: dict[str, Json]) -> Grid:
    rows = []
    for key in ("points", "total", "next"):
        cells = [str(verdict[key]) for verdict in verdicts.values()]
        rows.append((key, *cells, "differs" if len(set(cells)) > 1 else ""))
    return Grid(("", *verdicts, ""), rows)


def _checked_total(throws: Throws, text: str) -> int:
    total = whole_number(text)
    if total is None or total >= throws.target:
        raise InputError(f"A player who is still in has a total from 0 to {throws.target - 1}, not {shown(text)}.")
    return total


def odds(rules: RuleSet, question: Question) -> Report:
    from scorekeeper.games.buck.odds import chances_of_losing

    question.allow(rules)
    throws = Throws(rules)
    totals = tuple(_checked_total(throws, word) for word in " ".join(question.words).replace(",", " ").split())
    if not 2 <= len(totals) <= limits.PLAYERS:
        raise InputError(f"Give a total for each of 2 to {limits.PLAYERS} players, the next to throw first.")
    chances = chances_of_losing(rules, totals)
    rows = [
        (ordinal(index + 1), str(total), f"{chance:.2%}")
        for index, (total, chance) in enumerate(zip(totals, chances, strict=True))
    ]
    return Report({"lose": chances}, [Grid(("To throw", "Total", "Chance of losing"), rows)])
