"""The people on record. Games hold ids, so a rename or a merge is one write to one small file."""

from collections.abc import Callable, Collection, Iterable

from scorekeeper.core.names import name_key, seat_of
from scorekeeper.play.record import new_id
from scorekeeper.store.files import database
from scorekeeper.store.files.documents import TableName, now, player_from
from scorekeeper.store.home import Home
from scorekeeper.store.stored_game import Player


class Roster:
    """Everyone who has played here."""

    def __init__(self, home: Home, names_in_games: Callable[[], Iterable[str]]) -> None:
        self._home, self._names_in_games = home, names_in_games

    def names_by_id(self) -> dict[str, str]:
        """After a merge, several ids have one name."""
        documents = self._home.read_or_warn(self._home.players, TableName.PLAYERS) or {}
        return {player["id"]: player["name"] for player in documents.values()}

    def names(self) -> list[str]:
        return list(dict.fromkeys(self.names_by_id().values()))

    def as_known(self, names: Iterable[str]) -> tuple[str, ...]:
        """Each name in the spelling that is on record, if it is."""
        known = {name_key(name): name for name in self.names()}
        return tuple(known.get(name_key(name), name) for name in names)

    def find(self, name: str) -> str:
        names = self.names()
        if self.is_damaged():
            return name
        if name_key(name) not in map(name_key, names):  # a roster from an older copy may lack someone
            names = list(dict.fromkeys((*names, *self._names_in_games())))
        return names[seat_of(name, names)]

    def is_damaged(self) -> bool:
        return self._home.read_or_warn(self._home.players, TableName.PLAYERS) is None

    def enrol(self, names: Collection[str]) -> dict[str, str]:
        """The id for each name, by its key. New names are added. The caller holds the lock."""
        with database.opened(self._home.players, TableName.PLAYERS) as table:
            ids = {name_key(player["name"]): player["id"] for player in reversed(table.all())}
            new = []
            for name in names:
                if name_key(name) not in ids:
                    ids[name_key(name)] = new_id()[:12]
                    new.append(Player(ids[name_key(name)], name)._asdict())
            if new:
                table.insert_multiple(new)
        return ids

    def players(self) -> dict[str, Player]:
        """By id. A damaged file is an error here, since callers go on to write it."""
        documents = database.read(self._home.players, TableName.PLAYERS).values()
        return {document["id"]: player_from(document) for document in documents}

    def put(self, players: Iterable[Player]) -> None:
        """Add or replace, by id. The caller holds the lock."""
        everyone = self.players() | {player.id: player for player in players}
        documents = {key: player._asdict() for key, player in enumerate(everyone.values(), 1)}
        database.rewrite(self._home.players, TableName.PLAYERS, documents)

    def rename(self, old: str, new: str) -> None:
        """Every id with the old name takes the new one. The caller holds the lock."""
        self.put(renamed(player, new) for player in self.players().values() if name_key(player.name) == name_key(old))


def renamed(player: Player, name: str) -> Player:
    former = tuple(dict.fromkeys((*player.former, player.name)))
    return Player(player.id, name, former, max(now(), player.renamed + 1))


def is_later(player: Player, other: Player) -> bool:
    """Any two homes agree on this, whichever of them asks."""
    standing = (player.renamed, other.name in player.former, player.name)
    return standing > (other.renamed, player.name in other.former, other.name)
