"""Which of two versions of one game is the later.

A sitting is one process's unbroken run of saves to a game. A version's lineage counts the saves of each sitting
that led to it, so a descendant's lineage covers its ancestor's. Where the lineages do not tell, as when a game
travelled as a record, the entries and corrections do.
"""

from collections import Counter
from enum import Enum, auto
from zlib import crc32

from scorekeeper.play.descent import nameless, play_follows
from scorekeeper.play.record import Action, Daily, GameInfo, GameRecord, new_id
from scorekeeper.store.stored_game import Lineage, StoredGame
from scorekeeper.store.versions.bare_sheets import is_bare, is_sheet_of, same_scores


class Relation(Enum):
    """How one version stands to another. The closest comes first."""

    SAME = auto()
    LATER = auto()
    EARLIER = auto()
    UNCLEAR = auto()  # played alike, under headings that differ with no edit to say which came first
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


def kinship(game: StoredGame, other: StoredGame) -> Relation:
    """Players' names play no part, since a rename changes no game."""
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
    if _follows(game.record, other.record):
        return Relation.LATER
    if _follows(other.record, game.record):
        return Relation.EARLIER
    one_sheet = is_bare(game.record) and is_bare(other.record) and same_scores(game.record, other.record)
    return Relation.UNCLEAR if one_sheet or _play(game.record) == _play(other.record) else Relation.DIVERGED


def substance(record: GameRecord) -> tuple[object, ...]:
    """Equal for two records that differ at most in names, and in how their entries were split into lines."""
    info = record.info
    return _play(record), _fixed(info), _editable(info), sorted(info.hinted), info.daily


def _age(game: StoredGame) -> tuple[int, int, bool]:
    return game.written, game.revision, not game.deleted


def _play(record: GameRecord) -> tuple[object, ...]:
    return len(record.info.players), " ".join(map(nameless, record.moves)), record.corrections


def _fixed(info: GameInfo) -> tuple[object, ...]:
    rules, setup = info.rules, info.setup
    return rules.name, rules.base, rules.changes, setup.numbers, setup.first_seat, info.virtual, info.seed, info.run


def _editable(info: GameInfo) -> tuple[object, ...]:
    return info.date, info.note, info.tags


def _follows(record: GameRecord, earlier: GameRecord) -> bool:
    """Whether the record is the earlier one, played on or corrected. A game's corrections only ever grow."""
    info, known = record.info, len(earlier.corrections)
    since = record.corrections[known:]
    edited = any(correction.action is Action.EDIT for correction in since)
    if (edited or info.date == earlier.info.date) and is_sheet_of(earlier, record):
        return True
    if record.corrections[:known] != earlier.corrections or _fixed(info) != _fixed(earlier.info):
        return False
    if _editable(info) != _editable(earlier.info) and not edited:
        return False
    hints_kept = all(seat in info.hinted for seat in earlier.info.hinted if seat < len(info.players))
    if not hints_kept or (info.daily != earlier.info.daily and info.daily is not Daily.PRACTICE):
        return False
    return play_follows(record, earlier, since)
