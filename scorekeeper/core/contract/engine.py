"""The contract between a game and everything else. Engines do no I/O, read no clock and throw no dice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from typing import Generic, NamedTuple, Protocol, TypeVar

from scorekeeper.core.dice import Dice
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import RuleBook, Ruling

ROLL = "roll"  # asks for virtual dice; the entry that is kept names them, as in roll=345
ROLLED = "roll="
ROLL_OFF = "roll-off"  # starts an entry that decides who goes first
LEAVE = "leave"  # kept with a seat counted from 1, as in "leave 2", so that renaming rewrites no game
ABANDON = "abandon"


class Setup(NamedTuple):
    point: int | None = None
    first: int | None = None  # a seat


class State(Protocol):
    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def totals(self) -> tuple[int, ...]: ...

    @property
    def left(self) -> frozenset[int]:
        """The seats of those who left early."""

    @property
    def seat(self) -> int | None:
        """Who is to play, or None once the game is over."""

    @property
    def turn(self) -> int:
        """The turn under way, from 1 across all players; 0 during a roll-off."""


S = TypeVar("S", bound=State)
T = TypeVar("T")


class Step(NamedTuple, Generic[S]):
    entry: str
    before: S
    after: S
    ruling: Ruling

    @property
    def in_turn(self) -> bool:
        """Whether the entry belongs to a player's turn, unlike a roll-off, leaving or abandoning."""
        return self.entry.partition(" ")[0] not in (LEAVE, ABANDON, ROLL_OFF)


class Standing(NamedTuple):
    place: int | None = None
    lost: bool = False


class Engine(ABC, Generic[S]):
    """The rules of one rule set. Entries are text in one spelling, which `read` gives and `apply` takes."""

    book: RuleBook
    fewest_players: int
    entry_help: tuple[tuple[str, str], ...]
    ranks_by_total = False  # whether a high total is worth remembering as a best

    @abstractmethod
    def start(self, names: tuple[str, ...], setup: Setup) -> S: ...

    @abstractmethod
    def read(self, text: str, state: S) -> list[str]:
        """The entries in a typed line."""

    @abstractmethod
    def apply(self, state: S, entry: str) -> tuple[S, Ruling]:
        """Judge one entry in a game that is not over."""

    @abstractmethod
    def roll(self, state: S, draw: Callable[[int, int], Dice]) -> str:
        """The entry for a virtual throw. `draw` takes the throw's number in the turn and how many dice."""

    @abstractmethod
    def is_typed_dice(self, entry: str) -> bool:
        """Whether the entry reports real dice, which a virtual game must refuse."""

    @abstractmethod
    def leave(self, state: S, seat: int) -> S: ...

    @abstractmethod
    def standings(self, state: S) -> list[Standing]: ...

    @abstractmethod
    def prompt(self, state: S) -> str:
        """Who is next and what they need, in plain sentences."""

    @abstractmethod
    def sheet(self, state: S) -> Grid: ...

    def game_json(self, state: S) -> Json:
        """What this game adds to `show --json`."""
        return {}

    def player_json(self, state: S, seat: int) -> Json:
        return {}

    def sheet_json(self, state: S, seat: int) -> Json:
        """What `show --json` adds to a player and `history --json` leaves out."""
        return {}

    @abstractmethod
    def facts(self, steps: Sequence[Step[S]]) -> list[dict[str, int]]:
        """For each seat of a finished game, counts that statistics add up. See also `face_fact`."""


def face_fact(face: int) -> str:
    """The fact that counts a face among real dice that no choice has filtered."""
    return f"face {face}"


def next_seat(seat: int, playing: Collection[int]) -> int:
    """The next of those still playing, going round in seat order."""
    return min((other for other in playing if other > seat), default=min(playing))


def turns_of(steps: Sequence[Step[S]]) -> list[list[Step[S]]]:
    """The players' own entries, a list for each turn."""
    played = (step for step in steps if step.in_turn)
    return [list(turn) for _, turn in groupby(played, lambda step: step.before.turn)]


def replaced(items: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*items[:seat], value, *items[seat + 1 :])
