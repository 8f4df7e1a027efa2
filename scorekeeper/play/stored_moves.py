"""Moves, from the spelling in which they are stored."""

from scorekeeper import games
from scorekeeper.core.contract.moves import Abandon, Leave, Move
from scorekeeper.core.spelling import whole_number
from scorekeeper.play.record import GameInfo


def table_move(entry: str, players: int) -> Move | None:
    """One of the moves that every game has, if that is what the entry spells."""
    word, _, rest = entry.partition(" ")
    number = whole_number(rest)
    if word == Leave.WORD and number and number <= players:
        return Leave(number - 1)
    return Abandon() if entry == Abandon.WORD else None


def parse_move(info: GameInfo, entry: str) -> Move:
    return table_move(entry, len(info.players)) or games.definition(info.rules).parse(entry)


def parse_moves(info: GameInfo, entries: list[str]) -> tuple[Move, ...]:
    parse = games.definition(info.rules).parse
    return tuple(table_move(entry, len(info.players)) or parse(entry) for entry in entries)
