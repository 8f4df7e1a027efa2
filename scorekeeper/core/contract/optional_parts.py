"""The parts that a game may offer beside its engine. A module with the right functions fills one."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Protocol, TypeVar

from scorekeeper.core.arguments import Argument
from scorekeeper.core.contract.engine import Draw, S, State, Step
from scorekeeper.core.contract.forecast import Forecast
from scorekeeper.core.contract.questions import FollowUp, Needs, Question
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Json, Report
from scorekeeper.core.rulings import Ruling

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class SolverCache(Hashable, Protocol):
    """Where a game keeps what took long to work out."""

    can_wait: bool  # False where a quicker, rougher answer is better than a wait for a missing table

    def get(self, key: str, build: Callable[[Callable[[float], None]], bytes]) -> bytes | memoryview:
        """The table under this key. `build` makes a missing one, and reports the share done as it goes."""

    def load(self, key: str) -> bytes | memoryview | None:
        """The table under this key, if it has been made."""


class Referee(Protocol[S_contra]):
    """Answers `judge` and `odds`."""

    def judge_needs(self, rules: RuleSet) -> Needs: ...

    def odds_needs(self, rules: RuleSet) -> Needs | None: ...

    def follow_up(self, rules: RuleSet, question: Question) -> FollowUp | None:
        """What else could change the ruling, for someone who is being asked anyway."""

    def question_at(self, rules: RuleSet, state: S_contra, words: Sequence[str]) -> Question:
        """What `judge` and these words ask in a game, of the player to move."""

    def completions(self, rules: RuleSet) -> Sequence[str]:
        """What a shell may complete after the dice."""

    def judge(self, rules: RuleSet, question: Question, others: Sequence[RuleSet]) -> Report: ...

    def rulings_in(self, rules: RuleSet, sentence: str, state: S_contra | None) -> list[Ruling]:
        """Rules on any throw that a question holds. The sentence is from `in_digits`."""

    def odds(self, rules: RuleSet, question: Question) -> Report: ...


class Arguments(Protocol):
    """Answers `ask`."""

    SYNONYMS: dict[str, str]  # a word of the arguments, and the others that players use for it

    def arguments(self, rules: RuleSet) -> list[Argument]: ...


class Guide(Protocol):
    """Adds to `rules` and `stats NAME`."""

    def examples(self, rules: RuleSet) -> list[Block]: ...

    def blank_sheet(self, rules: RuleSet) -> list[Block]:
        """A grid, after any words on what to write in it."""

    def highlights(self, rules: RuleSet, facts: Mapping[str, float]) -> list[Block]:
        """What one player's added-up facts say."""

    def dice_counted(self, rules: RuleSet) -> str:
        """What to do to have dice count in the test of fairness, as the end of a sentence; or nothing."""


class Advice(str):
    """A hint in words, which knows the entry that follows it, so that a screen can name the keys for that."""

    entry = ""

    def to_enter(self, entry: str) -> "Advice":
        self.entry = entry
        return self


class Coach(Protocol[S_contra]):
    """Answers `hint`, as a command and at the table."""

    def hint(self, rules: RuleSet, question: Question, cache: SolverCache) -> Report: ...

    def can_advise(self, state: S_contra) -> bool:
        """Whether `advise` would give real help here, and so mark the game."""

    def advise(self, rules: RuleSet, state: S_contra, cache: SolverCache, best: int | None) -> Advice:
        """`best` is the personal best of the player to move."""


class Forecaster(Protocol[S_contra]):
    """Gives everyone's chances: on the screen, for the `odds` entry and for `odds --game`. It is not a hint."""

    IS_INSTANT: bool  # so a key may wait for a forecast

    def prepare(self, rules: RuleSet, state: S_contra, cache: SolverCache) -> None:
        """With time to spare, work out the tables that this game will come to need."""

    def forecast(self, rules: RuleSet, state: S_contra, cache: SolverCache) -> Forecast: ...


class Review(Protocol):
    """What a Reviewer made of one finished game."""

    def blocks(self) -> list[Block]: ...

    def points_lost(self, seat: int) -> float | None:
        """What a player's choices cost, if any were recorded."""

    def as_json(self) -> Json: ...


class Reviewer(Protocol[S]):
    """Answers `review`."""

    def graded(self, steps: Sequence[Step[S]]) -> bool:
        """Whether the game recorded any choice that a review can grade."""

    def review(self, rules: RuleSet, steps: Sequence[Step[S]], cache: SolverCache) -> Review: ...


class DailyGame(Protocol[S]):
    """Offers `today`: Yacht, played alone with the same virtual dice for everybody."""

    def perfect_total(self, rules: RuleSet, draw: Draw, cache: SolverCache) -> int:
        """What best play scores with these dice."""

    def marks_to_share(self, rules: RuleSet, steps: Sequence[Step[S]], cache: SolverCache) -> str:
        """A line on how the game was played, which gives none of its throws away."""
