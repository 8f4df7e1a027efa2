"""What `backup` and `export` share: a file that is incomplete says so, and never replaces an earlier one."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

from scorekeeper.core.errors import StoreError, UsageError
from scorekeeper.store.files.disk import output_file
from scorekeeper.store.home import Home


class _Incomplete(Exception):
    """Ends the writing of a file, so that the one it would replace stays."""


def write_copy(home: Home, name: str, write: Callable[[IO[bytes]], None], is_whole: Callable[[], bool]) -> Path:
    """Returns where it went: beside an existing file, if it turns out to lack something."""
    if not name.strip():
        raise UsageError("The file's name is empty; give one, as in games.zip.")
    path = Path(name).expanduser()
    if home.would_read(path):
        raise UsageError(f"{path} is a place for scorekeeper's own data; name a file outside {home.folder}.")
    with suppress(_Incomplete), output_file(path) as file:
        write(file)
        if is_whole() or not path.is_file() or not path.stat().st_size:
            return path
        raise _Incomplete
    beside = path.with_stem(f"{path.stem}-incomplete")
    with output_file(beside) as file:
        write(file)
    home.notices.append(f"{path} may hold more, and was left as it is; the new copy is {beside}.")
    return beside


def incomplete(what: str) -> StoreError:
    return StoreError(f"This {what} may leave games out, since some files could not be used; run `scorekeeper doctor`.")
