"""A game as a file brings it, and how it stands to a version that is already here. Nothing is written."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scorekeeper.core.contract.moves import Adjustment
from scorekeeper.core.names import Team, name_key
from scorekeeper.formats.found import Detail
from scorekeeper.store.files.database import compact
from scorekeeper.store.merging.people import with_later_names
from scorekeeper.store.stored_game import Player, StoredGame, digest
from scorekeeper.store.versions import (
    DELETED,
    Merged,
    Relation,
    has_same_scores,
    headings_of,
    is_alike,
    merged,
    play_of,
    relation_of_play,
    with_headings,
)


class Arrival(NamedTuple):
    """A game from a data folder has ids for its players. One from a record or a sheet has none."""

    game: StoredGame
    has_lineage: bool = True  # if not, it has its `first_lineage`
    detail: Detail = Detail.WHOLE
    losers: Sequence[StoredGame] = ()  # other versions that came with it, and had diverged from it


class Match(NamedTuple):
    """How an arrival stands to a stored game, and what `--update` would make of the two."""

    stored: StoredGame
    arrival: Arrival
    relation: Relation
    update: Merged


def compared(stored: StoredGame, arrival: Arrival, roster: Mapping[str, Player]) -> Match:
    if arrival.detail is not Detail.WHOLE:
        arrival = arrival._replace(game=_filled_in(arrival, stored))
    theirs = arrival.game
    is_record = not theirs.player_ids
    is_same = is_alike(stored, theirs._replace(deleted=stored.deleted) if is_record else theirs)
    ours, game = with_later_names(stored, theirs, roster), with_later_names(theirs, stored, roster)
    if is_record:
        game = without_say_in_deletion(game)
    if not arrival.has_lineage:
        game = with_headings(game, headings_of(stored._replace(deleted=False)))
    elif is_record and game.lineage == stored.lineage and relation_of_play(game, ours) is Relation.DIVERGED:
        game = game._replace(lineage={**game.lineage, digest(compact(game.info.players))[:12]: 1})  # a rename there
    update = merged([ours, game])
    if not arrival.has_lineage and relation_of_play(game, ours) is not Relation.LATER:
        update = update._replace(game=stored)
    if is_same:
        relation = Relation.SAME
    elif not arrival.has_lineage and (update.losers or headings_of(game) != headings_of(theirs)):
        relation, update = Relation.UNCLEAR, update._replace(losers=[])
    elif update.losers:
        relation = Relation.DIVERGED
    elif is_alike(update.game, stored):
        relation = Relation.EARLIER
    else:
        relation = Relation.LATER if is_alike(update.game, theirs) else Relation.BOTH_CHANGED
    return Match(stored, arrival, relation, update)


def without_say_in_deletion(game: StoredGame) -> StoredGame:
    return game._replace(deleted=False, edited_at={**game.edited_at, DELETED: -1})


def _filled_in(sheet: Arrival, stored: StoredGame) -> StoredGame:
    """A score sheet says nothing against the throws and marks of a stored game that came to the same scores."""
    names_winners = any(isinstance(move, Adjustment) for move in sheet.game.record.moves[-1:])
    has_other_winners = names_winners and sheet.game.outcome.winners != stored.outcome.winners
    if has_other_winners or not has_same_scores(sheet.game.record, stored.record):
        return sheet.game
    said, known = sheet.game.info, stored.info
    if sheet.detail is Detail.SCORES:
        said = said._replace(note=said.note or known.note, tags=said.tags or known.tags)
    record = stored.record._replace(info=known._replace(date=said.date, note=said.note, tags=said.tags))
    teams = {name_key(name): name for name in known.players if isinstance(name, Team)}  # a cell has only its name
    players = tuple(teams.get(name_key(name), name) for name in said.players)
    return sheet.game._replace(record=record.with_players(players), outcome=stored.outcome)


def distinct(arrivals: Sequence[Arrival]) -> list[Arrival]:
    """An arrival for each of the games that a file has under one uid. Versions of one game are merged."""
    if arrivals[0].game.player_ids:  # a data folder says which are which
        twins = defaultdict(list)
        for arrival in arrivals:
            twins[arrival.game.twin].append(arrival.game)
        return [Arrival(game, losers=losers) for game, losers in map(merged, twins.values())]
    games: list[Arrival] = []
    for arrival in arrivals:
        for place, earlier in enumerate(games):
            found = compared(earlier.game, arrival, {})
            if found.relation not in (Relation.DIVERGED, Relation.UNCLEAR):
                games[place] = (arrival if found.relation is Relation.LATER else earlier)._replace(
                    game=found.update.game
                )
                break
        else:
            games.append(arrival)
    return games


def paired(
    stored: Sequence[StoredGame], arrivals: Sequence[Arrival], roster: Mapping[str, Player]
) -> Iterator[Match | Arrival]:
    """Each arrival with at most one stored game of its uid, the closest first; and then those that are left."""
    pairs = {
        (one, other): compared(game, arrival, roster)
        for one, game in enumerate(stored)
        for other, arrival in enumerate(arrivals)
    }

    def closeness(pair: tuple[int, int]) -> tuple[bool, int]:
        twin = arrivals[pair[1]].game.twin
        return not twin or twin != stored[pair[0]].twin, pairs[pair].relation.value

    free, left = set(range(len(stored))), dict(enumerate(arrivals))
    for one, other in sorted(pairs, key=closeness):
        found = pairs[one, other]
        are_apart = found.relation is Relation.DIVERGED and found.arrival.game.twin not in ("", found.stored.twin)
        if one in free and other in left and not are_apart:
            free.remove(one)
            del left[other]
            yield found
    yield from left.values()


def twin_for(game: StoredGame) -> str:
    """What tells a game from others with its uid. It is the same in any home that has this version."""
    return digest(compact((play_of(game.record), game.info.players, headings_of(game._replace(deleted=False)))))[:8]
