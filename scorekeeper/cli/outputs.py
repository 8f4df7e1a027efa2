"""What `backup` and `export` share: a new file never replaces one that may hold more."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import IO

from scorekeeper.core.errors import StoreError, UsageError
from scorekeeper.store.files.disk import output_file
from scorekeeper.store.home import Finding, Home


class _Incomplete(Exception):
    """Ends the writing of a file, so that the one it would replace stays."""


def write_copy(
    home: Home,
    name: str,
    write: Callable[[IO[bytes]], None],
    is_whole: Callable[[], bool],
    reason_to_keep: Callable[[Path], str | None] = lambda path: None,
) -> Path:
    """Write a file, and say where it went.

    It goes beside an existing file if there is a `reason_to_keep` that, or if it turns out not to be whole.
    """
    if not name.strip():
        raise UsageError("The file's name is empty; give one, as in games.zip.")
    path = Path(name).expanduser()
    if home.would_read(path):
        raise UsageError(f"{path} is a place for scorekeeper's own data; name a file outside {home.folder}.")
    reason = reason_to_keep(path) if os.path.isfile(path) else None
    if reason is None:
        with suppress(_Incomplete), output_file(path) as file:
            write(file)
            if is_whole() or not path.is_file() or not path.stat().st_size:
                return path
            raise _Incomplete
    suffixes = chain(["incomplete"], (f"incomplete-{number}" for number in count(2)))
    places = (path.with_stem(f"{path.stem}-{suffix}") for suffix in suffixes)
    beside = next(place for place in places if not os.path.isfile(place) or reason_to_keep(place) is None)
    with output_file(beside) as file:
        write(file)
    home.warn(Finding(path, f"{path} {reason or 'may hold more'}, so it was left as it is; the new copy is {beside}."))
    return beside


def incomplete(what: str) -> StoreError:
    return StoreError(f"This {what} may leave games out, since some files could not be used; run `scorekeeper doctor`.")
