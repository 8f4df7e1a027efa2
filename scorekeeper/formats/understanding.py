"""How a file was understood, so that nothing in it is dropped or assumed in silence."""

import shlex
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.english import count, series
from scorekeeper.core.errors import shown
from scorekeeper.core.label_keys import label_key
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.games import rule_sets

RECORDS = "records"  # as a layout
_KEPT, _LISTED, _COLUMNS_LISTED = 1_000, 12, 40


class Mentions:
    """Texts in the order that they first came. A file is read more than once, so each may come again."""

    def __init__(self) -> None:
        self._texts: dict[str, None] = {}

    def add(self, text: str) -> None:
        if len(self._texts) < _KEPT:
            self._texts[text] = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def first_few(texts: list[str]) -> str:
    if len(texts) > _LISTED:
        texts = [*texts[:_LISTED], "more"]
    return series(texts)


class ColumnTaken(NamedTuple):
    """What a column was taken for."""

    sheet: str
    letters: str
    heading: str
    role: str
    first_cells: tuple[str, ...]

    @property
    def address(self) -> str:
        """As `--column` takes it."""
        return self.heading or self.letters


class Understanding:
    """Filled in while a file is read."""

    def __init__(self) -> None:
        self.layouts = Mentions()
        self.rules = Mentions()
        self.unread = Mentions()  # the headings and row labels that held something and were not used
        self.passed_over: Counter[str] = Counter()  # plays of other games, by title
        self.remarks = Mentions()
        self.guesses = Mentions()  # each names the flag that says otherwise
        self.columns: dict[tuple[str, ...], ColumnTaken] = {}
        self._other_rules = Mentions()  # those that would bring in some of what was passed over
        self.encoding: str | None = None  # None for a workbook
        self.encoding_assumed = False
        self.accented_names = Mentions()  # those that another encoding would spell otherwise

    def take(self, column: ColumnTaken) -> None:
        if len(self.columns) < _KEPT:
            self.columns.setdefault(column[:4], column)

    def pass_over(self, title: str, options: ReadingOptions) -> None:
        """Count a play of another game."""
        if title not in self.passed_over:
            for rules in (*rule_sets.built_in().values(), *options.houses.values()):
                if label_key(rules.name) == label_key(title) and games.takes_sheets(rules):
                    self._other_rules.add(f"--rules {shlex.quote(rules.name)}")
        self.passed_over[title] += 1

    @property
    def is_plain_records(self) -> bool:
        """Records say everything themselves, so nothing was left to understand."""
        return list(self.layouts) == [RECORDS] and not self.encoding_assumed

    def sentences(self, with_roles: bool = True) -> list[str]:
        under = f", under {first_few(list(self.rules))}" if self.rules else ""
        read_as = f"Read as {first_few(list(self.layouts))}{under}."
        roles = self._roles() if with_roles else ()
        return [read_as, *roles, *list(self.guesses)[:_LISTED], *self.assumptions(), *self.omissions()]

    def _roles(self) -> Iterator[str]:
        roles = list(dict.fromkeys(f"{column.address[:40]}={column.role}" for column in self.columns.values()))
        if roles:
            more = ", and more that --json lists" if roles[_COLUMNS_LISTED:] else ""
            yield f"Columns: {', '.join(roles[:_COLUMNS_LISTED])}{more}. To change one, give --column COLUMN=ROLE."

    def assumptions(self) -> Iterator[str]:
        if self.encoding_assumed:
            names = first_few(list(self.accented_names)) if self.accented_names else ""
            depend = f"The spelling of {names} depends on that" if names else "No name that was read depends on that"
            yield (
                f"The text is not Unicode, so {self.encoding} (Western European) was assumed. {depend}; "
                "if it is wrong, give --encoding, as in --encoding cp1250."
            )

    def unread_sentence(self) -> str | None:
        return f"Not read: {first_few([shown(label) for label in self.unread])}." if self.unread else None

    def omissions(self) -> Iterator[str]:
        if unread := self.unread_sentence():
            yield unread
        if self.passed_over:
            titles = first_few([shown(title) for title, _ in self.passed_over.most_common(_LISTED + 1)])
            plays = count(self.passed_over.total(), "play of another game", "plays of other games")
            advice = f" To bring some in, give {series(self._other_rules, 'or')}." if self._other_rules else ""
            yield f"Passed over {plays}: {titles}.{advice}"
        remarks = list(self.remarks)
        yield from remarks[:_LISTED]
        if len(remarks) > _LISTED:
            yield "There are more remarks, which --json lists."
