"""What an import found, and what it did or would do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.formats.found import FileGame, Problem
from scorekeeper.play.replay import Replay
from scorekeeper.store.folder.number_ranges import games_named, ranges_of
from scorekeeper.store.stored_game import GameSummary
from scorekeeper.store.versions.relation import Relation


@dataclass
class ImportResult:
    """Numbers are those of games in this home."""

    games: int = 0
    bad: int = 0
    new: int = 0
    added: list[int] = field(default_factory=list)  # the numbers that the new games were given
    updated: list[int] = field(default_factory=list)
    deleted: list[int] = field(default_factory=list)  # known, and deleted here
    kept: dict[int, Relation] = field(default_factory=dict)  # with how the file's version stands to each
    diverged: dict[str, list[int]] = field(default_factory=dict)  # by uid, where a version is added beside another
    remarks: list[str] = field(default_factory=list)
    replaced: Path | None = None  # where what was pushed out is kept
    problems: list[Problem] = field(default_factory=list)
    sample: list[GameSummary] = field(default_factory=list)  # the first few new games

    @property
    def known(self) -> int:
        return self.games - self.bad - self.new

    def good_games(self, found: Iterable[FileGame]) -> Iterator[tuple[Replay, FileGame]]:
        for game in found:
            self.games += 1
            self.bad += game.replay is None
            self.problems += game.problems
            if len(self.problems) > limits.PROBLEMS:
                raise InputError(f"The file has over {limits.PROBLEMS:,} problems. The first is at {self.problems[0]}")
            if game.replay:
                yield game.replay, game


def diverged_sentence(numbers: Iterable[int]) -> str:
    games = games_named(ranges_of(numbers)).capitalize()
    return f"{games} have one id, but have parted. Each is kept, and counts until you delete it."
