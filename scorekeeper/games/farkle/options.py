"""The options of Farkle and Pig, and their built-in rule sets."""

from scorekeeper.core.contract.definition import BuiltInRules
from scorekeeper.core.options import Option, RuleSet, Value

FARKLE, PIG = "farkle", "pig"
_POINTS = range(0, 10_001, 50)
FARKLE_OPTIONS = (
    Option("three-ones", "what three 1s pay", _POINTS),
    Option(
        "more-alike",
        "four, five and six alike pay a flat 1000, 2000 and 3000; double the triple for each die; add it; or none",
        words=("flat", "double", "add", "none"),
    ),
    Option("straight", "what 1 to 6 pays", _POINTS),
    Option("low-straight", "what 1 to 5 pays", _POINTS),
    Option("high-straight", "what 2 to 6 pays", _POINTS),
    Option("three-pairs", "what three pairs pay", _POINTS),
    Option("four-and-a-pair", "what four alike and a pair pay", _POINTS),
    Option("two-triples", "what two triples pay", _POINTS),
    Option("no-score", "what six dice pay when nothing in them scores", _POINTS),
    Option("opening", "the least that may be banked the first time", _POINTS),
    Option("minimum", "the least that may ever be banked", _POINTS),
    Option("three-farkles", "what three farkles running cost", _POINTS),
    Option("hot-dice", "whether hot dice may or must be thrown", words=("may", "must")),
    Option("last-round", "whether the others get a last turn", words=("yes", "no")),
    Option("target", "the total that ends the game", range(500, 20_001, 50)),
)
PIG_OPTIONS = (Option("target", "the total that wins", range(10, 201)),)


# Each option's value in farkle, ten-thousand and zilch.
_VALUES: dict[str, tuple[Value, Value, Value]] = {
    "three-ones": (300, 1000, 1000),
    "more-alike": ("flat", "double", "double"),
    "straight": (1500, 1500, 1500),
    "low-straight": (0, 0, 0),
    "high-straight": (0, 0, 0),
    "three-pairs": (1500, 1000, 1500),
    "four-and-a-pair": (1500, 0, 1500),
    "two-triples": (2500, 0, 0),
    "no-score": (0, 0, 500),
    "opening": (500, 1000, 0),
    "minimum": (0, 0, 300),
    "three-farkles": (0, 0, 500),
    "hot-dice": ("may", "may", "may"),
    "last-round": ("yes", "yes", "yes"),
    "target": (10_000, 10_000, 10_000),
}
_INTRODUCTIONS = (
    (FARKLE, "Farkle", "six dice; set aside what scores, and bank it or risk it"),
    ("ten-thousand", "Ten Thousand", "Farkle with 1000 to open, and 1000 for three 1s"),
    ("zilch", "Zilch", "Farkle with 300 to bank, and a cost for three farkles"),
)
FARKLE_RULE_SETS = tuple(
    BuiltInRules(
        RuleSet.built_in(FARKLE, name, {option: values[place] for option, values in _VALUES.items()}),
        title,
        f"{title}: {about}.",
    )
    for place, (name, title, about) in enumerate(_INTRODUCTIONS)
)
PIG_RULE_SETS = (
    BuiltInRules(
        RuleSet.built_in(PIG, PIG, {"target": 100}), "Pig", "Pig: one die; add up your throws, until a 1 loses them."
    ),
)
