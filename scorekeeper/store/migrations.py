"""The format version of stored files, and the way up from each earlier one."""

from collections.abc import Callable

from scorekeeper.core.report import Json

FORMAT = 1

# STEPS[n] takes a table's name and one document of format n, and returns the document in format n + 1.
STEPS: dict[int, Callable[[str, Json], Json]] = {}


def upgraded(version: int, table: str, document: Json) -> Json:
    for step in range(version, FORMAT):
        document = STEPS[step](table, document)
    return document
