"""Making one roster of two, and keeping apart two people who come to share a name."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.names import name_key
from scorekeeper.store.files.documents import summary_from
from scorekeeper.store.merging.settling import ImportPolicy
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.roster import is_later, renamed
from scorekeeper.store.stored_game import Player


def note_seats(players: dict[str, Player], ids: Iterable[str], names: Iterable[str]) -> None:
    """A name that a player has in a game is one that they once had. Format 1 kept no other trace of a rename."""
    for key, name in zip(ids, names, strict=True):
        player = players.get(key)
        if player and name != player.name and name not in player.former:
            players[key] = player._replace(former=(*player.former, name))


def merged_roster(here: Mapping[str, Player], there: Mapping[str, Player], policy: ImportPolicy) -> dict[str, Player]:
    merged = dict(here)
    new_names: dict[str, Player] = {}
    for key, theirs in there.items():
        ours = merged.setdefault(key, theirs)
        if policy is ImportPolicy.UPDATE and is_later(theirs, ours):
            merged[key] = theirs._replace(former=tuple(dict.fromkeys((*theirs.former, *ours.former))))
        elif policy is ImportPolicy.REPLACE and theirs.name != ours.name:
            merged[key] = renamed(ours, theirs.name)
        if merged[key].name != ours.name:
            new_names[name_key(ours.name)] = merged[key]
    for key, ours in here.items():
        # The same person may have an id here that the other home never saw.
        if key not in there and (leader := new_names.get(name_key(ours.name))):
            merged[key] = renamed(ours, leader.name)._replace(renamed=leader.renamed)
    return merged


class Namesake(NamedTuple):
    """One of two players who sat in one game and now have one name."""

    game: int
    shared_name: str
    player: Player  # under a name of their own

    def __str__(self) -> str:
        return f"two players in game {self.game} are both called {self.shared_name}"


def namesakes(store: GameQueries, roster: Mapping[str, Player]) -> list[Namesake]:
    """The one who was renamed goes back to the name they have in the game, or is numbered."""
    players, found = dict(roster), []
    for number, document in store.documents():
        game = summary_from(number, document, {})
        in_game = {key: name for key, name in zip(game.player_ids, game.info.players, strict=True) if key}
        seated = [players.get(key) or Player(key, name) for key, name in in_game.items()]
        seen = set()
        for player in sorted(seated, key=lambda one: (one.name != in_game[one.id], one.renamed)):
            if name_key(player.name) in seen:
                taken = {name_key(other.name) for other in (*players.values(), *seated)}
                players[player.id] = renamed(player, _free_name(in_game[player.id], taken))
                found.append(Namesake(number, player.name, players[player.id]))
            seen.add(name_key(player.name))
    return found


def _free_name(name: str, taken: set[str]) -> str:
    if name_key(name) not in taken:
        return name
    numbered = (f"{name[: limits.NAME_LENGTH - 8]} {number}" for number in count(2))
    return next(free for free in numbered if name_key(free) not in taken)
