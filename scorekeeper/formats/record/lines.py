"""A record's text, as labelled lines."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorekeeper.core.contract.moves import Leave
from scorekeeper.core.quoting import QUOTED, without_comment

_LABEL = re.compile(rf'({QUOTED}|“[^”]*+”|(?!(?i:{Leave.WORD})\s+["“])[^:]*+)\s*:')


class RecordLine(NamedTuple):
    number: int
    label: str  # a heading's key or a player's name, as written; or nothing
    text: str

    @property
    def key(self) -> str:
        return self.label.lower()


def record_lines(raw_lines: Iterable[str]) -> Iterator[RecordLine]:
    for number, raw in enumerate(raw_lines, 1):
        if text := without_comment(raw).strip():
            label = _LABEL.match(text)
            yield (
                RecordLine(number, label[1].strip(), text[label.end() :].strip())
                if label
                else RecordLine(number, "", text)
            )
