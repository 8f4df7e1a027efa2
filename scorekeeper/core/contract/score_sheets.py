"""What a game offers so that its paper score sheets can be imported."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from scorekeeper.core.options import RuleSet


class CheckedColumn(NamedTuple):
    """One player's boxes from a score sheet, checked."""

    entries: list[str]  # a turn each, in an order that could have been played
    sums: Mapping[str, int]  # upper, bonus, lower, extra and total
    faults: Mapping[str, str]  # by box, or "extra"


class ScoreSheets(Protocol):
    """What the game that score sheets hold adds."""

    BOXES: tuple[str, ...]

    def box_named(self, label: str) -> str | None: ...

    def boxes_of(self, rules: RuleSet) -> tuple[str, ...]: ...

    def rules_for(self, labels: Mapping[str, str], scores: Collection[tuple[str, int]]) -> RuleSet | None:
        """The one built-in rule set that these boxes, their labels and the scores in them point to."""

    def column(self, rules: RuleSet, boxes: Mapping[str, int], extra: int) -> CheckedColumn: ...

    def total_only(self, total: int) -> str:
        """The entry for a player of whom only the total was kept."""
