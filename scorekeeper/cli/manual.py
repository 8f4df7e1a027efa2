"""The generated man pages: `python -m scorekeeper.cli.manual FOLDER` writes them."""

import inspect
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import typer

from scorekeeper import __version__, games
from scorekeeper.cli.commands import USES, application
from scorekeeper.cli.main import DEBUG_VARIABLE
from scorekeeper.core.english import series
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading
from scorekeeper.games import rule_sets
from scorekeeper.reports import rule_pages
from scorekeeper.reports.in_play.answers import shared_help
from scorekeeper.store.location import HOME_VARIABLE
from scorekeeper.store.preferences import HIDE_CHANCES_VARIABLE
from scorekeeper.ui.terminal import ASCII_VARIABLE

_REVISED = "2026-12-29"
_LINE_WIDTH = 76
_EXAMPLE = "Example: "
_SECTIONS = {
    "ENVIRONMENT": (
        (HOME_VARIABLE, "The folder for all data and caches, in place of the platform's."),
        (ASCII_VARIABLE, "If set, dice and charts are drawn in ASCII."),
        (HIDE_CHANCES_VARIABLE, "If set, the chances start hidden even where the table chose to show them."),
        (DEBUG_VARIABLE, "If set, an internal error shows its traceback."),
        ("NO_COLOR", "If set, nothing is coloured."),
        ("TERM", "If dumb, games are played in line mode."),
        ("PAGER", "Pages a long history or rule set; less, unless set."),
    ),
    "FILES": (
        ("~/.local/share/scorekeeper", "Games, players and house rules on Linux; doctor names the folder in use."),
        ("~/.cache/scorekeeper", "Solved rule sets on Linux. They can be deleted at any time."),
    ),
    "EXIT STATUS": (
        ("0", "Done. That includes a ruling of no, and a paused game."),
        ("1", "Wrong input."),
        ("2", "Wrong usage."),
        ("3", "The data could not be read or written."),
        ("130", "Interrupted."),
    ),
}


def _roff(text: str) -> str:
    text = " ".join(text.split()).replace("\\", "\\e").replace("-", "\\-").replace("`", '"')
    return f"\\&{text}" if text.startswith((".", "'")) else text


def _terms(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    for term, meaning in pairs:
        yield from (".TP", f"\\fB{_roff(term)}\\fR", _roff(meaning))


def _start(name: str, section: int, about: str) -> list[str]:
    title = f'.TH {name.upper()} {section} {_REVISED} "scorekeeper {__version__}" "scorekeeper manual"'
    return [title, ".nh", ".ad l", ".SH NAME", f"{_roff(name)} \\- {about}"]


def _option(parameter: Any) -> str:
    choices = getattr(parameter.type, "choices", ())
    value = "" if parameter.is_flag else parameter.metavar or "|".join(map(str, choices))
    return f"{parameter.opts[0]} {value}".strip()


def _command(name: str, command: Any, examples: list[str], first_with: dict[tuple[str, str], str]) -> Iterator[str]:
    """An argument or flag is described once, under the command that `first_with` gives for it."""
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    options = [parameter for parameter in command.params if parameter.param_type_name == "option"]
    paragraphs = inspect.cleandoc(command.help).split("\n\n")
    examples += [text.removeprefix(_EXAMPLE) for text in paragraphs if text.startswith(_EXAMPLE)]
    about = " ".join(text for text in paragraphs if not text.startswith(_EXAMPLE))
    described = defaultdict[str, dict[str, str]](dict)
    for term, meaning in [(a.metavar, a.help) for a in arguments] + [(_option(o), o.help) for o in options]:
        described[first_with.setdefault((term, meaning), name)][term] = meaning
    new = described.pop(name, {})
    for other, terms in described.items():
        about += f" As for {other}: {', '.join(term.split()[0] for term in terms)}."
    yield from _terms([(" ".join([name, *(argument.metavar for argument in arguments)]), about)])
    if new:
        yield from (".RS", *_terms(new.items()), ".RE")
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {child}", subcommand, examples, first_with)


def _commands_page() -> Iterator[str]:
    root: Any = typer.main.get_command(application())
    examples: list[str] = []
    first_with: dict[tuple[str, str], str] = {}
    yield from _start("scorekeeper", 1, "keep score, settle disputes and review games of dice")
    yield from (".SH SYNOPSIS", "\\fBscorekeeper\\fR [\\fICOMMAND\\fR [\\fIARGUMENTS\\fR] [\\fIOPTIONS\\fR]]")
    yield from (".SH DESCRIPTION", _roff(f"{root.help} On a terminal, a missing argument is asked for."))
    yield from _terms((_option(option), option.help) for option in root.params)
    for use in USES:
        yield f".SH {use.upper()}"
        for name, command in root.commands.items():
            if command.rich_help_panel == use:
                yield from _command(name, command, examples, first_with)
    yield from (".SH ENTRIES", _roff("Case does not matter, and dice may be written 345, 3 4 5, 3-4-5 or 3,4,5."))
    main_rules = [game.built_in[0].rules for game in games.GAMES]
    for rules in main_rules:
        engine = games.engine(rules)
        yield from (f".SS {rules.game}", *_terms([(engine.example, "a score"), *engine.entry_help]))
    yield from (".SS every game that has them", *_terms(dict.fromkeys(chain(*map(shared_help, main_rules)))))
    yield from (".SH EXAMPLES", ".nf", *map(_roff, dict.fromkeys(examples)), ".fi")
    for title, pairs in _SECTIONS.items():
        yield from (f".SH {title}", *_terms(pairs))
    yield from (".SH SEE ALSO", ".BR scorekeeper\\-record (5),", ".BR scorekeeper\\-rules (7)")


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, Grid):
        yield from _terms((": ".join(row[:-1]), row[-1]) for row in block.rows)
    elif isinstance(block, Heading):
        yield f".SS {_roff(block.text)}"
    else:
        yield _roff(str(block))


def _differences(rules: RuleSet, main: RuleSet) -> list[Block]:
    """A relative is told by how it differs from its game's main rule set."""
    book, usual = (games.engine(each).book.rules for each in (rules, main))
    rows = [
        (rule.title, rule.full_text)
        for key, rule in book.items()
        if key not in usual or (rule.title, rule.text) != (usual[key].title, usual[key].text)
    ]
    if left_out := [rule.title for key, rule in usual.items() if key not in book]:
        rows.append(("Left out", f"{series(left_out)}."))
    rows.append(("Options", " ".join(rules.settings_from(main))))
    in_full = f"`scorekeeper rules {rules.name}` gives it in full, with examples."
    return [rule_sets.base_of(rules).about, f"It is as {main.name}, but for these. {in_full}", Grid((), rows)]


def _rules_page() -> Iterator[str]:
    yield from _start("scorekeeper-rules", 7, "the rules of Buck Dice, Yacht, Farkle, Pig and the score pad")
    for name, rules in rule_sets.built_in().items():
        yield f".SH {_roff(name.upper())}"
        previous: Block | None = None
        main = games.definition(rules).built_in[0].rules
        for block in rule_pages.in_full(rules).blocks if rules == main else _differences(rules, main):
            if isinstance(block, str) and isinstance(previous, Grid):
                yield ".PP"
            yield from _block(block)
            previous = block
    yield from (".SH TRADEMARKS", "Yahtzee is Hasbro's trademark, used here only to name the rules.")
    yield from (".SH SEE ALSO", ".BR scorekeeper (1)")


def _folded(line: str) -> str:
    """Running text in short lines, as mandoc likes it. Requests, terms and examples stay whole."""
    if line.startswith((".", "\\f", "scorekeeper ")) or len(line) <= _LINE_WIDTH:
        return line
    pieces = textwrap.wrap(line, _LINE_WIDTH, break_long_words=False, break_on_hyphens=False)
    return "\n".join(f"\\&{piece}" if piece.startswith((".", "'")) else piece for piece in pieces)


def pages() -> dict[str, str]:
    generated = {"scorekeeper.1": _commands_page(), "scorekeeper-rules.7": _rules_page()}
    return {name: "".join(f"{_folded(line)}\n" for line in lines) for name, lines in generated.items()}


if __name__ == "__main__":
    for file_name, page in pages().items():
        Path(sys.argv[1], file_name).write_text(page, encoding="utf-8")
