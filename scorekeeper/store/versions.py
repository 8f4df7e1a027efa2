"""Two versions of one game give one, and the same one whichever home asks.

The play is settled by its lineage, a version vector that counts the saves of each sitting, which is one process's run
of saves. The date, the note, each tag and the mark of deletion are settled apart, each by when it was last changed.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.contract.moves import Join
from scorekeeper.core.names import Team, name_key
from scorekeeper.core.report import Json
from scorekeeper.play.editing import is_of_a_heading
from scorekeeper.play.outcome import Status
from scorekeeper.play.record import Correction, Daily, GameRecord, new_id
from scorekeeper.play.replay import Replay
from scorekeeper.store.files.database import compact
from scorekeeper.store.stored_game import StoredGame, digest, now

DATE, NOTE, DELETED, _TAG = "date", "note", "deleted", "tag "


class Relation(Enum):
    """How one version stands to another. The closest comes first."""

    SAME = auto()
    LATER = auto()
    EARLIER = auto()
    BOTH_CHANGED = auto()  # in different things, so that all of it can be kept
    DIVERGED = auto()  # in the play, so that only one can count
    UNCLEAR = auto()  # a file differs, and has no lineage to show which came first


class Play(NamedTuple):
    """What a lineage stands for, apart from who sat in each seat. How entries were split into lines is no part."""

    setup: tuple[object, ...]
    entries: list[str]
    corrections: list[Correction]
    hinted: list[int]
    daily: Daily | None


def play_of(record: GameRecord) -> Play:
    info = record.info
    setup = (info.rules.name, info.rules.base, info.rules.changes, info.setup.numbers, info.setup.first_seat)
    teams = [(seat, len(name.members)) for seat, name in enumerate(info.players) if isinstance(name, Team)]
    return Play(
        (*setup, info.virtual, info.seed, info.run, info.computers, *teams),
        " ".join(Join.WORD if type(move) is Join else str(move) for move in record.moves).split(),
        [correction for correction in record.corrections if not is_of_a_heading(correction)],
        sorted(info.hinted),
        info.daily,
    )


def tag_heading(tag: str) -> str:
    return _TAG + name_key(tag)


def headings_of(game: StoredGame) -> dict[str, str]:
    """The headings that are not empty."""
    info = game.info
    values = {DATE: info.date, NOTE: info.note, DELETED: DELETED if game.deleted else None}
    return {key: value for key, value in values.items() if value} | {tag_heading(tag): tag for tag in info.tags}


def with_headings(game: StoredGame, headings: Mapping[str, str]) -> StoredGame:
    tags = tuple(value for key, value in headings.items() if key.startswith(_TAG))[: limits.TAGS]
    info = game.info._replace(date=headings.get(DATE), note=headings.get(NOTE), tags=tags)
    return game._replace(record=game.record._replace(info=info), deleted=DELETED in headings)


def first_lineage(record: GameRecord) -> dict[str, int]:
    """A lineage for a game that comes with none. It is the same wherever that game is imported."""
    return {digest(compact(play_of(record)))[:12]: 1}


def _covers(counts: Mapping[str, int], other: Mapping[str, int]) -> bool:
    return all(counts.get(key, 0) >= count for key, count in other.items())


def _descends(game: StoredGame, other: StoredGame) -> bool:
    return game.lineage != other.lineage and _covers(game.lineage, other.lineage)


def has_seen(game: StoredGame, other: StoredGame) -> bool:
    """Whether every change that led to the other version also led to this one."""
    return _covers(game.lineage, other.lineage) and _covers(game.edited_at, other.edited_at)


def _having_seen(game: StoredGame, other: StoredGame) -> StoredGame:
    lineage, edited_at = Counter(game.lineage) | Counter(other.lineage), Counter(game.edited_at)
    return game._replace(lineage=dict(lineage), edited_at=dict(edited_at | Counter(other.edited_at)))


def successor(earlier: StoredGame | None, game: StoredGame) -> StoredGame:
    """The game as the version that comes after an earlier one, with whatever differs counted as just changed."""
    sitting = game.sitting or new_id()[:12]
    game = _having_seen(game, earlier or game)
    lineage, edited_at = Counter(game.lineage), Counter(game.edited_at)
    if earlier is None or len(game.record.moves) != len(earlier.record.moves) or not _is_same_play(game, earlier):
        lineage[sitting] += 1
    for key in {key for key, _ in headings_of(game).items() ^ headings_of(earlier or game).items()}:
        edited_at[key] = max(now(), edited_at[key] + 1)
    return game._replace(lineage=dict(lineage), edited_at=dict(edited_at), sitting=sitting)


def is_alike(game: StoredGame, other: StoredGame) -> bool:
    return headings_of(game) == headings_of(other) and _is_same_play(game, other)


def _is_same_play(game: StoredGame, other: StoredGame) -> bool:
    as_many = len(game.info.players) == len(other.info.players)
    return as_many and _have_same_players(game, other) and play_of(game.record) == play_of(other.record)


def _have_same_players(game: StoredGame, other: StoredGame) -> bool:
    """Whether each place that both have is one person's, by id or by name. A game from a record has no ids."""
    ids = enumerate(zip(game.player_ids, other.player_ids, strict=False))
    by_id = {seat for seat, (one, another) in ids if one == another}
    names = enumerate(zip(game.info.members, other.info.members, strict=False))
    return all(seat in by_id or name_key(one) == name_key(another) for seat, (one, another) in names)


def relation_of_play(game: StoredGame, other: StoredGame) -> Relation:
    """How one version's play stands to another's: SAME, LATER, EARLIER or DIVERGED."""
    if _is_same_play(game, other):
        return Relation.SAME
    for follows in (_descends, _goes_further):
        if follows(game, other):
            return Relation.LATER
        if follows(other, game):
            return Relation.EARLIER
    return Relation.DIVERGED


def _goes_further(game: StoredGame, other: StoredGame) -> bool:
    """Whether it has all that the other has, and more: later entries, or the throws behind a sheet's scores."""
    if not _have_same_players(game, other):
        return False
    if _is_bare(other.record) and not _is_bare(game.record) and has_same_scores(game.record, other.record):
        return True
    play, earlier = play_of(game.record), play_of(other.record)
    return (
        play.setup == earlier.setup
        and play.entries[: len(earlier.entries)] == earlier.entries
        and play.corrections[: len(earlier.corrections)] == earlier.corrections
        and set(play.hinted) >= set(earlier.hinted)
        and play.daily in (earlier.daily, Daily.PRACTICE)
        and len(game.info.players) >= len(other.info.players)
    )


def _is_bare(record: GameRecord) -> bool:
    """Whether it holds scores and nothing else, as a game from a five-dice card does."""
    from scorekeeper.games.yacht.paper.cards import is_bare_score  # the five-dice rules are slow to load

    return not play_of(record).corrections and all(map(is_bare_score, record.moves))


def has_same_scores(record: GameRecord, other: GameRecord) -> bool:
    """Whether both are over, with the same score sheets under the same rules."""
    return record.info.rules == other.info.rules and _final_sheets(record) == _final_sheets(other) != []


def _final_sheets(record: GameRecord) -> list[tuple[int, Json]]:
    replay = Replay.of(record)
    totals = replay.state.totals if replay.status is Status.FINISHED else ()
    return [(total, replay.engine.sheet_json(replay.state, seat)) for seat, total in enumerate(totals)]


class Merged(NamedTuple):
    """The version that counts, and those whose play had diverged from it. They have the same headings."""

    game: StoredGame
    losers: list[StoredGame]


def merged(versions: Iterable[StoredGame]) -> Merged:
    game, *others = versions
    losers = []
    for other in others:
        game, loser = _merged_pair(game, other)
        losers += [loser] if loser else []
    return Merged(game, [_with_edits_of(with_headings(loser, headings_of(game)), game) for loser in losers])


def _merged_pair(one: StoredGame, other: StoredGame) -> tuple[StoredGame, StoredGame | None]:
    relation = relation_of_play(one, other)
    if relation in (Relation.SAME, Relation.DIVERGED):
        one_leads = (_descends(one, other), _rank(one)) >= (_descends(other, one), _rank(other))
    else:
        one_leads = relation is Relation.LATER
    winner, loser = (one, other) if one_leads else (other, one)
    game = _with_edits_of(with_headings(_having_seen(winner, loser), _latest_headings(winner, loser)), loser)
    if game.deleted and not winner.deleted and relation is not Relation.SAME:
        # Whoever deleted the game had not seen this play.
        game = game._replace(deleted=False, edited_at={**game.edited_at, DELETED: game.edited_at.get(DELETED, 0) + 1})
    numbered_at, number = min((version.numbered_at, version.number) for version in (one, other))
    saved_at, files = max(one.saved_at, other.saved_at), one.files + other.files
    game = game._replace(number=number, numbered_at=numbered_at, saved_at=saved_at, files=files)
    return game, loser if relation is Relation.DIVERGED else None


def _with_edits_of(game: StoredGame, other: StoredGame) -> StoredGame:
    """The game, with the other's changes of headings in its log too."""
    edits = Counter(filter(is_of_a_heading, other.record.corrections)) - Counter(game.record.corrections)
    log = (*game.record.corrections, *edits.elements())
    return game._replace(record=game.record._replace(corrections=log[: limits.ENTRIES]))


def _rank(game: StoredGame) -> tuple[object, ...]:
    """Of two versions, the one that counts is not deleted, is finished, or has had more done to it."""
    record, finished = game.record, game.outcome.status is Status.FINISHED
    play = play_of(record)
    done = len(record.moves) + 2 * len(play.corrections)  # an undo takes a move away, and is still something done
    to_break_a_tie = len(record.corrections), compact((play, record.corrections, game.player_ids, game.info.tags))
    return not game.deleted, finished, done, sum(game.lineage.values()), to_break_a_tie


def _latest_headings(one: StoredGame, other: StoredGame) -> dict[str, str]:
    sides = [(one, headings_of(one), _descends(one, other)), (other, headings_of(other), _descends(other, one))]
    latest = {
        key: max((game.edited_at.get(key, 0), is_later, values.get(key, "")) for game, values, is_later in sides)[-1]
        for key in (*sides[0][1], *sides[1][1])
    }
    return {key: value for key, value in latest.items() if value}
