"""Whether the table wants to see everyone's chances, for each game. This is no part of any game, nor of a backup."""

from contextlib import suppress
from pathlib import Path

from scorekeeper.core.errors import StoreError
from scorekeeper.store.files.disk import content_of, write_atomically
from scorekeeper.store.home import Home

_SHOWN, _HIDDEN = b"shown\n", b"hidden\n"


def _path(home: Home, game: str) -> Path:
    return home.folder / "preferences" / f"{game}-chances"


def shows_chances(home: Home, game: str, default: bool) -> bool:
    with suppress(StoreError):
        return {_SHOWN: True, _HIDDEN: False}.get(content_of(_path(home, game)) or b"", default)
    return default


def remember_chances(home: Home, game: str, shown: bool) -> None:
    with suppress(StoreError):  # play goes on, and the key can be pressed again next time
        write_atomically(_path(home, game), _SHOWN if shown else _HIDDEN)
