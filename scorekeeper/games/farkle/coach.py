"""`hint` for Farkle and Pig."""

from scorekeeper.core import limits
from scorekeeper.core.contract.forecast import percent
from scorekeeper.core.contract.optional_parts import Advice, SolverCache
from scorekeeper.core.contract.questions import Question
from scorekeeper.core.dice import read_dice
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Json, Report
from scorekeeper.games.farkle.notation import BANK, Keep
from scorekeeper.games.farkle.rule_text import dice_in_words, ruling_on_bust
from scorekeeper.games.farkle.scoring import Scoring, scoring_of
from scorekeeper.games.farkle.solver.choices import Choice, choices_under, plan_instead, plan_to_win
from scorekeeper.games.farkle.solver.limits import is_duel, too_much_to_play_out, too_much_to_solve
from scorekeeper.games.farkle.solver.turn import average_plan, throws_under
from scorekeeper.games.farkle.state import FarkleState, Hand

_SHOWN = 6
_HIGHEST = 1_000_000


def hint(rules: RuleSet, question: Question, cache: SolverCache) -> Report:
    scoring = scoring_of(rules)
    hand = _hand(scoring, question)
    if "totals" in question.flags:
        return _to_win(rules, _state(scoring, hand, question.flags["totals"]), cache)
    throws = throws_under(rules, cache)
    plan = average_plan(throws, throws.floor(True), throws.units(hand.stake))
    return Report(*_for_average(rules, hand, choices_under(plan, hand)))


def _for_average(rules: RuleSet, hand: Hand, choices: list[Choice]) -> tuple[Json, list[Block]]:
    data = {"expected": choices[0].worth if choices else 0.0, "choices": [_as_json(c, "expected") for c in choices]}
    rows = [(choice.words(scoring_of(rules).dice > 1), f"{choice.worth:.1f}") for choice in choices[:_SHOWN]]
    return data, [Grid(("Choice", "Average turn"), rows) if rows else ruling_on_bust(rules, hand.thrown).reason]


def _to_win(rules: RuleSet, state: FarkleState, cache: SolverCache) -> Report:
    if plan := plan_to_win(rules, state, cache):
        choices = choices_under(plan, state.hand)
        return _chances(rules, state.hand, choices, choices[0].worth if choices else plan.bust, None)
    from scorekeeper.games.farkle.forecaster import ASSUMPTION, chance_after  # the engine is slow to load

    throws, choices = throws_under(rules, cache), choices_under(plan_instead(rules, state, cache), state.hand)
    if why := too_much_to_solve(throws, state, cache) or too_much_to_play_out(throws, state, len(choices)):
        data, blocks = _for_average(rules, state.hand, choices)
        blocks, win = [*blocks, f"This is for the best average. {_not_to_win(why)}"], None
        if not too_much_to_play_out(throws, state):
            win = chance_after(rules, state, choices[0] if choices else None, cache)
            blocks.append(f"The chance of winning is {percent(win)}, within two points, if {ASSUMPTION}.")
        return Report({"win": win, "exact": False, "reason": why, **data}, blocks)
    choices = [choice._replace(worth=chance_after(rules, state, choice, cache)) for choice in choices]
    choices.sort(key=lambda choice: -choice.worth)
    win = choices[0].worth if choices else chance_after(rules, state, None, cache)
    return _chances(rules, state.hand, choices, win, ASSUMPTION)


def _chances(rules: RuleSet, hand: Hand, choices: list[Choice], win: float, assumption: str | None) -> Report:
    """They are exact unless there is an assumption."""
    rows = [(choice.words(scoring_of(rules).dice > 1), percent(choice.worth, 1)) for choice in choices[:_SHOWN]]
    blocks: list[Block] = [
        Grid(("Choice", "To win"), rows) if rows else ruling_on_bust(rules, hand.thrown).reason,
        f"Within two points, if {assumption}." if assumption else "Exact, with a tie as half a win.",
    ]
    return Report({"win": win, "exact": not assumption, "choices": [_as_json(c, "win") for c in choices]}, blocks)


def _not_to_win(why: str) -> str:
    return f"Play to win is too much to work out: {why}."


def _as_json(choice: Choice, worth: str) -> Json:
    return {
        **({"keep": list(choice.keep)} if choice.keep else {}),
        "then": BANK if choice.banks else "throw",
        worth: choice.worth,
    }


def _hand(scoring: Scoring, question: Question) -> Hand:
    thrown = read_dice(" ".join(question.words)) if question.words else ()
    stake, given = question.number("stake") or 0, question.number("dice-left")
    dice = len(thrown) or (scoring.dice if given is None else given)
    if not 1 <= dice <= scoring.dice:
        raise InputError(f"A throw has at most {dice_in_words(scoring.dice)}, and at least one; not {dice}.")
    if given not in (None, dice):
        raise InputError(f"That throw has {dice_in_words(dice)}; --dice-left is for a hint before the throw.")
    if not 0 <= stake <= _HIGHEST or stake % scoring.unit:
        raise InputError(f"--stake takes a multiple of {scoring.unit} from 0 to {_HIGHEST:,}, not {stake}.")
    return Hand(dice, stake, thrown)


def _state(scoring: Scoring, hand: Hand, text: str) -> FarkleState:
    """The totals are in the order of play. The first that has reached the target began the last round."""
    try:
        totals = tuple(map(int, text.replace(",", " ").split()))
    except ValueError:
        raise InputError(f"--totals takes numbers with commas between, not {shown(text)}.") from None
    if not 2 <= len(totals) <= limits.PLAYERS:
        raise InputError(f"--totals takes 2 to {limits.PLAYERS} totals, starting with the player to move.")
    for total in totals:
        if total % scoring.unit or not (-_HIGHEST if scoring.penalty else 0) <= total <= _HIGHEST:
            raise InputError(f"No player can have a total of {total} under these rules.")
    seats = range(len(totals))
    closer = next((seat for seat in seats if totals[seat] >= scoring.target), len(totals))
    if closer == 0 or (closer < len(totals) and not scoring.has_last_round):
        raise InputError(f"With a total of {totals[closer]} there, the game is over for the player to move.")
    hands = (hand, *[Hand(scoring.dice)] * (len(totals) - 1))
    opened = frozenset(seat for seat in seats if totals[seat])
    return FarkleState(
        ("",) * len(totals), totals, hands, (0,) * len(totals), 0, opened=opened, done=frozenset(seats[closer:])
    )


def can_advise(state: FarkleState) -> bool:
    return bool(state.hand.throws)


def advise(rules: RuleSet, state: FarkleState, cache: SolverCache, best: int | None) -> Advice:
    if not can_advise(state):
        return Advice("There is no choice to make yet; ask again once the dice are thrown.")
    throws, with_keep = throws_under(rules, cache), scoring_of(rules).dice > 1
    plan = plan_to_win(rules, state, cache)
    choices = choices_under(plan or plan_instead(rules, state, cache), state.hand)
    worths = [percent(choice.worth, 1) if plan else f"{choice.worth:.1f}" for choice in choices[:2]]
    first, *others = (f"{choice.words(with_keep)} ({worth})" for choice, worth in zip(choices, worths, strict=False))
    aim = "to win" if plan else "for the best average"
    why = None if plan else too_much_to_solve(throws, state, cache)
    if not plan and not why and is_duel(throws, state):
        aim += ", until play to win has been worked out"
    words = f"Hint, {aim}: {first}{''.join(f'; next best is {other}' for other in others)}."
    advice = Advice(f"{words} {_not_to_win(why)}" if why else words)
    keep = f"{Keep(choices[0].keep)} " if choices[0].keep and with_keep else ""
    return advice.to_enter(keep + (BANK if choices[0].banks else "roll"))
