"""Rule sets on the page, from the same data that the engines run on."""

from collections.abc import Mapping

from scorekeeper import games
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, Report
from scorekeeper.core.rulings import HOUSE, READING, SOURCES, STATED, Ruling


def _about(rules: RuleSet) -> str:
    if not rules.changes and rules.name == rules.base:
        return games.about(rules)
    return f"House rules: {rules.origin}."


def _brief(rules: RuleSet) -> Json:
    return {"name": rules.name, "base": rules.base, "about": _about(rules), "options": dict(rules.options)}


def catalogue(houses: Mapping[str, RuleSet]) -> Report:
    known = [*games.BUILT_IN.values(), *houses.values()]
    grid = Grid(("Rules", "What it is"), [(rules.name, _about(rules)) for rules in known], "lw")
    return Report(
        {"rule_sets": [_brief(rules) for rules in known]}, [grid, "`scorekeeper rules NAME` gives one in full."]
    )


def rule_page(rules: RuleSet) -> list[Block]:
    """What a table needs to learn the game."""
    book = games.engine(rules).book.rules.values()
    rows = [(rule.title, rule.text + ("" if rule.source == STATED else f" [{rule.source}]")) for rule in book]
    marked = [source for source in (READING, HOUSE) if any(rule.source == source for rule in book)]
    return [
        _about(rules),
        Grid(("Rule", "What it says"), rows, "lw"),
        " ".join(f"[{source}]: {SOURCES[source]}." for source in marked)
        + " The rest is stated by the game's own rules.",
        Heading("Examples"),
        *games.guide(rules).examples(rules),
    ]


def in_full(rules: RuleSet) -> Report:
    changed = dict(rules.changes)
    options = [
        (name, f"{rules.word(name)}{f' [{HOUSE}]' * (name in changed)}", f"{option.about} ({option.allowed})")
        for name, option in games.options(rules).items()
    ]
    book = games.engine(rules).book.rules.values()
    listed = [{"rule": f"{rules.game}.{r.key}", "title": r.title, "text": r.text, "source": r.source} for r in book]
    blocks = [*rule_page(rules), Heading("Options, for --set"), Grid(("Option", "Value", "Meaning"), options, "llw")]
    return Report(_brief(rules) | {"rules": listed}, blocks)


def why(rules: RuleSet, ruling: Ruling) -> list[Block]:
    """A ruling, its rule, and what the game's other rule sets say where they differ."""
    book = games.engine(rules).book
    blocks: list[Block] = [ruling.reason, book.cite(ruling)]
    for other in games.relatives(rules):
        theirs = games.engine(other).book.rules.get(ruling.key)
        if theirs and theirs.text != book.rules[ruling.key].text:
            blocks.append(f"In {other.name}: {theirs.text}")
    return blocks
