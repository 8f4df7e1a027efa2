"""Names in records and in spreadsheet cells: any legal name goes out and comes back unchanged."""

import re
from collections.abc import Collection

from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import name_key

QUOTED = r'"(?:[^"]|"")*+"'
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def quoted(name: str, reserved: Collection[str] = ()) -> str:
    if re.search('[,:;#"“”]', name) or name.startswith("\ufeff") or name_key(name) in reserved:
        return '"' + name.replace('"', '""') + '"'
    return name


def unquoted(text: str) -> str:
    text = text.strip()
    if re.fullmatch(QUOTED, text):
        return text[1:-1].replace('""', '"')
    if text.startswith('"'):
        raise InputError(f'The quotes in {shown(text)} do not pair up; inside quotes, write " twice.')
    return text[1:-1] if re.fullmatch("“.*”", text) else text  # as a word processor retypes them


def names_in(text: str) -> list[str]:
    """The names in a list with commas."""
    pieces = re.findall(rf"((?:\s*+(?:{QUOTED}|“[^”]*+”))?[^,]*+),", text.rstrip().removesuffix(",") + ",")
    return [unquoted(piece) for piece in pieces]


def without_comment(line: str) -> str:
    if "#" not in line:
        return line
    marks = (mark for mark in re.finditer(rf"(?<![^\s,:]){QUOTED}|(?<!\S)#", line) if mark[0] == "#")
    return line[: mark.start()] if (mark := next(marks, None)) else line


def as_cell(text: str) -> str:
    """Behind an apostrophe, if a spreadsheet would take the text for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def from_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
