"""Players and turns, as an entry names them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.engine import State, Step, turns_of
from scorekeeper.core.english import count, ordinal, series
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import name_key
from scorekeeper.core.quoting import unquoted
from scorekeeper.core.spelling import whole_number
from scorekeeper.play.record import FixWord
from scorekeeper.play.replay import Replay

_NAMES_LISTED = 10
_LONGEST_QUOTED_NAME = 2 * limits.NAME_LENGTH + 2
_QUOTES = "'\"\u2018\u2019“”"
_FIX_WORD = re.compile(rf"\b({FixWord.INSERT}|{FixWord.REMOVE}|{FixWord.GIVE}|{FixWord.SWAP})\b", re.IGNORECASE)


class Address(NamedTuple):
    """The turn that a fix is for."""

    turn: int  # 0 for the prelude
    named: bool  # given by player or as the prelude, so that the fix may say only what changes


def find_seat(name: str, players: Sequence[str], written: bool = False) -> int | None:
    """At the table a name is taken as it is typed, if it can be; in a record, quotes always enclose it."""
    keys = [name_key(player) for player in players]
    if not written and name_key(name) in keys:
        return keys.index(name_key(name))
    key = name_key(unquoted(name))
    return keys.index(key) if key in keys else None


def seat_named(name: str, players: Sequence[str], written: bool = False) -> int:
    seat = find_seat(name, players, written)
    if seat is None:
        raise no_such_player(name, players)
    return seat


def no_such_player(name: str, players: Sequence[str]) -> InputError:
    listed = series(players[:_NAMES_LISTED], "or")
    return InputError(f"There is no player {shown(name.strip())} in this game; name {listed}, or seat them with join.")


def split_name(text: str, mark: str, players: Sequence[str]) -> tuple[int, str] | None:
    """The seat of the player whose name stands before the mark, and what follows it. A name may hold the mark."""
    for at in reversed([at for at, letter in enumerate(text[: _LONGEST_QUOTED_NAME + 2]) if letter == mark]):
        try:
            seat = find_seat(text[:at], players)
        except InputError:  # this mark is inside the quotes
            continue
        if seat is not None:
            return seat, text[at + 1 :].strip()
    return None


def split_address(text: str, players: Sequence[str]) -> tuple[int, str] | None:
    """As `split_name`, for NAME/ and what follows it, with any quotes that a shell would need."""
    named = _split_at_slash(text, players)
    return (named[0], _without_quotes(named[1])) if named else None


def _split_at_slash(text: str, players: Sequence[str]) -> tuple[int, str] | None:
    return split_name(text, "/", players) or split_name(text.lstrip(_QUOTES), "/", players)


def split_fix_word(text: str, players: Sequence[str]) -> tuple[str, FixWord | None, str]:
    """What stands before a word such as give, that word, and what follows it. A name may hold such a word."""
    named = _split_at_slash(text, players)
    found = _FIX_WORD.search(text, len(text) - len(named[1]) if named else 0)
    if found is None:
        return text, None, ""
    word, argument = FixWord(found[1].lower()), text[found.end() :].strip()
    return text[: found.start()], word, _without_quotes(argument) if word is FixWord.INSERT else argument


def _without_quotes(entries: str) -> str:
    return re.sub(f"[{_QUOTES}]", "", entries).strip()


def after_prelude(prelude: str, text: str) -> str | None:
    """The rest of a text that starts with a prelude's name, where a dash may also be a space or be left out."""
    start = re.match(rf"{prelude.replace('-', '[- ]?')}\b:?", text, re.IGNORECASE) if prelude else None
    return text[start.end() :].strip() if start else None


def read_address(replay: Replay, text: str) -> tuple[Address, str]:
    """The turn that the text starts by naming, and the rest of the text."""
    if named := split_address(text, replay.info.players):
        return _players_turn(replay, *named)
    text = _without_quotes(text)
    for prelude in games.preludes():
        if (entries := after_prelude(prelude, text)) is not None:
            if not replay.turn(0):
                raise InputError(f"This game has no {prelude} on record; name a turn instead, as in fix 1.")
            return Address(0, named=True), entries
    word, _, rest = " ".join(text.split()).partition(" ")
    number = whole_number(word)
    if number is None and "/" in text:
        raise no_such_player(text.partition("/")[0], replay.info.players)
    if number is None:
        example = f"{replay.info.players[0]}/1"
        raise InputError(f"Say which turn to fix and what it should be, as in fix {example} followed by its entries.")
    turns = len(turns_of(replay.steps))
    if not 1 <= number <= turns:
        raise InputError(f"There is no turn {number}; this game has {count(turns, 'turn')}, counted from 1.")
    return Address(number, named=False), rest


def turns_of_player(replay: Replay, seat: int) -> list[list[Step[State]]]:
    return [turn for turn in turns_of(replay.steps) if turn[0].seat == seat]


def _players_turn(replay: Replay, seat: int, text: str) -> tuple[Address, str]:
    name = replay.info.players[seat]
    turns = turns_of_player(replay, seat)
    if numbered := re.match(r"([0-9]{1,9})(?:$|\s++(?!of\b))", text):
        index, rest = int(numbered[1]) - 1, text[numbered.end() :]
        if not 0 <= index < len(turns):
            advice = f"give a number from 1 to {len(turns)}" if turns else f"enter one as {name}: and its entries"
            raise InputError(f"{name} has played no {ordinal(index + 1)} turn; {advice}.")
    else:
        index, rest = replay.engine.find_turn(text, name, turns)
    return Address(turns[index][0].before.turn, named=True), rest
