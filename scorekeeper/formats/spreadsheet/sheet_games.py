"""A sheet is read through once for what only the whole of it can settle: its rules, and the order of its dates."""

from collections.abc import Callable, Iterator

from scorekeeper import games
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.errors import shown
from scorekeeper.core.options import RuleSet
from scorekeeper.formats.dates import is_ambiguous, readings_of, settled_order
from scorekeeper.formats.found import FileGame
from scorekeeper.formats.reading_options import OpenPoint, Role, Unsettled
from scorekeeper.formats.spreadsheet.cells import Cell, score_in
from scorekeeper.formats.spreadsheet.checking import DraftCheck
from scorekeeper.formats.spreadsheet.drafts import Draft, SheetReading
from scorekeeper.formats.spreadsheet.labels import is_award, is_box, wanted_rules
from scorekeeper.formats.spreadsheet.rounds import AS_ROUNDS, AS_RUNNING_TOTALS
from scorekeeper.formats.titles import Titles, lesser_forms
from scorekeeper.formats.understanding import ANY_COLUMN, AS_READ, rules_advice
from scorekeeper.games import rule_sets
from scorekeeper.games.yacht.paper import cards
from scorekeeper.games.yacht.paper.lines import CardLine

_SCORES_SAMPLED = 5_000  # different ones, to tell rule sets apart by


class SheetGames:
    """A sheet's games. Unsettled is raised, before any is given, if something must be asked."""

    def __init__(self, reading: SheetReading, layout: str, drafts: Callable[[], Iterator[Draft]]) -> None:
        self._reading, self._drafts, self._options = reading, drafts, reading.options
        self._never_fall = 0  # how many more of its games may be running totals than cannot be
        self.count = 0  # of its games
        self.passed_over = 0
        self._dates: dict[str, None] = {}
        self._caption_dates: dict[str, None] = {}
        self._titled: set[RuleSet] = set()
        self._box_labels: dict[str, str] = {}
        self._scores: set[tuple[CardLine, int]] = set()
        self._needs_rules = False
        self._titles = Titles(reading) if self._options.all_titles else None
        self._number_for_name: Cell | None = None  # the first
        for draft in drafts():
            self._take_in(draft)
        if self.passed_over and self._options.all_titles is None:
            raise Unsettled("The file holds plays of other games.", OpenPoint.TITLES)
        if self._titles:
            self._titles.name_doubts()
        self._by_boxes = cards.rules_for(self._box_labels, self._scores)
        if self._needs_rules and self._by_boxes is None:
            raise self._which_rules()
        self._day_first = self._date_order()
        if self._never_fall > 0 and not self._options.rows:
            reading.doubt("Nobody's figure ever falls from one round to the next.", AS_ROUNDS | AS_RUNNING_TOTALS)
        if number := self._number_for_name:
            answers = {"the players go by numbers": AS_READ, "the names are elsewhere": ANY_COLUMN}
            reading.doubt(f"The number {shown(number.text)} in {number.address} was taken for a name.", answers)
        if self.count:
            name = f" (worksheet {shown(reading.sheet.name)})" if reading.sheet.name else ""
            reading.understanding.layouts.add(layout + name)

    def games(self) -> Iterator[FileGame]:
        for draft in self._drafts():
            if draft.columns and not self._is_other_game(draft):
                yield self._game(draft)

    def _game(self, draft: Draft) -> FileGame:
        """A play from a history, which nobody can be asked to mend, comes in with as much as will fit."""
        rules = self._rules_of(draft)
        game = DraftCheck(draft, self._reading).game(rules, self._day_first)
        if game.problems and rules and (self._is_titled(draft) or draft.ranking):
            for lesser in lesser_forms(draft, rules):
                found = DraftCheck(lesser, self._reading).game(self._rules_of(lesser), self._day_first)
                if found.replay:
                    how = "with the scores in the note" if lesser.is_noted else "on a score pad"
                    self._reading.understanding.note_play(f"Took {{}} {how}", str(game.problems[0]))
                    return found
        return game

    def _is_titled(self, draft: Draft) -> bool:
        """Whether it is a play of a history, whose title alone settles its rules."""
        return self._titles is not None and _goes_by_title(draft)

    def _title_rules(self, draft: Draft) -> RuleSet | None:
        title = draft.about.get(Role.TITLE)
        return wanted_rules(title.text, self._options) if title else None

    def _is_other_game(self, draft: Draft) -> bool:
        return _goes_by_title(draft) and not self._titles and self._title_rules(draft) is None

    def _take_in(self, draft: Draft) -> None:
        if date := draft.about.get(Role.DATE):
            self._dates[date.text] = None
        elif draft.caption.date:
            self._caption_dates[draft.caption.date.text] = None
        if self._is_other_game(draft):
            self.passed_over += 1
            self._reading.understanding.pass_over(draft.about[Role.TITLE].text, self._options)
            return
        if not draft.columns:
            title = draft.about.get(Role.TITLE) or draft.about[Role.WINNER]
            self._reading.remark(title, f"This play of {title.text} has no scores, and was passed over.")
            return
        self.count += 1
        self._never_fall += {True: 1, False: -1, None: 0}[draft.never_falls]
        for name in (player.name for player in draft.columns if not player.is_surely_a_player):
            is_stated = name.column in self._reading.stated.roles or name.text == self._options.player
            if score_in(name.text) is not None and not is_stated:
                self._number_for_name = self._number_for_name or name
        if self._titles and self._is_titled(draft):
            self._titles.take_in(draft)
            return
        if titled := self._title_rules(draft):
            self._titled.add(titled)
        if self._options.rules or _has_own_rules(draft):
            return
        self._needs_rules = self._needs_rules or not (titled or draft.caption.rules)
        for entry in (entry for column in draft.columns for entry in column.cells):
            if is_box(entry.meaning):
                self._box_labels[entry.meaning.name] = entry.label
            if (is_box(entry.meaning) or is_award(entry.meaning)) and len(self._scores) < _SCORES_SAMPLED:
                self._scores.add((entry.meaning, score_in(entry.cell.text) or 0))

    def _rules_of(self, draft: Draft) -> RuleSet | None:
        rules = self._titles.rules_for(draft) if self._titles and self._is_titled(draft) else self._sheet_rules(draft)
        if rules and draft.ranking is Ranking.LOWEST and games.score_sheets(rules).winners and games.ranking(rules):
            return rule_sets.with_values(rules, {"wins": Ranking.LOWEST.value})
        return rules

    def _sheet_rules(self, draft: Draft) -> RuleSet | None:
        """Where a sheet has several titles, each settles its games. A lone one may be only what a family calls them."""
        titled, given = self._title_rules(draft), self._options.rules
        is_house_rule = titled is not None and titled.name != titled.base
        if given:
            is_other = titled is not None and len(self._titled) > 1 and (is_house_rule or titled.base != given.base)
            return titled if is_other else given
        if titled and (len(self._titled) > 1 or is_house_rule):
            return titled
        return self._by_boxes or titled or draft.caption.rules

    def _which_rules(self) -> Unsettled:
        name, boxes = self._reading.sheet.name, len(self._box_labels)
        has = f"The {boxes} boxes found do not" if boxes else "Totals alone do not"
        which = f"the worksheet {shown(name)}" if name else "this sheet"
        message = f"{has} settle which rules {which} was played under; {rules_advice(self._options, bool(boxes))}."
        if boxes and (unread := self._reading.understanding.unread_sentence()):
            message += f" {unread}"
        return Unsettled(message + " To read only some, give --worksheet." * bool(name), OpenPoint.RULES)

    def _date_order(self) -> bool | None:
        if self._options.day_first is not None:
            return self._options.day_first
        order = settled_order(self._dates)
        if order is None and not any(map(is_ambiguous, self._dates)):
            order = settled_order([*self._dates, *self._caption_dates])
        if order is None and self._options.can_ask:
            for text in filter(is_ambiguous, (*self._dates, *self._caption_dates)):
                choices = [text, *filter(None, readings_of(text))]
                raise Unsettled(f"The date {shown(text)} could be either of two days.", OpenPoint.DATE_ORDER, choices)
        return order


def _goes_by_title(draft: Draft) -> bool:
    return Role.TITLE in draft.about and not _has_own_rules(draft)


def _has_own_rules(draft: Draft) -> bool:
    return Role.RULES in draft.about or Role.RECORD in draft.about
