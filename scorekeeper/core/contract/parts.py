"""The modules that a game's folder holds beside its engine. Each is loaded only when a command needs it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from scorekeeper.core.dice import Dice
from scorekeeper.core.errors import UsageError
from scorekeeper.core.options import Option, RuleSet
from scorekeeper.core.report import Block, Grid, Json, Report

if TYPE_CHECKING:
    from scorekeeper.core.contract.engine import Step


class Question(NamedTuple):
    """What was typed after `judge`, `odds` or `hint`. Each game reads the parts that it has a use for."""

    words: Sequence[str] = ()
    filled: str | None = None
    rolls_left: int | None = None
    point: int | None = None
    total: int | None = None

    def allow(self, rules: RuleSet, *flags: str) -> None:
        for field, value in self._asdict().items():
            if field not in ("words", *flags) and value is not None:
                raise UsageError(f"--{field.replace('_', '-')} has no meaning here for {rules.name}.")


class TableCache(Protocol):
    """Where a coach keeps what took long to work out."""

    def get(self, key: str, build: Callable[[Callable[[float], None]], bytes]) -> bytes | memoryview:
        """The table under this key. `build` makes a missing one, and reports the share done as it goes."""


class Review(NamedTuple):
    players: list[Json]
    blocks: list[Block]
    short: list[str]  # for the end of a game


class Rules(Protocol):
    RULE_SETS: tuple[RuleSet, ...]
    OPTIONS: tuple[Option, ...]
    ABOUT: Mapping[str, str]

    def check(self, rules: RuleSet, chosen: Collection[str]) -> None:
        """Refuse options that contradict each other. `chosen` names the ones that someone set."""


class Referee(Protocol):
    JUDGE_NEEDS: Mapping[str, str]  # for each part of a Question that must be given, how to ask for it
    ODDS_NEEDS: Mapping[str, str]

    def words(self, rules: RuleSet) -> Sequence[str]:
        """What a shell may complete after the dice."""

    def judge(self, rules: RuleSet, question: Question, others: Sequence[RuleSet]) -> Report: ...

    def odds(self, rules: RuleSet, question: Question) -> Report: ...


class Guide(Protocol):
    def examples(self, rules: RuleSet) -> list[Block]: ...

    def blank_sheet(self, rules: RuleSet) -> Grid: ...

    def highlights(self, rules: RuleSet, facts: Mapping[str, float]) -> list[Block]:
        """What one player's added-up facts say."""


class Coach(Protocol):
    def hint(self, rules: RuleSet, question: Question, tables: TableCache) -> Report: ...

    def can_advise(self, state: Any) -> bool:
        """Whether `advise` would give real help here, and so mark the game."""

    def advise(self, rules: RuleSet, state: Any, tables: TableCache) -> str:
        """A hint at the table."""


class Reviewer(Protocol):
    def graded(self, steps: Sequence["Step[Any]"]) -> bool:
        """Whether the game recorded any choice that a review can grade."""

    def review(self, rules: RuleSet, steps: Sequence["Step[Any]"], tables: TableCache) -> Review: ...


class Daily(Protocol):
    """What the game of the day adds."""

    def perfect_total(self, rules: RuleSet, draw: Callable[[int, int, int], Dice], tables: TableCache) -> int:
        """What best play scores alone. `draw` takes the turn, the throw and how many dice."""
