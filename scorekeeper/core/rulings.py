"""Rules as data, and the rulings that cite them."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.core.errors import InputError
from scorekeeper.core.options import CORRECTIONS, RuleSet

STATED, READING, HOUSE = "stated", "reading", "house"
SOURCES = {
    STATED: "the game's own rules say so",
    READING: "the game's rules are silent or unclear, and this is the reading scorekeeper uses",
    HOUSE: "this table changed it",
}


class Rule(NamedTuple):
    key: str
    title: str
    text: str
    source: str = STATED
    options: tuple[str, ...] = ()  # changing one of these makes it a house rule


class Ruling(NamedTuple):
    rule: str  # a stable id: the game, a dot and the rule's key
    source: str
    reason: str

    @property
    def key(self) -> str:
        return self.rule.partition(".")[2]


class IllegalEntry(InputError):
    """The entry was understood, and a rule forbids it."""

    def __init__(self, ruling: Ruling) -> None:
        super().__init__(ruling.reason)
        self.ruling = ruling


def _table_rules(rules: RuleSet) -> list[Rule]:
    corrections = (
        "With real dice, a mistyped entry can be undone or fixed, and the log keeps both. "
        "A game with virtual dice has no undo."
        if rules.word(CORRECTIONS.name) == "on"
        else "No entry can be undone or fixed."
    )
    leaving = (
        "Someone who leaves early gets no place, no win and no loss, and the rest play on. "
        "An abandoned game counts for nobody."
    )
    return [
        Rule("corrections", "Corrections", corrections, READING, (CORRECTIONS.name,)),
        Rule("leaving", "Leaving", leaving, READING),
    ]


class RuleBook:
    """The rules of one rule set, with the ones that its options changed marked as house rules."""

    def __init__(self, rules: RuleSet, own: Iterable[Rule]) -> None:
        changed = dict(rules.changes).keys()
        self._game = rules.game
        self.rules = {
            rule.key: rule._replace(source=HOUSE) if changed & set(rule.options) else rule
            for rule in (*own, *_table_rules(rules))
        }

    def ruling(self, key: str, reason: str) -> Ruling:
        return Ruling(f"{self._game}.{key}", self.rules[key].source, reason)

    def resting_on(self, ruling: Ruling, key: str) -> Ruling:
        """A ruling that also depends on a second rule is a house ruling if that one is a house rule."""
        return ruling._replace(source=HOUSE) if self.rules[key].source == HOUSE else ruling

    def refusal(self, key: str, reason: str) -> IllegalEntry:
        return IllegalEntry(self.ruling(key, reason))

    def cite(self, ruling: Ruling) -> str:
        text = self.rules[ruling.key].text
        return f"Rule {ruling.rule} ({ruling.source}: {SOURCES[ruling.source]}). {text}"
