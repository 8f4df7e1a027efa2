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
    replaced: Path | None = None  # the folder that keeps what was replaced
    problems: list[Problem] = field(default_factory=list)
    sample: list[GameSummary] = field(default_factory=list)  # the first few new games

    @property
    def known(self) -> int:
        return self.games - self.bad - self.new

    def good_games(self, found: Iterable[FileGame]) -> Iterator[tuple[Replay, FileGame]]:
        for game in found:
            if game.replay:
                self.games += 1
                yield game.replay, game
            self.count_bad(int(game.replay is None), game.problems)

    def count_bad(self, games: int, problems: Iterable[Problem]) -> None:
        self.games += games
        self.bad += games
        self.problems += problems
        if len(self.problems) > limits.PROBLEMS:
            first = self.problems[0]
            where = f"at {first}" if first.line or first.play else f"this: {first.message}"
            raise InputError(f"The file has over {limits.PROBLEMS:,} problems. The first is {where}")


def diverged_sentence(numbers: Iterable[int]) -> str:
    games = games_named(ranges_of(numbers)).capitalize()
    return f"{games} have one id, but have diverged. Each is kept, and counts until you delete it."
