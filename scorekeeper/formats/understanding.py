"""How a file was understood, so that nothing in it is dropped or assumed in silence."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.english import count, series
from scorekeeper.core.errors import shown
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.options import RuleSet
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.games import rule_sets
from scorekeeper.games.yacht.paper.cards import is_five_dice

RECORDS = "records"  # as a layout
AS_READ = "--yes"
SOME_LOWEST = "--lowest-wins TITLE"
ANY_COLUMN = "--column COLUMN=ROLE"
NO_END = "Names come again, and nothing says where a game ends."
ENDS = {"a game ends where a name comes again": AS_READ, "each player played alone": "--solo"}
Answers = dict[str, str]  # what a doubtful thing may mean, and the flags that say so; the first is how it was read
_KEPT, _LISTED, _COLUMNS_LISTED, _PLAYS_LISTED = 1_000, 12, 40, 3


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


def flag(name: str, value: str) -> str:
    """The flag as it is typed in a shell."""
    return f"{name} {shlex.quote(value)}"


def pad_advice(title: str) -> str:
    name = " ".join(title.split())[: limits.TITLE_LENGTH] or "NAME"
    return f"run `scorekeeper house {flag('add', name)} --from pad`, and give {flag('--rules', name)}"


def rules_advice(options: ReadingOptions, has_boxes: bool = False) -> str:
    if options.all_titles and not has_boxes:
        return "give --column COLUMN=title for the column that says which game each was, or --rules in place of --all"
    fitting = filter(is_five_dice if has_boxes else games.takes_sheets, _known_rules(options))
    advice = f"give --rules, with one of {first_few([rules.name for rules in fitting])}"
    return advice if has_boxes else f"{advice}; for a log of several games, --all; for another, {pad_advice('')}"


def _known_rules(options: ReadingOptions) -> tuple[RuleSet, ...]:
    return *rule_sets.built_in().values(), *options.houses.values()


class ColumnTaken(NamedTuple):
    """What a column was taken for."""

    sheet: str
    letters: str
    heading: str
    role: str
    first_cells: tuple[str, ...]

    @property
    def address(self) -> str:
        """The name by which `--column` knows it."""
        return self.heading or self.letters


class Understanding:
    """Filled in while a file is read."""

    def __init__(self, as_read: bool = False) -> None:
        self._as_read = as_read  # each doubt is then only a guess
        self.doubts: dict[str, Answers] = {}  # by their reasons; while there is one, nothing may be stored
        self.layouts = Mentions()
        self.rules = Mentions()
        self.unread = Mentions()  # the headings and row labels that held something and were not used
        self.passed_over: Counter[str] = Counter()  # plays of other games, by title
        self.plays: Counter[str] = Counter()  # by the name of their rule set
        self.pads: dict[str, RuleSet] = {}  # for the titles that had no rule set, by title_key
        self.titles_in_doubt: list[str] = []
        self._noted_plays: dict[str, dict[str, None]] = {}
        self.remarks = Mentions()
        self.guesses = Mentions()  # each names the flag that says otherwise
        self.columns: dict[tuple[str, ...], ColumnTaken] = {}
        self._rules_flags: dict[str, str] = {}  # by title, the flag that would bring in what was passed over
        self.encoding: str | None = None  # None for a workbook
        self.encoding_assumed = False
        self.accented_names = Mentions()  # those that another encoding would spell otherwise

    def doubt(self, reason: str, answers: Answers) -> None:
        if self._as_read:
            self.guesses.add(f"{reason} Taken as read: {next(iter(answers))}.")
        elif len(self.doubts) < _LISTED:
            self.doubts.setdefault(reason, answers)

    def take(self, column: ColumnTaken) -> None:
        if len(self.columns) < _KEPT:
            self.columns.setdefault(column[:4], column)

    def note_play(self, what: str, which: str) -> None:
        """Say that a play was left out or changed. `what` has {} where the number of such plays goes."""
        self._noted_plays.setdefault(what, {})[which] = None

    def noted_plays(self, listed: int | None = None) -> Iterator[str]:
        """A sentence for each kind, which names this many of its plays, or all."""
        for what, plays in self._noted_plays.items():
            named = [which.removesuffix(".") for which in plays][:listed]
            more = ["and more, which --json lists"] * (len(named) < len(plays))
            yield f"{what.format(count(len(plays), 'play'))}. See {'; '.join([*named, *more])}."

    def new_pads(self, houses: Mapping[str, RuleSet]) -> list[RuleSet]:
        return [pad for pad in self.pads.values() if self.plays[pad.name] and pad.name not in houses]

    def pass_over(self, title: str, options: ReadingOptions) -> None:
        """Count a play of another game."""
        if title not in self.passed_over:
            for rules in (*rule_sets.known_games().values(), *_known_rules(options)):
                if label_key(rules.name) == label_key(re.sub(r"\(.*\)", "", title[:200])) and games.takes_sheets(rules):
                    self._rules_flags[title] = flag("--rules", rules.name)
        self.passed_over[title] += 1

    @property
    def is_plain_records(self) -> bool:
        """Records say everything themselves, so nothing was left to understand."""
        return list(self.layouts) == [RECORDS] and not self.encoding_assumed

    def sentences(self, with_roles: bool = True) -> list[str]:
        many = count(len(self.plays), "title") if len(self.plays) > _LISTED else ""
        under = f", under {many or first_few(list(self.rules))}" if self.rules else ""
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
            names = self.accented_names
            what = f"The spelling of {first_few(list(names))}" if names else "No name that was read"
            yield (
                f"The text is not Unicode, so {self.encoding} (Western European) was assumed. {what} depends on that; "
                "if it is wrong, give --encoding, as in --encoding cp1250."
            )

    def doubt_lines(self) -> Iterator[str]:
        for reason, answers in self.doubts.items():
            yield reason
            for place, (meaning, flags) in enumerate(answers.items()):
                yield f"  If {meaning}{'' if place else ', as it was read'}: {flags}"

    def unread_sentence(self) -> str | None:
        return f"Not read: {first_few([shown(label) for label in self.unread])}." if self.unread else None

    def omissions(self) -> Iterator[str]:
        if unread := self.unread_sentence():
            yield unread
        if self.passed_over:
            titles = [title for title, _ in self.passed_over.most_common(_LISTED + 1)]
            plays = count(self.passed_over.total(), "play of another game", "plays of other games")
            known = [self._rules_flags[title] for title in titles if title in self._rules_flags]
            advice = f"give {series(dict.fromkeys(known), 'or')}" if known else pad_advice(titles[0])
            advice = f"To bring in every game, give --all; for one, {advice}."
            yield f"Passed over {plays}: {first_few(list(map(shown, titles)))}. {advice}"
        yield from self.noted_plays(_PLAYS_LISTED)
        remarks = list(self.remarks)
        yield from remarks[:_LISTED]
        if len(remarks) > _LISTED:
            yield "There are more remarks, which --json lists."
