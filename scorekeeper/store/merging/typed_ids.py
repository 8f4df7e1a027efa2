"""Ids for games that come with none."""

from collections import Counter
from collections.abc import Container, Iterable
from hashlib import sha256

from scorekeeper.core.names import name_key
from scorekeeper.play.record import GameRecord


def digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:24]


def _play(game: GameRecord) -> str:
    """The same for two games that were played alike, however their entries were split into lines."""
    rules, setup = game.info.rules, game.info.setup
    # The uids of games imported earlier were made from exactly these parts.
    numbers: list[int | None] = [number for _, number in setup.numbers] or [None]
    return digest(rules.base, rules.changes, *numbers, setup.first_seat, " ".join(map(str, game.moves)))


def _content(game: GameRecord) -> str:
    return digest(_play(game), game.info.date, *map(name_key, game.info.players))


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
        uid = digest(content, self._alike[content])
        former_uids = []
        for former in dict.fromkeys(map(_content, former_readings)):
            if former != content:
                self._formerly_alike[former] += 1
                former_uids.append(digest(former, self._alike[former] + self._formerly_alike[former]))
        return next((own for own in (uid, *former_uids) if own in self._stored), uid)
