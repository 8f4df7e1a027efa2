"""Which of two versions of one game is the later.

A stored game's lineage is a version vector: for each sitting, which is one process's unbroken run of saves, it counts
the saves that led to this version. Where the lineages do not tell, as when a game travelled as a record, the entries
and corrections do.
"""

from collections import Counter
from enum import Enum, auto
from zlib import crc32

from scorekeeper.play.record import GameRecord, new_id
from scorekeeper.store.stored_game import Lineage, StoredGame
from scorekeeper.store.versions.inference import (
    editable_headings,
    fixed_headings,
    follows,
    is_bare,
    nameless,
    same_scores,
)


class Relation(Enum):
    """How one version stands to another. The closest comes first."""

    SAME = auto()
    LATER = auto()
    EARLIER = auto()
    UNCLEAR = auto()  # a file differs in a way that no correction accounts for, which may be a mere slip
    DIVERGED = auto()


def new_sitting() -> str:
    return new_id()[:12]


def sitting_for(text: str) -> str:
    """For a version that no sitting saved: one from format 1, or an edit by hand."""
    return f"{crc32(text.encode()):08x}"


def covers(lineage: Lineage, other: Lineage) -> bool:
    return all(lineage.get(sitting, 0) >= saves for sitting, saves in other.items())


def descends(lineage: Lineage, ancestor: Lineage) -> bool:
    """A record has no lineage, and so is nothing's ancestor."""
    return bool(ancestor) and lineage != ancestor and covers(lineage, ancestor)


def after(*lineages: Lineage) -> Lineage:
    """The lineage of a version that takes the place of all these."""
    saves: Counter[str] = Counter({new_sitting(): 1})
    for lineage in lineages:
        saves |= Counter(lineage)
    return dict(saves)


def relation_of(game: StoredGame, other: StoredGame, only_scores: bool = False) -> Relation:
    """How `game` stands to `other`. Players' names play no part, since a rename changes no game.

    `only_scores` says that `game` came from a spreadsheet, which cannot show that two versions have diverged.
    """
    if game.info.uid != other.info.uid:
        return Relation.DIVERGED
    alike = substance(game.record) == substance(other.record)
    if alike and (game.deleted == other.deleted or not game.lineage or not other.lineage):
        return Relation.SAME
    if descends(game.lineage, other.lineage):
        return Relation.LATER
    if descends(other.lineage, game.lineage):
        return Relation.EARLIER
    if alike:  # only one is deleted, so the clock may decide without costing an entry
        return Relation.LATER if _age(game) > _age(other) else Relation.EARLIER
    if follows(game.record, other.record):
        return Relation.LATER
    if follows(other.record, game.record):
        return Relation.EARLIER
    if game.lineage and other.lineage:
        return Relation.DIVERGED
    one_sheet = is_bare(game.record) and is_bare(other.record) and same_scores(game.record, other.record)
    played_alike = one_sheet or _play(game.record) == _play(other.record)
    return Relation.UNCLEAR if only_scores or played_alike else Relation.DIVERGED


def substance(record: GameRecord) -> tuple[object, ...]:
    """Equal for two records that differ at most in names, and in how their entries were split into lines."""
    info = record.info
    return _play(record), fixed_headings(info), editable_headings(info), sorted(info.hinted), info.daily


def _age(game: StoredGame) -> tuple[int, int, bool]:
    return game.written, game.revision, not game.deleted


def _play(record: GameRecord) -> tuple[object, ...]:
    return len(record.info.players), " ".join(map(nameless, record.moves)), record.corrections
