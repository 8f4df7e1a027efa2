"""Writing a game as a record."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from scorekeeper.core.contract.engine import State, Step
from scorekeeper.formats.record.headings import heading_lines, written_name
from scorekeeper.play.replay import Replay


def lines_of(replay: Replay) -> Iterator[list[Step[State]]]:
    """The steps, grouped as a record's lines are: a turn together, and anything else alone."""
    for (in_turn, _), steps in groupby(replay.steps, lambda step: (step.move.in_turn, step.before.turn)):
        if in_turn:
            yield list(steps)
        else:
            yield from ([step] for step in steps)


def _line(steps: list[Step[State]], names: Sequence[str]) -> str:
    entries = " ".join(step.move.spoken(names) for step in steps)
    return f"{names[steps[0].seat]}: {entries}" if steps[0].move.in_turn else entries


def record_of(replay: Replay) -> str:
    first_turn_shows_starter = bool(replay.steps) and replay.steps[0].move.in_turn
    headings = "\n".join(heading_lines(replay.record, not first_turn_shows_starter))
    names = [written_name(name) for name in replay.info.players]
    turns = "".join(f"{_line(steps, names)}\n" for steps in lines_of(replay))
    return f"{headings}\n\n{turns}" if turns else f"{headings}\n"
