"""The rules of Farkle and Pig in words, and rulings on dice."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from scorekeeper.core.dice import Dice, spell, without
from scorekeeper.core.english import count, series
from scorekeeper.core.options import RuleSet
from scorekeeper.core.rulings import IllegalEntry, Rule, RuleBook, Ruling, Source, TableRule
from scorekeeper.games.farkle.options import FARKLE
from scorekeeper.games.farkle.scoring import NO_SCORE, FarkleScoring, Group, ScoringDice, scoring_of, shape_of

# For each pattern that an option prices: its title, what it is, and a usual price.
PATTERNS = {
    "straight": ("A straight", "1 to 6", 1500),
    "low-straight": ("A low straight", "1 to 5", 500),
    "high-straight": ("A high straight", "2 to 6", 750),
    "three-pairs": ("Three pairs", "three pairs of different faces", 1500),
    "four-and-a-pair": ("Four and a pair", "four alike and a pair", 1500),
    "two-triples": ("Two triples", "two triples of different faces", 2500),
    NO_SCORE: ("Nothing in six", "six dice in which nothing else scores", 500),
}
_MORE_ALIKE = {
    "flat": "Four, five and six alike pay 1000, 2000 and 3000.",
    "double": "Four, five and six alike pay 2, 4 and 8 times the triple.",
    "add": "Four, five and six alike pay 2, 3 and 4 times the triple.",
    "none": "Four or more alike pay nothing beyond their triples and singles.",
}
_PLACES = "Equal totals share a place."


def _other_way(what: str, setting: str) -> str:
    return f"For {what}, set {setting}."


def _priced_rules(scoring: FarkleScoring) -> Iterator[Rule]:
    rules = scoring.rules
    source = Source.STATED if rules.base == FARKLE else Source.READING
    ones, more = rules.number("three-ones"), rules.word("more-alike")
    other_ones = 300 if ones == 1000 else 1000
    text = f"Three 1s are {ones}." if ones else "Three 1s score only as singles."
    yield Rule(
        "three-ones", "Three 1s", text, source, ("three-ones",), _other_way(str(other_ones), f"three-ones={other_ones}")
    )
    others = series((f"more-alike={word}" for word in _MORE_ALIKE if word != more), "or")
    yield Rule(
        "more-alike", "More alike", _MORE_ALIKE[more], source, ("more-alike",), _other_way("another way", others)
    )
    for key, (title, what, usual) in PATTERNS.items():
        points = rules.number(key)
        text = f"{points} for {what}, in one throw." if points else f"Nothing special for {what}."
        other = _other_way("no such score", f"{key}=0") if points else _other_way("a score", f"{key}={usual}")
        yield Rule(key, title, text, source, (key,), other, bool(points))
    opening, minimum, penalty = scoring.opening, scoring.minimum, scoring.penalty
    text = (
        f"A player's first bank is at least {opening}. That is needed only once." if opening else "Nobody has to open."
    )
    other = (
        _other_way(f"{opening} in every turn", f"minimum={opening}")
        if opening
        else _other_way("500 to open", "opening=500")
    )
    yield Rule("opening", "Opening", text, source, ("opening",), other, bool(opening))
    text = f"Every bank is at least {minimum}." if minimum else "Once a player has opened, any score may be banked."
    other = _other_way("no such limit", "minimum=0") if minimum else _other_way("500 in every turn", "minimum=500")
    yield Rule("minimum", "The least bank", text, source, ("minimum",), other, bool(minimum))
    text = f"A third farkle running costs {penalty}, and the count starts again. A total may go below 0."
    yield Rule(
        "three-farkles",
        "Three farkles",
        text if penalty else "Farkles in a row cost nothing more.",
        source,
        ("three-farkles",),
        "",
        bool(penalty),
    )


def _farkle_rules(scoring: FarkleScoring) -> Iterator[Rule]:
    turn = "Throw six dice, and set aside at least one that scores. Then bank the turn's points, or throw the rest."
    yield Rule("turn", "A turn", turn)
    yield Rule(
        "farkle",
        "A farkle",
        "A throw in which nothing scores loses the turn's points. Each throw is scored by itself: a die never adds "
        "to a group from an earlier throw.",
        elsewhere="No option allows that; a table that does can enter such a turn as its score.",
    )
    aside = "Every die that is set aside must score in that throw, in the best reading. Not every scoring die need be."
    yield Rule("setting-aside", "Setting aside", aside, Source.READING)
    yield Rule("singles", "1s and 5s", "A 1 is 100, and a 5 is 50.")
    yield Rule("three-alike", "Three alike", "Three alike, other than 1s, are 100 times the face.")
    yield from _priced_rules(scoring)
    now, other = ("must", "may") if scoring.must_throw_hot_dice else ("may", "must")
    text = f"Once all six dice have scored, all six {now} be thrown again."
    yield Rule(
        "hot-dice", "Hot dice", text, options=("hot-dice",), elsewhere=_other_way("the other way", f"hot-dice={other}")
    )
    if scoring.has_last_round:
        text = f"Once someone has banked {scoring.target} or more, each other player has one last turn. "
        text += "The highest total wins."
        other = _other_way("no last turns", "last-round=no")
    else:
        text, other = (
            f"The first to bank {scoring.target} or more wins.",
            _other_way("a last turn each", "last-round=yes"),
        )
    yield Rule(TableRule.PLACES, "The end", f"{text} {_PLACES}", options=("last-round", "target"), elsewhere=other)
    yield Rule(
        "score", "A score alone", "A turn may be given as any multiple of 50 that may be banked.", Source.READING
    )
    yield Rule(
        TableRule.JOINING, "Joining", "A late player takes the last seat, starts on 0, and has to open.", Source.READING
    )


def _pig_rules(target: int) -> Iterator[Rule]:
    yield Rule("turn", "A turn", "Throw one die as often as you dare, and add up the faces. Banking keeps them.")
    yield Rule("bust", "A 1", "A 1 loses the turn's points, and ends it.")
    end = f"The first to bank {target} or more wins at once, and the rest are placed by total. {_PLACES}"
    yield Rule(TableRule.PLACES, "The end", end, options=("target",))
    yield Rule("score", "A score alone", "A turn may be given as its points, which are at least 2.", Source.READING)
    yield Rule(TableRule.JOINING, "Joining", "A late player takes the last seat, and starts on 0.", Source.READING)


@lru_cache(maxsize=64)
def rule_book(rules: RuleSet) -> RuleBook:
    scoring = scoring_of(rules)
    return RuleBook(rules, _farkle_rules(scoring) if isinstance(scoring, FarkleScoring) else _pig_rules(scoring.target))


def _in_words(group: Group) -> str:
    name = PATTERNS[group.rule][0].lower() if group.rule in PATTERNS else spell(group.dice)
    return f"{group.points} for {name}"


def ruling_on_keep(rules: RuleSet, keep: ScoringDice) -> Ruling:
    """It cites the rule that tables are likeliest to differ on."""
    book, groups = rule_book(rules), Counter(sorted(keep.groups, key=lambda group: -len(group.dice)))
    first, *others = (Group(group.dice * times, group.points * times, group.rule) for group, times in groups.items())
    shape = shape_of(keep.dice)
    key = shape if shape and not rules.number(shape) else first.rule
    parts = f" ({series(map(_in_words, (first, *others)))})" if others or first.rule in PATTERNS else ""
    ruling = book.ruling(key, f"{spell(keep.dice)} scores {keep.points}{parts}.")
    for group in keep.groups:
        ruling = book.resting_on(ruling, group.rule)
    return ruling


def ruling_on_bust(rules: RuleSet, throw: Dice) -> Ruling:
    scoring = scoring_of(rules)
    reason = f"{spell(throw)} scores nothing: a {scoring.bust}."
    return rule_book(rules).ruling(shape_of(throw) or scoring.bust, reason)


def find_keep(rules: RuleSet, throw: Dice, dice: Dice) -> ScoringDice:
    """Raises the ruling if these dice cannot be set aside from the throw."""
    book, keeps, dice = rule_book(rules), scoring_of(rules).keeps(throw), tuple(sorted(dice))
    if found := next((keep for keep in keeps if keep.dice == dice), None):
        return found
    if without(throw, dice) is None:
        raise book.refusal("turn", f"{spell(dice)} is not among the dice thrown, {spell(throw)}.")
    if not keeps:
        raise IllegalEntry(ruling_on_bust(rules, throw))
    within = [rest for keep in keeps if (rest := without(dice, keep.dice)) is not None]
    idle = min(within, key=len, default=dice)
    key = shape_of(dice) or "setting-aside"
    what = "does not score" if len(idle) == 1 else "do not score"
    raise book.refusal(key, f"The {spell(idle)} {what} in this throw, so {spell(dice)} cannot be set aside.")


def dice_in_words(number: int) -> str:
    return count(number, "die", "dice")
