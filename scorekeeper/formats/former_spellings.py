"""Names and years as releases with storage format 1 misread them, so that a game stored then is still known."""

from scorekeeper.formats.found import FileGame
from scorekeeper.play.record import GameRecord


def with_former_spellings(game: FileGame, encoding: str) -> FileGame:
    if game.replay is None or game.replay.info.uid:
        return game
    readings = [game.replay.record, *game.former_readings]
    # Beside a month's name, a two-digit year was taken as the nearest to the day of the import.
    readings += [_a_century_later(own) for own in readings if "1969" <= (own.info.date or "") < "2000"]
    if encoding and not encoding.startswith("utf"):
        readings += [_as_western(own, encoding) for own in readings if not "".join(own.info.players).isascii()]
    return game._replace(former_readings=tuple(readings[1:]))


def _a_century_later(game: GameRecord) -> GameRecord:
    return game._replace(info=game.info._replace(date=f"20{(game.info.date or '')[2:]}"))


def _as_western(game: GameRecord, encoding: str) -> GameRecord:
    """All text that was not Unicode was read as Windows-1252."""
    names = tuple(name.encode(encoding, "replace").decode("cp1252", "replace") for name in game.info.players)
    return game._replace(info=game.info._replace(players=names))
