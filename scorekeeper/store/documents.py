"""Games and rule sets as TinyDB documents."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.contract.engine import Setup
from scorekeeper.core.errors import StoreError
from scorekeeper.core.options import RuleSet, Value
from scorekeeper.core.report import Json
from scorekeeper.play.record import Correction, GameRecord, Outcome

GAMES = "games"
_PLAIN_FIELDS = ("uid", "date", "virtual", "seed", "counts", "hinted", "run")


class StoredGame(NamedTuple):
    number: int
    game: GameRecord
    outcome: Outcome
    player_ids: tuple[str, ...]
    revision: int = 1
    written: int = 0  # larger for the game more recently written to
    deleted: bool = False


def rules_document(rules: RuleSet) -> Json:
    return {"name": rules.name, "base": rules.base, "options": dict(rules.options)}


def rules_from(document: Json) -> RuleSet:
    return _rules(document["name"], document["base"], tuple(document["options"].items()))


@lru_cache(maxsize=256)
def _rules(name: str, base: str, options: tuple[tuple[str, Value], ...]) -> RuleSet:
    if base not in games.BUILT_IN or not dict(options).keys() <= games.options(games.BUILT_IN[base]).keys():
        raise StoreError(f"The rules {name} are from a newer version of scorekeeper; upgrade to read them.")
    return games.with_values(games.BUILT_IN[base], dict(options))._replace(name=name)


def game_document(stored: StoredGame) -> Json:
    game = stored.game
    return {
        "revision": stored.revision,
        "written": stored.written,
        "deleted": stored.deleted,
        "rules": rules_document(game.rules),
        "players": [{"id": key, "name": name} for key, name in zip(stored.player_ids, game.players, strict=True)],
        **game.setup._asdict(),
        **{field: getattr(game, field) for field in _PLAIN_FIELDS},
        "entries": game.entries,
        "undone": game.undone,
        "corrections": [correction._asdict() for correction in game.corrections],
        "outcome": stored.outcome._asdict(),
    }


def stored_from(number: int, document: Json, names: dict[str, str]) -> StoredGame:
    """`names` has each player's name today; the one in the game serves if the list of players is lost."""
    game = GameRecord(
        rules_from(document["rules"]),
        tuple(names.get(player["id"], player["name"]) for player in document["players"]),
        setup=Setup(document["point"], document["first"]),
        entries=tuple(document["entries"]),
        undone=tuple(document["undone"]),
        corrections=tuple(Correction(**correction) for correction in document["corrections"]),
        **{field: document[field] for field in _PLAIN_FIELDS},
    )
    ids = tuple(player["id"] for player in document["players"])
    outcome = Outcome(**document["outcome"])
    return StoredGame(number, game, outcome, ids, document["revision"], document["written"], document["deleted"])
