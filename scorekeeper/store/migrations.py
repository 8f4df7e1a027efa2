"""The format version of stored files, and the way up from each earlier one."""

from collections.abc import Callable

from scorekeeper.core.report import Json

FORMAT = 2


def _from_format_1(table: str, document: Json) -> Json:
    if table != "games":
        return document
    game = dict(document)
    point, counts = game.pop("point"), game.pop("counts")
    return game | {
        "setup": {} if point is None else {"point": point},
        "daily": {True: "counts", False: "practice", None: None}[counts],
        "hinted": list(range(len(game["players"]))) if game["hinted"] else [],  # a hint marked the whole table
        "note": None,
        "tags": [],
        "fixes": [],
    }


# STEPS[n] takes a table's name and one document of format n, and returns the document in format n + 1.
STEPS: dict[int, Callable[[str, Json], Json]] = {1: _from_format_1}


def upgraded(version: int, table: str, document: Json) -> Json:
    for step in range(version, FORMAT):
        document = STEPS[step](table, document)
    return document
