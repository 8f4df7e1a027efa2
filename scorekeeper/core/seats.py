"""Which seat a typed name means. Every game reads names through here."""

import re
from collections.abc import Iterable, Sequence

from scorekeeper.core import limits
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import Team, checked_names, name_key, names_for, seat_called
from scorekeeper.core.quoting import names_in, unquoted

_NAMES_LISTED = 10


def find_seat(name: str, players: Sequence[str], in_record: bool = False) -> int | None:
    """Finds a seat by its whole name. At the table that is taken as typed, if it can be; a record quotes it."""
    if not in_record and (seat := seat_called(name, players)) is not None:
        return seat
    return seat_called(unquoted(name), players)


def seats_fitting(name: str, players: Sequence[str]) -> list[int]:
    """The seat of the player who has this name, or else of everyone whose name starts so."""
    if (seat := find_seat(name, players)) is not None:
        return [seat]
    start = name_key(name)
    return [
        seat
        for seat, player in enumerate(players)
        if start and any(name_key(whole).startswith(start) for whole in names_for(player))
    ]


def seat_named(name: str, players: Sequence[str], in_record: bool = False) -> int:
    """At the table the start of a name will do, if it fits only one player."""
    seats = [find_seat(name, players, in_record)] if in_record else seats_fitting(name, players)
    if len(seats) != 1 or seats[0] is None:
        raise no_such_player(name, players)
    return seats[0]


def no_such_player(name: str, players: Sequence[str]) -> InputError:
    if len(seats := seats_fitting(name, players)) > 1:
        could_be = series((players[seat] for seat in seats[:_NAMES_LISTED]), "or")
        return InputError(f"{shown(name.strip())} could be {could_be}; type more of the name.")
    listed = series(players[:_NAMES_LISTED], "or")
    return InputError(f"There is no player {shown(name.strip())} in this game; name {listed}, or seat them with join.")


def split_name(text: str, mark: str, players: Sequence[str]) -> tuple[int, str] | None:
    """The seat of the one player who is named before the mark, and what follows it. A name may hold the mark."""
    longest_in_quotes = 2 * max([limits.NAME_LENGTH, *map(len, players)]) + 2
    for at in _places_of(mark, text[: longest_in_quotes + 2]):
        try:
            seats = seats_fitting(text[:at], players)
        except InputError:  # this mark is inside the quotes
            continue
        if len(seats) == 1:
            return seats[0], text[at + 1 :].strip()
    return None


def _places_of(mark: str, text: str) -> Iterable[int]:
    """The last comes first, so that the longest name counts."""
    return reversed([found.start() for found in re.finditer(re.escape(mark), text)])


def read_team(text: str) -> str:
    """Makes a team from its members' names, with commas between."""
    members = names_in(text)
    if len(members) < 2 or text.rstrip().endswith(","):  # after `Ada,Ben, Cy`, a shell leaves Cy out
        raise InputError(f"A team is two or more names with only commas between, as in Ada,Ben; not {shown(text)}.")
    return checked_names([Team(members)])[0]
