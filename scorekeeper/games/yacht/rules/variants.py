"""The five-dice rule sets, as data."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from scorekeeper.core.errors import InputError
from scorekeeper.core.options import Option, RuleSet, Value
from scorekeeper.core.spelling import tidy
from scorekeeper.games.yacht.rules.boxes import (
    ALL,
    BIG,
    CHANCE,
    FOUR_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    SMALL,
    THREE_KIND,
    TWO_PAIRS,
    UPPER,
    YACHT,
    find_box,
)

DICE = 5
_POINTS = range(1001)
_AS_TYPED = {box: box for box in ALL}


def _read_boxes(text: str) -> str:
    named = {find_box(name, _AS_TYPED) for name in tidy(text).split(",") if name.strip() not in ("", "none")}
    return ",".join(box for box in ALL if box in named) or "none"


OPTIONS = (
    Option(SMALL, "what a small straight pays", _POINTS),
    Option(BIG, "what a big straight pays", _POINTS),
    Option(FULL_HOUSE, "what a full house pays: points, or the sum of the dice", _POINTS, ("sum",)),
    Option(YACHT, "what five alike pays", _POINTS),
    Option("bonus", "the bonus for the upper boxes", _POINTS),
    Option("bonus-at", "the upper total that earns the bonus", range(1, 106)),
    Option("extra-yacht", "what each further five alike adds", _POINTS),
    Option("yacht-is-full-house", "whether five alike is a full house", words=("yes", "no")),
    Option("of-a-kind", "which dice three or four of a kind pays for", words=("all", "matched")),
    Option("joker", "whether a further five alike is a joker", words=("none", "forced", "free")),
    Option("rolls", "throws in a turn", range(1, 6)),
    Option("without", "boxes to leave off the sheet", reader=_read_boxes, form="boxes, with commas, or none"),
)


class Variant(NamedTuple):
    """One built-in rule set."""

    title: str
    about: str
    boxes: tuple[str, ...]
    options: Mapping[str, Value]  # where they differ from Yacht's
    labels: Mapping[str, str]  # where they are not the box's own name
    exact_straights: bool = False
    highest_starts: bool = False  # its own rules have everyone throw five dice for the start
    says_at_least: bool = False  # its own rules say that "of a kind" means at least that many
    other_names: tuple[str, ...] = ()  # as label keys


_YACHT: dict[str, Value] = {
    SMALL: 15,
    BIG: 30,
    FULL_HOUSE: 25,
    YACHT: 50,
    "bonus": 35,
    "bonus-at": 63,
    "extra-yacht": 0,
    "yacht-is-full-house": "no",
    "of-a-kind": "all",
    "joker": "none",
    "rolls": 3,
    "without": "none",
}
_THIRTEEN = (*UPPER, THREE_KIND, FOUR_KIND, FULL_HOUSE, SMALL, BIG, YACHT, CHANCE)
VARIANTS = {
    "yacht": Variant("Yacht", "Yacht: five dice and thirteen boxes, alone or with others.", _THIRTEEN, {}, {}),
    "yahtzee": Variant(
        "Yahtzee",
        "Yahtzee rules: the straights pay more, and a further five alike is a joker worth 100 extra.",
        _THIRTEEN,
        {SMALL: 30, BIG: 40, "extra-yacht": 100, "joker": "forced"},
        {"ones": "Aces", BIG: "Large straight", YACHT: "Yahtzee"},
        highest_starts=True,
        says_at_least=True,
        other_names=("kniffel", "yams", "yam", "yatzee"),
    ),
    "yatzy": Variant(
        "Yatzy",
        "Yatzy, as played in Scandinavia: fifteen boxes, with pairs and a bonus of 50.",
        (*UPPER, ONE_PAIR, TWO_PAIRS, THREE_KIND, FOUR_KIND, SMALL, BIG, FULL_HOUSE, CHANCE, YACHT),
        {BIG: 20, FULL_HOUSE: "sum", "bonus": 50, "of-a-kind": "matched"},
        {BIG: "Large straight", YACHT: "Yatzy"},
        exact_straights=True,
        other_names=("jatsi",),
    ),
    "yacht-classic": Variant(
        "Classic Yacht",
        "The older Yacht: twelve boxes and no bonus.",
        (*UPPER, FULL_HOUSE, FOUR_KIND, SMALL, BIG, CHANCE, YACHT),
        {SMALL: 30, FULL_HOUSE: "sum", "bonus": 0, "of-a-kind": "matched"},
        {SMALL: "Little straight", CHANCE: "Choice"},
        exact_straights=True,
    ),
}
RULE_SETS = tuple(RuleSet.built_in("yacht", name, {**_YACHT, **v.options}) for name, v in VARIANTS.items())


def boxes_of(rules: RuleSet) -> tuple[str, ...]:
    left_off = rules.word("without").split(",")
    return tuple(box for box in VARIANTS[rules.base].boxes if box not in left_off)


def label_of(rules: RuleSet, box: str) -> str:
    return VARIANTS[rules.base].labels.get(box, box.replace("-", " ").capitalize())


def check_options(rules: RuleSet, chosen: Collection[str]) -> None:
    # An inherited option that a smaller sheet makes idle is no contradiction; one that was asked for is.
    boxes = boxes_of(rules)
    if not boxes:
        raise InputError("without leaves no box on the sheet; keep at least one.")
    for option, off in (("joker", "none"), ("extra-yacht", "0")):
        if option in chosen and rules.word(option) != off and YACHT not in boxes:
            raise InputError(f"{option}={rules.word(option)} needs the yacht box, which without leaves off.")
    if "extra-yacht" in chosen and rules.number("extra-yacht") and not rules.number(YACHT):
        raise InputError("extra-yacht is paid only when the yacht box holds points, and yacht=0 gives it none.")
    highest = sum(DICE * face for face, box in enumerate(UPPER, 1) if box in boxes)
    if {"bonus", "bonus-at"} & set(chosen) and rules.number("bonus") and rules.number("bonus-at") > highest:
        raise InputError(
            f"The bonus needs {rules.word('bonus-at')}, and the upper boxes on this sheet reach only {highest}; "
            "lower bonus-at or set bonus=0."
        )
