"""Pasted text, as lines of entries."""

from collections.abc import Sequence

from scorekeeper.core.english import count
from scorekeeper.core.errors import shown


def entry_lines(text: str) -> list[str]:
    """Blank lines and comments are passed over."""
    lines = (line.strip() for line in text.replace("\r", "\n").split("\n"))
    return [line for line in lines if line and not line.startswith("#")]


def paste_stopped(lines: Sequence[str], done: int) -> str:
    """Later lines would have gone to the wrong players."""
    went_in, left = count(done, "line"), count(len(lines) - done, "line")
    return f"The paste stopped at {shown(lines[done], 20)}: {went_in} went in, and {left} did not."
