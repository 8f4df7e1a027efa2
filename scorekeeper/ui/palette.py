"""Which colour is whose, the same on a terminal and on a page."""

from collections.abc import Iterable

from scorekeeper.core.names import name_key

COLOURS = 11


class Palette:
    """Gives each player the number of a colour."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        """`known` is everyone on record, in a lasting order, so that a player keeps a colour from report to report."""
        self._usual = {name_key(name): place % COLOURS for place, name in enumerate(known)}
        self._given: dict[str, int] = {}
        self._free = set(range(COLOURS))

    def colour_of(self, name: str) -> int:
        """Their usual colour, or another if someone in this report has that already."""
        key = name_key(name)
        if key not in self._given:
            usual = self._usual.get(key, 0)
            self._given[key] = usual if usual in self._free else min(self._free, default=usual)
            self._free.discard(self._given[key])
        return self._given[key]
