"""How a file was understood, so that nothing in it is dropped or assumed in silence."""

from collections import Counter
from collections.abc import Iterator

from scorekeeper.core.english import count, series
from scorekeeper.core.errors import shown

RECORDS = "records"  # as a layout
_KEPT, _LISTED = 1_000, 12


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


class Understanding:
    """Filled in while a file is read."""

    def __init__(self) -> None:
        self.layouts = Mentions()
        self.rules = Mentions()
        self.unread = Mentions()  # the headings and row labels that held something and were not used
        self.passed_over: Counter[str] = Counter()  # plays of other games, by title
        self.remarks = Mentions()
        self.encoding: str | None = None  # None for a workbook
        self.encoding_assumed = False
        self.accented_names = Mentions()  # those that another encoding would spell otherwise

    @property
    def is_plain_records(self) -> bool:
        """Records say everything themselves, so nothing was left to understand."""
        return list(self.layouts) == [RECORDS] and not self.encoding_assumed

    def sentences(self) -> list[str]:
        under = f", under {first_few(list(self.rules))}" if self.rules else ""
        return [f"Read as {first_few(list(self.layouts))}{under}.", *self.assumptions(), *self.omissions()]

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
            yield f"Passed over {plays}: {titles}."
        remarks = list(self.remarks)
        yield from remarks[:_LISTED]
        if len(remarks) > _LISTED:
            yield "There are more remarks, which --json lists."
