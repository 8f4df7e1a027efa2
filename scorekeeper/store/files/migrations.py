"""The format version of stored files, and the way up from each earlier one."""

from collections.abc import Callable

from scorekeeper.core.report import Json
from scorekeeper.store.files.documents import TableName
from scorekeeper.store.versions.relation import sitting_for

FORMAT = 3


def _from_format_1(table: TableName, document: Json) -> Json:
    match table:
        case TableName.GAMES:
            return _game_from_format_1(document)
        case TableName.PLAYERS:
            return document | {"former": [], "renamed": 0}
        case TableName.HOUSES:
            return document | {"saved": 0}
        case TableName.COUNTER:
            highest, written = document["highest"], int(document["written"]) // 1000
            return document | {"written": written, "issued": [[1, highest]], "unsure_up_to": highest}
    return {}  # the index is worked out again


def _game_from_format_1(document: Json) -> Json:
    game = dict(document)
    # Nothing says which version this came from, so each is a line of its own and their entries must tell.
    version = repr([game[key] for key in ("revision", "deleted", "hinted", "date", "entries", "undone")])
    point, counts = game.pop("point"), game.pop("counts")
    return game | {
        "setup": {} if point is None else {"point": point},
        "daily": {True: "counts", False: "practice", None: None}[counts],
        "hinted": list(range(len(game["players"]))) if game["hinted"] else [],  # a hint marked the whole table
        "note": None,
        "tags": [],
        "fixes": [],
        "written": int(game["written"]) // 1000,  # to microseconds, which tools that read JSON as floats keep exact
        "lineage": {sitting_for(version): 1},
    }


def _from_format_2(table: TableName, document: Json) -> Json:
    if table is not TableName.GAMES:
        return document
    plain_fix: Json = {"word": None, "settings": []}
    return document | {
        "maybe_misread": True,
        "computers": [],
        "throws_for_computer": False,
        "fixes": [plain_fix | patch for patch in document["fixes"]],
        "undone": [item if isinstance(item, str) else plain_fix | item for item in document["undone"]],
    }


# STEPS[n] takes a table's name and one document of format n, and returns the document in format n + 1.
STEPS: dict[int, Callable[[TableName, Json], Json]] = {1: _from_format_1, 2: _from_format_2}


def upgraded(version: int, table: TableName, document: Json) -> Json:
    for step in range(version, FORMAT):
        document = STEPS[step](table, document)
    return document
