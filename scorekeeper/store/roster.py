"""The people on record. Games hold ids, so a rename or a merge changes no game's file."""

from collections.abc import Callable, Iterable, Sequence

from scorekeeper.core.names import members_in, name_key, seat_of, with_members
from scorekeeper.play.record import new_id
from scorekeeper.store.files.database import Table
from scorekeeper.store.files.documents import player_from
from scorekeeper.store.home import Home
from scorekeeper.store.stored_game import Player, now


class Roster:
    """Everyone who has played here."""

    def __init__(self, home: Home, names_in_games: Callable[[], Iterable[str]]) -> None:
        self._home, self._names_in_games = home, names_in_games

    def players(self) -> dict[str, Player]:
        """Everyone by id, in the order that they were added."""
        return latest_players(map(player_from, self._home.read_all(Table.PLAYERS)[0].values()))

    def names_by_id(self) -> dict[str, str]:
        """Each name today. After a merge, several ids have one name."""
        return {player.id: player.name for player in self.players().values()}

    def names(self) -> list[str]:
        return list(dict.fromkeys(self.names_by_id().values()))

    def as_known(self, players: Sequence[str]) -> tuple[str, ...]:
        """Each name in the spelling that is on record, if it is."""
        known = {name_key(name): name for name in self.names()}
        return with_members(players, (known.get(name_key(name), name) for name in members_in(players)))

    def find(self, name: str) -> str:
        names = self.names()
        if name_key(name) not in map(name_key, names):  # their file may be lost, or not have been copied yet
            names = list(dict.fromkeys((*names, *self._names_in_games())))
        return names[seat_of(name, names)]

    def enrol(self, names: Iterable[str]) -> dict[str, str]:
        """The id for each name, by its key. New names are added. The caller holds the lock."""
        # Of merged players, the one who had the name first gets the game, since an import may part them again.
        players = sorted(self.players().values(), key=lambda player: player.renamed_at)
        ids = {name_key(player.name): player.id for player in reversed(players)}
        new: list[Player] = []
        added_at = max([now(), *(player.added_at + 1 for player in players)])
        for name in names:
            if name_key(name) not in ids:
                new.append(Player(new_id()[:12], name, added_at=added_at + len(new)))
                ids[name_key(name)] = new[-1].id
        self.put(new)
        return ids

    def put(self, players: Sequence[Player]) -> None:
        """Add or replace, by id. The caller holds the lock."""
        if ids := {player.id for player in players}:
            documents, _ = self._home.read_all(Table.PLAYERS)
            self._home.write(Table.PLAYERS, players, [path for path in documents if documents[path]["id"] in ids])

    def rename(self, old: str, new: str) -> None:
        """Every id with the old name takes the new one. The caller holds the lock."""
        self.put([renamed(player, new) for player in self.players().values() if name_key(player.name) == name_key(old)])


def renamed(player: Player, name: str) -> Player:
    former = tuple(dict.fromkeys((*player.former, player.name)))
    return player._replace(name=name, former=former, renamed_at=max(now(), player.renamed_at + 1))


def is_later(player: Player, other: Player) -> bool:
    """Any two homes agree on this, whichever of them asks."""
    standing = (player.renamed_at, other.name in player.former, player.name)
    return standing > (other.renamed_at, player.name in other.former, other.name)


def latest_players(versions: Iterable[Player]) -> dict[str, Player]:
    """A player for each id: its latest name, with every name that it had before."""
    players: dict[str, Player] = {}
    for version in versions:
        if other := players.get(version.id):
            later, earlier = (version, other) if is_later(version, other) else (other, version)
            version = later._replace(former=tuple(dict.fromkeys((*later.former, *earlier.former))))
        players[version.id] = version
    return dict(sorted(players.items(), key=lambda item: (item[1].added_at, item[0])))
