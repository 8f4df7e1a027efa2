"""Bringing games in: all are checked before any is stored, and none is stored twice."""

import pickle
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from typing import IO

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import name_key
from scorekeeper.formats.found import FileGame, Problem
from scorekeeper.play.outcome import Outcome
from scorekeeper.play.record import GameRecord
from scorekeeper.play.replay import Replay
from scorekeeper.store.game_files import room_after
from scorekeeper.store.store import Store

SAMPLE = 20


@dataclass
class ImportResult:
    games: int = 0
    bad: int = 0
    new: int = 0
    known: int = 0
    deleted: list[int] = field(default_factory=list)  # known, and deleted here
    different: list[int] = field(default_factory=list)  # known, with other entries here
    problems: list[Problem] = field(default_factory=list)
    sample: list[tuple[GameRecord, Outcome]] = field(default_factory=list)

    def good_games(self, found: Iterable[FileGame]) -> Iterator[tuple[Replay, FileGame]]:
        for game in found:
            self.games += 1
            self.bad += game.replay is None
            self.problems += game.problems
            if len(self.problems) > limits.PROBLEMS:
                raise InputError(f"The file has over {limits.PROBLEMS:,} problems. The first is at {self.problems[0]}")
            if game.replay:
                yield game.replay, game


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:24]


def _play(game: GameRecord) -> str:
    """The same for two games that were played alike, however their entries were split into lines."""
    rules, setup = game.info.rules, game.info.setup
    # The uids of games imported earlier were made from exactly these parts.
    numbers: list[int | None] = [number for _, number in setup.numbers] or [None]
    return _digest(rules.base, rules.changes, *numbers, setup.first_seat, " ".join(map(str, game.moves)))


def _content(game: GameRecord) -> str:
    return _digest(_play(game), game.info.date, *map(name_key, game.info.players))


class TypedGameIds:
    """A game with no id is known by what it says, and by how many just like it came before in its file."""

    def __init__(self, stored: Container[str]) -> None:
        self._stored = stored
        self._alike: Counter[str] = Counter()
        self._formerly_alike: Counter[str] = Counter()

    def uid_of(self, game: GameRecord, former_readings: Iterable[GameRecord]) -> str:
        """Its own, unless it is stored only as an earlier release read it."""
        content = _content(game)
        self._alike[content] += 1
        uid = _digest(content, self._alike[content])
        former_uids = []
        for former in dict.fromkeys(map(_content, former_readings)):
            if former != content:
                self._formerly_alike[former] += 1
                former_uids.append(_digest(former, self._alike[former] + self._formerly_alike[former]))
        return next((own for own in (uid, *former_uids) if own in self._stored), uid)


class Importer:
    """Good games wait in a temporary file, so that memory does not grow with the import."""

    def __init__(self, store: Store, waiting: IO[bytes]) -> None:
        self.tally = ImportResult()
        self._store = store
        self._known: dict[str, tuple[int, bool, str]] = {}
        self._scanned = 0
        self._waiting = waiting

    def check(self, found: Iterable[FileGame]) -> None:
        self._catch_up()
        in_file: set[str] = set()
        typed = TypedGameIds(self._known)
        for replay, source in self.tally.good_games(found):
            game = replay.record
            if not game.info.uid:
                game = game._replace(info=game.info._replace(uid=typed.uid_of(game, source.former_readings)))
            if game.info.uid in in_file:
                self.tally.known += 1
            elif self._is_new(game):
                self._hold(game, replay.outcome())
            in_file.add(game.info.uid)

    def store(self, progress: Callable[[float], None]) -> None:
        self._waiting.seek(0)
        total, self.tally.new = self.tally.new, 0
        games = (pickle.load(self._waiting) for _ in range(total))
        while batch := list(islice(games, room_after(self._scanned))):
            with self._store.home.locked():  # a batch at a time, so that a game at the table can go on
                if self._store.counter.highest() > self._scanned:
                    self._catch_up()
                if batch := [(game, outcome) for game, outcome in batch if self._is_new(game)]:
                    self._scanned = self._store.add_many(batch)[-1].number
            self.tally.new += len(batch)
            progress(self.tally.new / total)

    def _hold(self, game: GameRecord, outcome: Outcome) -> None:
        self.tally.new += 1
        if len(self.tally.sample) < SAMPLE:
            self.tally.sample.append((game, outcome))
        pickle.dump((game, outcome), self._waiting)

    def _catch_up(self) -> None:
        for stored in self._store.everything(after=self._scanned):
            self._known[stored.info.uid] = (stored.number, stored.deleted, _play(stored.record))
            self._scanned = stored.number
        self._store.check_whole("which games are already here")

    def _is_new(self, game: GameRecord) -> bool:
        if game.info.uid not in self._known:
            return True
        number, deleted, play = self._known[game.info.uid]
        self.tally.known += 1
        if deleted:
            self.tally.deleted.append(number)
        elif play != _play(game):
            self.tally.different.append(number)
        return False
