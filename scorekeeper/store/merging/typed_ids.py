"""Ids for games that come with none."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterator
from hashlib import sha256
from itertools import product

from scorekeeper.core.names import name_key
from scorekeeper.play.record import GameRecord

_ESCAPE = re.compile(r"\\(?:\\|u([0-9a-f]{4})|U([0-9a-f]{8}))")
_MOST_ESCAPED = 8  # different characters in one game's names, since each doubles the ids to look for


def digest(*parts: object) -> str:
    return _hashed(_spelled(parts))


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]


def _spelled(parts: tuple[object, ...]) -> str:
    """As `repr` gives them under a Python that knows every character. An older one escapes those that it lacks."""

    def unescaped(escape: re.Match[str]) -> str:
        character = chr(int(escape[1] or escape[2] or "0", 16))
        return character if unicodedata.category(character) == "Cn" else escape[0]

    return _ESCAPE.sub(unescaped, repr(parts))


def _spellings(text: str) -> Iterator[str]:
    """The text, and then as earlier releases may have hashed it: with any of its recent characters escaped."""
    recent = [character for character in dict.fromkeys(text) if unicodedata.ucd_3_2_0.category(character) == "Cn"]
    choices = [(character, ascii(character)[1:-1]) for character in recent[:_MOST_ESCAPED]]
    for spelling in product(*choices):
        yield text.translate(dict(zip(map(ord, recent), spelling, strict=False)))


def _content(game: GameRecord) -> str:
    """The same for two games that were played alike, however their entries were split into lines."""
    info = game.info
    # The uids of games imported earlier were made from exactly these parts.
    numbers: list[int | None] = [number for _, number in info.setup.numbers] or [None]
    play = digest(info.rules.base, info.rules.changes, *numbers, info.setup.first_seat, " ".join(map(str, game.moves)))
    return _spelled((play, info.date, *map(name_key, info.players)))


class TypedGameIds:
    """A game with no id is known by what it says, and by how many just like it came before in its file."""

    def __init__(self, stored: Container[str]) -> None:
        self._stored = stored
        self._alike: Counter[str] = Counter()

    def uid_of(self, game: GameRecord) -> str:
        content = _content(game)
        hashes = list(map(_hashed, [content] if content.isascii() else _spellings(content)))
        self._alike[hashes[0]] += 1
        uids = [digest(hashed, self._alike[hashes[0]]) for hashed in hashes]
        return next((uid for uid in uids if uid in self._stored), uids[0])
