"""A whole history: the rule set for each title in a file, and the pads that must be made for them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.errors import shown
from scorekeeper.core.label_keys import title_key
from scorekeeper.core.names import is_blank, name_key, without_controls
from scorekeeper.core.options import RuleSet, Value
from scorekeeper.core.quoting import from_cell
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.drafts import Draft, SheetReading
from scorekeeper.formats.spreadsheet.labels import rules_titled
from scorekeeper.formats.understanding import AS_READ, SOME_LOWEST, first_few, flag
from scorekeeper.games import rule_sets

_BESIDE = " (score pad)"  # after a title whose own rule set cannot hold a play


class Titles:
    """Every draft is taken in before any is given its rules, since a title's pad must suit all of its plays."""

    def __init__(self, reading: SheetReading) -> None:
        self._reading, self._options = reading, reading.options._replace(houses={})
        built_in = rule_sets.built_in().values()
        named = [(name, rules) for rules in built_in for name in (rules.name, rule_sets.base_of(rules).title)]
        self._rules = {title_key(name): rules for name, rules in (*reading.options.houses.items(), *named)}
        self._exact = {name_key(name): rules for name, rules in reading.options.houses.items()}
        self._lowest = Counter[str]()  # how many more of a title's plays show that the lowest wins than the highest
        self._scored: set[str] = set()
        self._by_totals: dict[str, str] = {}  # the titles with a play that only its totals settle

    def rules_named(self, title: str) -> RuleSet | None:
        """The house rule or built-in rule set of this name."""
        found = self._exact.get(name_key(title)) or self._rules.get(title_key(title))
        return found or rules_titled(title, self._options)

    def take_in(self, draft: Draft) -> None:
        title, figures = _title_of(draft), draft.figures()
        key, winner = title_key(title), draft.about.get(Role.WINNER)
        if any(figures.values()) or not draft.keeps_no_scores:
            self._scored.add(key)
        if draft.ranking:
            self._lowest[key] += 1 if draft.ranking is Ranking.LOWEST else -1
        elif winner or draft.winners is not None:
            for seat, figure in figures.items():
                column = draft.columns[seat]
                if column.has_won or (winner and name_key(column.name.text) == name_key(winner.text)):
                    self._lowest[key] += (figure == min(figures.values())) - (figure == max(figures.values()))
        elif draft.columns[1:]:
            self._by_totals[key] = title

    def name_doubts(self) -> None:
        unknown = [
            title
            for key, title in self._by_totals.items()
            if not (self._lowest[key] or self.rules_named(title) or rule_sets.known_game(title))
        ]
        self._reading.understanding.titles_in_doubt += unknown
        if unknown and not self._options.lowest_wins:
            titles, each = first_few(list(map(shown, unknown))), " at each" * bool(unknown[1:])
            lowest = flag("--lowest-wins", unknown[0])
            answers = {"the lowest wins at some": SOME_LOWEST} if each else {"the lowest wins": lowest}
            reason = f"Nothing says whether the highest or the lowest total wins at {titles}."
            self._reading.doubt(reason, {f"the highest wins{each}": AS_READ} | answers)

    def rules_for(self, draft: Draft) -> RuleSet:
        title = _title_of(draft)
        rules = self.rules_named(title)
        if rules is None:
            return self._new_pad(title, title)
        if games.takes_sheets(rules) and (games.score_sheets(rules).winners or not draft.needs_pad):
            return rules
        name = rules.name if rules.name != rules.base else rule_sets.base_of(rules).title
        name = name[: limits.TITLE_LENGTH - len(_BESIDE)] + _BESIDE
        self._reading.understanding.remarks.add(f"A play that {rules.name} cannot hold comes in as {name}.")
        return self._exact.get(name_key(name)) or self._new_pad(name, title)

    def _new_pad(self, name: str, title: str) -> RuleSet:
        pads, key = self._reading.understanding.pads, title_key(title)
        if title_key(name) not in pads:
            pad = rule_sets.known_game(name) or games.pad_rules()._replace(name=name)
            values: dict[str, Value] = {} if key in self._scored else {"scores": "no"}
            if key in self._scored and (self._lowest[key] > 0 or key in map(title_key, self._options.lowest_wins)):
                values["wins"] = Ranking.LOWEST.value
            pads[title_key(name)] = self._rules.get(title_key(pad.name)) or rule_sets.with_values(pad, values)
        return pads[title_key(name)]


def _title_of(draft: Draft) -> str:
    """The draft's title, made fit to name a house rule."""
    words = without_controls(from_cell(draft.about[Role.TITLE].text)).split()
    title = " ".join(words)[: limits.TITLE_LENGTH].strip()
    return "A game with no name" if is_blank(title) else title


def lesser_forms(draft: Draft, rules: RuleSet) -> Iterator[Draft]:
    """What to try if a play does not fit its rules as it stands: a pad, and then a pad with the scores in the note."""
    if draft.on_a_pad:
        yield (draft := draft.on_a_pad)
    elif not games.score_sheets(rules).winners:
        return
    figures, winners = draft.figures(), draft.winners
    if winners is None and not figures:
        return  # a slip in a log can be mended
    if winners is None and Role.WINNER not in draft.about:
        best = (min if Ranking.LOWEST in (draft.ranking, games.ranking(rules)) else max)(figures.values())
        winners = [seat for seat, figure in figures.items() if figure == best]
    scores = ", ".join(f"{column.name.text} {column.total}" for column in draft.columns if column.total)
    columns = [replace(column, cells=[], may_lack_a_score=True) for column in draft.columns]
    yield replace(draft, columns=columns, winners=winners, notes=[f"Scores: {scores}", *draft.notes], is_noted=True)
