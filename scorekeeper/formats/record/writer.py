"""Writing a game as a record."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from scorekeeper.core.contract.engine import LEAVE, Step
from scorekeeper.formats.record.headings import header_lines, written_name
from scorekeeper.play.replay import Replay


def lines_of(match: Replay) -> Iterator[list[Step[Any]]]:
    """The steps, grouped as a record's lines are: a turn together, and anything else alone."""
    for (in_turn, _), steps in groupby(match.steps, lambda step: (step.in_turn, step.before.turn)):
        if in_turn:
            yield list(steps)
        else:
            yield from ([step] for step in steps)


def _line(steps: list[Step[Any]]) -> str:
    entry, before, after, _ = steps[0]
    if steps[0].in_turn:
        return f"{written_name(before.names[before.seat])}: {' '.join(step.entry for step in steps)}"
    leavers = after.left - before.left
    return f"{LEAVE} {written_name(before.names[min(leavers)])}" if leavers else entry


def record_of(match: Replay) -> str:
    first_turn_shows_starter = bool(match.steps) and match.steps[0].in_turn
    header = "\n".join(header_lines(match.game, not first_turn_shows_starter))
    turns = "".join(f"{_line(steps)}\n" for steps in lines_of(match))
    return f"{header}\n\n{turns}" if turns else f"{header}\n"
