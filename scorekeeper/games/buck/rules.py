"""Buck Dice's options, and its own rule set."""

from scorekeeper.core.options import Option, RuleSet

POINT = "point"  # the name under which a table gives its point
ROLL_OFF = "roll-off"  # starts an entry that decides who goes first
OPTIONS = (
    Option("target", "the total that goes out", range(1, 101)),
    Option("little-buck", "what a Little Buck scores", range(1, 101)),
    Option("after-little-buck", "throw again after a Little Buck, or pass the dice", words=("again", "pass")),
    Option(
        "overshoot",
        "past the target: throw again, pass the dice, or allow it to go out",
        words=("again", "pass", "allow"),
    ),
    Option("big-buck", "a Big Buck goes out, or is worth exactly the target", words=("out", "exact")),
    Option("point-from", "the point is the roll-off's lowest face, or is thrown after it", words=("lowest", "throw")),
    Option("fewer-dice", "whether only as many dice are thrown as points are needed", words=("no", "yes")),
)
_DEFAULTS: dict[str, int | str] = {
    "target": 15,
    "little-buck": 5,
    "after-little-buck": "again",
    "overshoot": "again",
    "big-buck": "out",
    "point-from": "lowest",
    "fewer-dice": "no",
}


BUCK_RULES = RuleSet.built_in("buck", "buck", _DEFAULTS)
