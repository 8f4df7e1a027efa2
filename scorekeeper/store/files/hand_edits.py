"""Whether a document that was changed from outside can still be used."""

import json
from typing import NamedTuple

from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_name
from scorekeeper.core.report import Json
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.record.writer import record_of
from scorekeeper.games import rule_sets
from scorekeeper.play.replay import Replay
from scorekeeper.store.files.documents import (
    TableName,
    game_document,
    player_from,
    rules_document,
    rules_from,
    stored_from,
)
from scorekeeper.store.versions import relation as lineage


class Mended(NamedTuple):
    """A document as it can be kept."""

    document: Json
    needed: bool = False  # whether what is derived in it had to change


def mended(table: TableName, key: int, document: Json) -> Mended:
    """Raises InputError, or whatever a missing or mistyped field does, if the document is of no use."""
    match table:
        case TableName.GAMES:
            return _game(key, document)
        case TableName.PLAYERS:
            player = player_from(document)
            _check_kinds(str, player.id, *player.former)
            _check_kinds(int, player.renamed)
            return Mended(player._replace(name=checked_name(player.name))._asdict())
        case TableName.HOUSES:
            rules = rules_from(document)
            _check_kinds(int, document["saved"])
            rules = rule_sets.with_settings(rule_sets.built_in()[rules.base], rules.settings)
            name = rule_sets.checked_house_name(document["name"])
            return Mended(rules_document(rules._replace(name=name)) | {"saved": document["saved"]})
        case TableName.COUNTER:
            _check_kinds(int, document["highest"], document["last"], document["written"])
    return Mended(document)  # derived, so it is never kept as an edit


def _game(number: int, document: Json) -> Mended:
    """It is written as a record and read back, and so meets every check that a user's file does."""
    stored = stored_from(number, document, {})
    _check_kinds(str, *stored.player_ids, *stored.lineage)
    _check_kinds(int, stored.revision, stored.written, stored.deleted, *stored.lineage.values())
    try:
        replay, problems = read_record(record_of(Replay.of(stored.record)))
    except InputError as error:
        raise InputError(f"it does not replay: {error}") from error
    if replay is None or not replay.info.uid or len(replay.info.players) != len(stored.player_ids):
        raise InputError(f"it does not replay: {problems[0].message if problems else 'it has no id'}")
    outcome = replay.outcome()
    respelled = lineage.substance(replay.record) != lineage.substance(stored.record)
    needed = respelled or not outcome.agrees_with(stored.outcome)
    # The same edit of the same version is one sitting, wherever and however often it is read.
    sitting = lineage.sitting_for(json.dumps(document, sort_keys=True))
    edited = stored._replace(record=replay.record, outcome=outcome, lineage={**stored.lineage, sitting: 1})
    return Mended(game_document(edited), needed)


def _check_kinds(kind: type, *values: object) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError(values)
