"""The people on record. Games hold ids, so a rename or a merge is one write to one small file."""

from collections.abc import Collection, Iterable

from tinydb import where

from scorekeeper.core.errors import InputError
from scorekeeper.core.names import name_key, seat_of
from scorekeeper.play.record import new_id
from scorekeeper.store import database
from scorekeeper.store.home import Home

TABLE = "players"


class Roster:
    """Everyone who has played here."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def names_by_id(self) -> dict[str, str]:
        """After a merge, several ids have one name."""
        documents = self._home.read_or_note(self._home.players, TABLE) or {}
        return {player["id"]: player["name"] for player in documents.values()}

    def names(self) -> list[str]:
        return list(dict.fromkeys(self.names_by_id().values()))

    def as_known(self, names: Iterable[str]) -> tuple[str, ...]:
        """Each name in the spelling that is on record, if it is."""
        known = {name_key(name): name for name in self.names()}
        return tuple(known.get(name_key(name), name) for name in names)

    def find(self, name: str) -> str:
        names = self.names()
        if self._home.players in self._home.unread:
            return name
        return names[seat_of(name, names)]

    def enrol(self, names: Collection[str]) -> dict[str, str]:
        """The id for each name's key, new names being added. The caller holds the lock."""
        with database.opened(self._home.players, TABLE) as table:
            ids = {name_key(player["name"]): player["id"] for player in reversed(table.all())}
            new = []
            for name in names:
                if name_key(name) not in ids:
                    ids[name_key(name)] = new_id()[:12]
                    new.append({"id": ids[name_key(name)], "name": name})
            if new:
                table.insert_multiple(new)
        return ids

    def rename(self, old: str, new: str, merging: bool = False) -> None:
        with self._home.locked(), database.opened(self._home.players, TABLE) as table:
            named = where("name").map(name_key)
            if not merging and name_key(new) != name_key(old) and table.contains(named == name_key(new)):
                raise InputError(f"{new} is already on record; `players merge` makes two players one.")
            table.update({"name": new}, named == name_key(old))
