"""The kinds of stored file."""

from enum import StrEnum


class TableName(StrEnum):
    """Each file holds one of these tables."""

    GAMES = "games"
    PLAYERS = "players"
    HOUSES = "houses"
    COUNTER = "counter"
    INDEX = "index"
