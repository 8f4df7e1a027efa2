"""The `key: value` lines of a record, out and back."""

import re
from collections.abc import Iterator, Mapping

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import checked_names, seat_of
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import names_in, quoted, unquoted
from scorekeeper.core.spelling import tidy, whole_number
from scorekeeper.formats.dates import read_date
from scorekeeper.play.corrections import ACTIONS
from scorekeeper.play.record import Correction, GameRecord

# In the order they are read, since a later one may depend on an earlier one.
KEYS = (
    *("rules", "house", "set", "players", "point", "first", "date"),
    *("dice", "seed", "today", "hinted", "id", "run", "corrected", "undone"),
)
REPEATABLE = ("set", "corrected", "undone")
_ENTRIES = "[a-z0-9 =+-]*"


def written_name(name: str) -> str:
    return quoted(name, (*KEYS, "roll-off", "roll off", "rolloff"))


def header_lines(game: GameRecord, show_first: bool) -> Iterator[str]:
    rules, first = game.rules, game.setup.first
    values = {
        "rules": rules.base,
        "house": rules.name != rules.base and rules.name,
        "set": " ".join(rules.settings),
        "players": ", ".join(map(written_name, game.players)),
        "point": game.setup.point,
        "first": show_first and first and written_name(game.players[first]),
        "date": game.date,
        "dice": game.virtual and "virtual",
        "seed": game.seed,
        "today": game.counts is not None and ("counts" if game.counts else "practice"),
        "hinted": game.hinted and "yes",
        "id": game.uid,
        "run": game.run,
    }
    yield from (f"{key}: {value}" for key, value in values.items() if value)
    yield from (f'corrected: turn {c.turn} {c.action} "{c.was}" -> "{c.now}"' for c in game.corrections)
    yield from (f"undone: {entry}" for entry in game.undone)


def settings_in(text: str) -> list[str]:
    """The OPTION=VALUE pieces of a line. A value may itself hold commas."""
    return [piece for piece in re.split(r"[,; ]+(?=[a-z_-]+ ?=)", tidy(text)) if piece]


def checked_token(text: str, kind: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", text):
        raise InputError(f"{shown(text)} is not {kind}; that is up to 64 letters, digits and dashes.")
    return text.lower()


def _choice(key: str, text: str, no: str, yes: str) -> bool:
    if tidy(text) not in (no, yes):
        raise InputError(f"{key}: takes {series((no, yes), 'or')}, not {shown(text)}.")
    return tidy(text) == yes


def _correction(text: str) -> Correction:
    match = re.fullmatch(
        rf'turn ([0-9]{{1,6}}) ({"|".join(ACTIONS)}) "({_ENTRIES})" -> "({_ENTRIES})"', _straight(text)
    )
    if not match:
        raise InputError('corrected: takes a note such as turn 3 fix "345 124" -> "335 124".')
    return Correction(match[2], int(match[1]), match[3], match[4])


def _straight(text: str) -> str:
    return re.sub("[“”]", '"', tidy(text))


def start_game(text: str, houses: Mapping[str, RuleSet]) -> GameRecord:
    return GameRecord(games.find(text, houses), ())


def with_header(game: GameRecord, key: str, text: str, day_first: bool | None) -> GameRecord:
    if max(len(game.corrections), len(game.undone)) > limits.ENTRIES:
        raise InputError(f"A game takes at most {limits.ENTRIES:,} corrections.")
    match key:
        case "house":
            return game._replace(rules=game.rules._replace(name=games.checked_house_name(text)))
        case "set":
            return game._replace(rules=games.with_settings(game.rules, settings_in(text)))
        case "players":
            return game._replace(players=checked_names(names_in(text)))
        case "point":
            if (point := whole_number(text)) is None:
                raise InputError(f"point: takes a face from 1 to 6, not {shown(text)}.")
            return game._replace(setup=game.setup._replace(point=point))
        case "first":
            return game._replace(setup=game.setup._replace(first=seat_of(unquoted(text), game.players)))
        case "date":
            return game._replace(date=read_date(text, day_first) if text else None)
        case "dice":
            return game._replace(virtual=_choice(key, text, "real", "virtual"))
        case "seed":
            return game._replace(seed=checked_token(text, "a seed"))
        case "today":
            if not (game.virtual and game.date and game.seed == game.date and len(game.players) == 1):
                raise InputError("A game of the day has one player, virtual dice, and its date as its seed.")
            return game._replace(counts=_choice(key, text, "practice", "counts"))
        case "hinted":
            return game._replace(hinted=_choice(key, text, "no", "yes"))
        case "id":
            return game._replace(uid=checked_token(text, "an id"))
        case "run":
            return game._replace(run=checked_token(text, "an id"))
        case "corrected":
            return game._replace(corrections=(*game.corrections, _correction(text)))
        case _:
            return game._replace(undone=(*game.undone, tidy(text)))
