"""What every game must do. An engine does no I/O, reads no clock and throws no dice, and its states are immutable."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Generic, NamedTuple, Protocol, TypeVar

from scorekeeper.core.contract.moves import GameMove, Move, Request
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.dice import Dice
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import RuleBook, Ruling

Draw = Callable[[int, int, int], Dice]  # virtual dice, from the turn, the throw within it and how many


class Setup(NamedTuple):
    """What is settled before the first entry."""

    first: int | None = None  # a seat
    numbers: tuple[tuple[str, int], ...] = ()  # for the names in the game's own `setup`

    def number(self, name: str) -> int | None:
        return dict(self.numbers).get(name)

    @property
    def first_seat(self) -> int:
        return 0 if self.first is None else self.first


class State(Protocol):
    """What shared code may know of any game's state."""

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
        """The turn under way, numbered from 1 across all players as they begin; 0 during a prelude."""


S = TypeVar("S", bound=State)
M = TypeVar("M", bound=GameMove)
T = TypeVar("T")


def seat_to_play(state: State) -> int:
    """The seat to move, for code that only a game in progress reaches."""
    if state.seat is None:
        raise ValueError("the game is over")
    return state.seat


def name_to_play(state: State) -> str:
    return state.names[seat_to_play(state)]


class Step(NamedTuple, Generic[S]):
    """One move, with the states on either side of it and the ruling that it got."""

    move: Move
    before: S
    after: S
    ruling: Ruling

    @property
    def seat(self) -> int:
        """Who was to play."""
        return seat_to_play(self.before)


class Standing(NamedTuple):
    place: int | None = None
    lost: bool = False
    has_total: bool = True  # False for a player who was never given a score, which is not the same as a total of 0
    together: bool = False  # the table won or lost as one, so even a player alone has a result


class Engine(ABC, Generic[S, M]):
    """The rules of one rule set: S is the game's state, and M its moves."""

    book: RuleBook
    example: str  # the simplest way to give a turn's score
    entry_help: Sequence[tuple[str, str]]  # each other form of entry that only this game has, the most used first
    goes_round = True  # whether turns fall to players by seat order, so that one more or one fewer moves the rest
    line_spans_turns = False  # whether a line with no name in front may hold several players' turns
    words_outside_turns: Collection[str] = ()  # those that start an entry which is in no turn

    @abstractmethod
    def __init__(self, rules: RuleSet) -> None: ...

    @abstractmethod
    def start(self, names: tuple[str, ...], setup: Setup) -> S: ...

    @abstractmethod
    def read(self, text: str, state: S) -> Sequence[M | Request]:
        """The moves in a line as someone typed it."""

    @abstractmethod
    def parse(self, entry: str) -> M:
        """A move, from the spelling in which it is stored."""

    @abstractmethod
    def apply(self, state: S, move: M) -> tuple[S, Ruling]:
        """Judge one move in a game that is not over."""

    @abstractmethod
    def roll(self, state: S, draw: Draw) -> M:
        """The move that throws virtual dice now."""

    @abstractmethod
    def join(self, state: S, name: str) -> S:
        """The state with one more seat, at the end."""

    @abstractmethod
    def rejoin(self, state: S, seat: int) -> S: ...

    @abstractmethod
    def hand_to(self, state: S, seat: int) -> S:
        """The state with the dice passed to another player, who has not left."""

    @abstractmethod
    def leave(self, state: S, seat: int) -> S: ...

    @abstractmethod
    def standings(self, state: S) -> list[Standing]: ...

    @abstractmethod
    def prompt(self, state: S) -> str:
        """Who is next and what they need, in plain sentences."""

    @abstractmethod
    def sheet(self, state: S) -> Grid: ...

    def throwers(self, state: S) -> Sequence[int]:
        """Whose dice the next move is made with. In a prelude that may be several players."""
        return (seat_to_play(state),)

    def with_drawn_dice(self, state: S, move: M, seats: Collection[int], draw: Draw) -> M:
        """A move that several players throw for, with virtual dice for these seats where only the rest were typed."""
        return move

    def check_under_way(self, state: S) -> None:
        """Refuse if it is nobody's turn yet, as during a prelude."""

    def read_adjustment(self, text: str, seat: int) -> M | None:
        """The line as an Adjustment for this player, or None if it is an ordinary entry."""
        return None

    def as_column(self, moves: Sequence[M | Request], state: S) -> Sequence[M] | None:
        """If a line's moves are copied from the paper card of the player to move, each as a turn of its own."""
        return None

    def find_turn(self, text: str, name: str, turns: Sequence[Sequence[Step[S]]]) -> tuple[int, str]:
        """Which of a player's turns the text starts by naming, as after NAME/; and the rest of the text."""
        word, _, rest = text.partition(" ")
        if word.lower() == "total" and len(turns) == 1:
            return 0, rest
        raise InputError(f"{shown(text)} names no turn; give its number, as in {name}/2 for {name}'s second.")

    def turn_name(self, move: Move) -> str:
        """The name of the turn that this move ends, as `find_turn` and `read_fix` take it; empty if it has none."""
        return ""

    def read_fix(self, text: str, turn: Sequence[Step[S]]) -> Sequence[M] | None:
        """If the text says only what changes in a turn or the prelude, the whole of it as changed."""
        return None

    def with_labels(self, entries: str) -> str:
        """Entries for people to read, in the words that this rule set's players use. They can still be typed."""
        return entries

    def game_json(self, state: S) -> Json:
        """What this game adds to `show --json`."""
        return {}

    def player_json(self, state: S, seat: int) -> Json:
        return {}

    def sheet_json(self, state: S, seat: int) -> Json:
        """What `show --json` adds to a player and `history --json` leaves out."""
        return {}

    def facts(self, steps: Sequence[Step[S]]) -> list[dict[str, int]]:
        """For each seat of a finished game, counts that statistics add up. See also `face_fact`."""
        return [{} for _ in steps[-1].after.names]


def face_fact(face: int) -> str:
    """The fact that counts a face among real dice that no choice has filtered."""
    return f"face {face}"


def next_seat(seat: int, playing: Collection[int]) -> int:
    """The next of those still playing, going round in seat order."""
    return min((other for other in playing if other > seat), default=min(playing))


def placed(state: State, ranking: Ranking) -> list[Standing]:
    """Everyone's standing by their total, once the game is over. Whoever is last, and not also first, has lost."""
    if state.seat is not None:
        return [Standing()] * len(state.names)
    field = {seat: total for seat, total in enumerate(state.totals) if seat not in state.left}
    places = {seat: ranking.place(total, field.values()) for seat, total in field.items()}
    last = max([2, *places.values()])
    return [Standing(places.get(seat), places.get(seat) == last) for seat in range(len(state.names))]


def turns_of(steps: Sequence[Step[S]]) -> list[list[Step[S]]]:
    """The players' own moves, a list for each turn. A turn that others played in the middle of is still one."""
    turns: dict[int, list[Step[S]]] = {}
    for step in steps:
        if step.move.in_turn:
            turns.setdefault(step.before.turn, []).append(step)
    return list(turns.values())


def runs_of(steps: Iterable[Step[S]]) -> Iterator[list[Step[S]]]:
    """The steps in order, grouped as a log's lines are: a turn's unbroken moves together, and anything else alone."""
    for (in_turn, _), run in groupby(steps, lambda step: (step.move.in_turn, step.before.turn)):
        if in_turn:
            yield list(run)
        else:
            yield from ([step] for step in run)


def with_item(items: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*items[:seat], value, *items[seat + 1 :])
