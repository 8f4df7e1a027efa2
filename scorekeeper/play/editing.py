"""Changing what is known of a game: its date, note, tags or a player. Each change is logged."""

from collections.abc import Sequence

from scorekeeper.core.contract.engine import with_item
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import checked_name, members_of, name_key, seat_for
from scorekeeper.core.rulings import TableRule
from scorekeeper.core.seats import find_seat
from scorekeeper.play.corrections import log
from scorekeeper.play.notes import checked_note, checked_tags
from scorekeeper.play.record import Action, Correction
from scorekeeper.play.replay import Replay


def set_date(replay: Replay, day: str) -> None:
    if day != replay.info.date:
        _check_not_daily(replay, "date")
        _log(replay, "the date", replay.info.date, day)
        replay.info = replay.info._replace(date=day)


def set_note(replay: Replay, text: str) -> None:
    note = checked_note(text)
    if note != replay.info.note:
        _log(replay, "the note", _in_quotes(replay.info.note), _in_quotes(note))
        replay.info = replay.info._replace(note=note)


def set_tags(replay: Replay, added: Sequence[str], removed: Sequence[str]) -> None:
    had = replay.info.tags
    for tag in removed:
        if name_key(tag) not in map(name_key, had):
            advice = f"its tags are {series(had)}" if had else "it has none, and --tag adds one"
            raise InputError(f"This game has no tag {shown(tag)}; {advice}.")
    gone = set(map(name_key, removed))
    tags = checked_tags([*(tag for tag in had if name_key(tag) not in gone), *added])
    if tags != had:
        _log(replay, "the tags", ", ".join(had), ", ".join(tags))
        replay.info = replay.info._replace(tags=tags)


def with_player(replay: Replay, old: str, new: str) -> Replay:
    """The game with someone else in one seat, or in place of one member of a team."""
    players, name = replay.info.players, checked_name(new)
    seat = find_seat(old, players)
    if seat is None:
        raise InputError(f"There is no player {shown(old)} in this game; name {series(players, 'or')}.")
    if replay.info.level_of(seat):
        raise InputError(f"{players[seat]} made its own moves, so its seat cannot be given to a person.")
    members = members_of(players[seat])
    place = find_seat(old, members)
    was = players[seat] if place is None else members[place]
    if name_key(name) == name_key(was):
        raise InputError(f"{name} is the same player; `scorekeeper players rename` changes how a name is spelled.")
    staying = [other for other in replay.info.members if other not in members_of(was)]
    if name_key(name) in map(name_key, staying):
        raise InputError(f"{name} already has a seat in this game; name someone who has none.")
    _check_not_daily(replay, "player")
    player = name if place is None else seat_for(with_item(members, place, name))
    changed = Replay.of(replay.record.with_players(with_item(players, seat, player)))
    _log(changed, "a player", was, name)
    return changed


def is_of_a_heading(correction: Correction) -> bool:
    """Whether it notes a change of the date, the note or the tags, none of which is part of the play."""
    return correction.action is Action.EDIT and correction.was.startswith(("the date ", "the note ", "the tags "))


def _check_not_daily(replay: Replay, what: str) -> None:
    if replay.info.daily:
        reason = f"A game of the day keeps its {what}; only its note and tags can be changed."
        raise replay.engine.book.refusal(TableRule.CORRECTIONS, reason)


def _in_quotes(text: str | None) -> str | None:
    return f'"{text}"' if text else None


def _log(replay: Replay, what: str, was: str | None, now: str | None) -> None:
    log(replay, Correction(Action.EDIT, 0, f"{what} from {was or 'none'}", now or "none"))
