"""One line of entries, as the table and records share it."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum

from scorekeeper.core import limits
from scorekeeper.core.contract.engine import seat_to_play
from scorekeeper.core.contract.moves import Abandon, GameMove, HandTo, Join, Leave, Rejoin, Request
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_name, members_in, name_key
from scorekeeper.core.quoting import unquoted
from scorekeeper.core.seats import find_seat, no_such_player, seat_named, split_name
from scorekeeper.games import rule_sets
from scorekeeper.play import corrections, editing, fixing, rule_changes
from scorekeeper.play.addresses import player_in_front
from scorekeeper.play.replay import Replay


class Command(StrEnum):
    """The first words that mean the same in every game."""

    UNDO = "undo"
    REDO = "redo"
    FIX = "fix"
    SET = "set"
    NOTE = "note"
    JOIN = Join.WORD
    NEXT = HandTo.WORD
    LEAVE = Leave.WORD
    ABANDON = Abandon.WORD


_COMMANDS = {command.value: command for command in Command}
_SHORTEST_SENTENCE = 3  # words


def first_word(text: str) -> tuple[str, str]:
    """A line's first word in lower case, and the rest of it."""
    word, *rest = text.split(None, 1) or [""]
    return word.lower(), "".join(rest).strip()


def command_in(text: str) -> Command | None:
    return _COMMANDS.get(first_word(text)[0])


def is_question(text: str, players: Sequence[str]) -> bool:
    """A note may end in a question mark, and so may a name."""
    ends_in_name = any(name.endswith("?") and name_key(text).endswith(name_key(name)) for name in members_in(players))
    return text.endswith("?") and not ends_in_name and command_in(text) is not Command.NOTE


def is_sentence(text: str, players: Sequence[str]) -> bool:
    """Whether a line has more words than a mistyped entry would, and none of an entry's marks."""
    if command_in(text) is Command.FIX or "=" in text or split_name(text, ":", players):
        return False
    named = split_name(text, " ", players)
    return len(re.findall(r"\b[^\W\d]+", named[1] if named else text)) >= _SHORTEST_SENTENCE


def check_length(text: str) -> None:
    if len(text) > limits.LINE_LENGTH:
        raise InputError(f"That line is too long; a line takes at most {limits.LINE_LENGTH:,} characters.")


def enter(replay: Replay, text: str, in_record: bool = False, as_known: Callable[[str], str] = str) -> None:
    """`as_known` gives the spelling on record for the name of someone who joins."""
    players, command, before = replay.info.players, command_in(text), len(replay.steps)
    logged = len(replay.corrections)
    named = None if in_record else split_name(text, ":", players) if command else player_in_front(replay, text, players)
    if named:
        seat, entries = named
        if entries.lower() == Command.LEAVE:
            replay.apply(Leave(seat))
        else:
            play_for(replay, seat, entries)
    elif command:
        _obey(replay, command, first_word(text)[1], in_record, as_known)
    elif ":" in text and not in_record and first_word(text)[0] not in replay.engine.words_outside_turns:
        raise no_such_player(text.partition(":")[0], players)
    else:
        _play(replay, text, in_record)
    if len(replay.steps) > before and command not in (Command.UNDO, Command.REDO):
        replay.undone.clear()  # a new entry ends what could be redone
    if not in_record and len(replay.corrections) == logged:  # a record brings its own log
        corrections.note_overwriting(replay, replay.steps[before:])


def play_for(replay: Replay, seat: int, text: str, claim: Callable[[], None] | None = None) -> None:
    """One player's entries. In a record they `claim` that it is that player's turn; at the table they make it so."""
    in_record = claim is not None
    if adjustment := replay.engine.read_adjustment(text, seat):
        replay.play([adjustment], in_record)
    else:
        if claim:
            claim()
        elif text:
            replay.check_takes_entries(seat)
        replay.hand_to(seat)
        moves = replay.read(text) if text or in_record else []
        column = replay.engine.as_column(moves, replay.state)
        if column is None:
            replay.play(moves, in_record)
        for move in column or ():
            if move.in_turn:
                replay.hand_to(seat)
            replay.play([move], in_record)
    replay.undone.clear()


def _play(replay: Replay, text: str, in_record: bool) -> None:
    if not in_record and not replay.over and replay.is_automatic(replay.state, Request.ROLL):
        raise InputError("It is the computer's turn, and it makes its own moves.")
    last = next((step for step in reversed(replay.steps) if step.move.in_turn), None)
    adjustment = replay.engine.read_adjustment(text, last.seat) if last else None
    is_no_turn = first_word(text)[0] in replay.engine.words_outside_turns  # so it may settle a game that is over
    moves = [adjustment] if adjustment else replay.read(text, replay.state if is_no_turn else None)
    if replay.engine.line_spans_turns and moves[1:] and _has_a_name(replay, moves[0]):
        play_for(replay, seat_to_play(replay.state), text)
        return
    for turn in ([move] for move in moves) if replay.engine.line_spans_turns else [moves]:
        replay.play(turn, in_record)


def _has_a_name(replay: Replay, move: GameMove | Request) -> bool:
    """Turns that name their own lines are all on one player's sheet."""
    return isinstance(move, GameMove) and bool(replay.engine.turn_name(move))


def _obey(replay: Replay, command: Command, rest: str, in_record: bool, as_known: Callable[[str], str]) -> None:
    players = replay.info.players
    if rest and command in (Command.UNDO, Command.REDO, Command.ABANDON):
        raise InputError(f"{command} stands alone on its line.")
    if not rest and command in (Command.JOIN, Command.NEXT, Command.LEAVE):
        raise InputError(f"Say who, as in {command} {'Ollie' if command is Command.JOIN else players[-1]}.")
    match command:
        case Command.UNDO:
            corrections.undo(replay)
        case Command.REDO:
            corrections.redo(replay)
        case Command.FIX:
            fixing.fix(replay, rest)
        case Command.SET if rest:
            rule_changes.set_options(replay, rule_sets.settings_in(rest))
        case Command.SET:
            options = series(rule_sets.options(replay.info.rules))
            raise InputError(f"Say what to change on the same line, as set NAME=VALUE. The names are {options}.")
        case Command.NOTE if rest:
            editing.set_note(replay, rest)
        case Command.NOTE:
            raise InputError("Give the note on the same line, as in note Christmas at the lake.")
        case Command.JOIN:
            _join(replay, rest, in_record, as_known)
        case Command.NEXT:
            replay.hand_to(seat_named(rest, players, in_record))
        case Command.LEAVE:
            replay.apply(Leave(seat_named(rest, players, in_record)))
        case Command.ABANDON:
            replay.apply(Abandon())


def _join(replay: Replay, name: str, in_record: bool, as_known: Callable[[str], str]) -> None:
    if replay.over and not in_record:
        raise InputError(f"The game is over; type rematch --add {name} to seat them for the next one.")
    seat = find_seat(name, replay.info.players, in_record)
    replay.apply(Join(as_known(checked_name(unquoted(name)))) if seat is None else Rejoin(seat))
