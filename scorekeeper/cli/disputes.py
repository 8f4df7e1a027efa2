"""Settling a dispute."""

from collections.abc import Mapping
from typing import Annotated, Literal

import typer

from scorekeeper import games
from scorekeeper.cli import context
from scorekeeper.cli.parameters import (
    AsJson,
    DayFirst,
    File,
    MonthFirst,
    Rules,
    Settings,
    SheetRules,
    complete_box,
    date_order,
)
from scorekeeper.core.contract.parts import Question
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.report import Heading, Report
from scorekeeper.core.spelling import whole_number
from scorekeeper.ui import terminal

Filled = Annotated[str | None, typer.Option(metavar="BOX=POINTS,...", help="The sheet so far.")]
RollsLeft = Annotated[int | None, typer.Option(metavar="N", help="Throws left in the turn; 2 unless given.")]


def _completed(question: Question, needs: Mapping[str, str]) -> Question:
    if "words" in needs and not question.words:
        question = question._replace(words=[context.ask("DICE or TOTAL", needs["words"])])
    if "point" in needs and question.point is None:
        answer = context.ask("--point", needs["point"])
        if whole_number(answer) is None:
            raise InputError(f"The point is a face from 1 to 6, not {shown(answer)}.")
        question = question._replace(point=int(answer))
    return question


def judge_command(
    rules: Rules = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="DICE [BOX]", help="The dice, and one box if you like.", autocompletion=complete_box),
    ] = None,
    filled: Filled = None,
    compare: Annotated[bool, typer.Option("--compare", help="Set the rule sets side by side.")] = False,
    point: Annotated[int | None, typer.Option(metavar="N", help="Buck Dice: the point.")] = None,
    total: Annotated[int | None, typer.Option(metavar="N", help="Buck Dice: the total before the throw.")] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Say what a throw is worth, and by which rule.

    Example: scorekeeper judge yacht 33333 full-house --compare

    Example: scorekeeper judge buck 555 --point 3 --total 13
    """
    rule_set = context.rule_set(rules, settings)
    referee = games.referee(rule_set)
    question = _completed(Question(words or (), filled, point=point, total=total), referee.JUDGE_NEEDS)
    others = []
    if compare:
        houses = context.houses(required=False).values()
        others = games.relatives(rule_set) + [h for h in houses if h.game == rule_set.game and h.name != rule_set.name]
    context.show(referee.judge(rule_set, question, others), as_json)


def rules_command(
    rules: Rules = None,
    form: Annotated[
        Literal["text", "markdown", "html"],
        typer.Option("--format", help="html is a page to print, with a blank score sheet."),
    ] = "text",
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """List the rule sets, or give one in full with worked examples.

    Example: scorekeeper rules buck --format html > buck.html
    """
    from scorekeeper.reports import rule_pages
    from scorekeeper.ui.html import rules_page
    from scorekeeper.ui.text.markdown import markdown

    if rules is None and (settings or form == "html"):
        rules = context.rule_set(None).name
    rule_set = None if rules is None else context.rule_set(rules, settings)
    report = rule_pages.in_full(rule_set) if rule_set else rule_pages.catalogue(context.houses(required=False))
    title = rule_set.name if rule_set else "Rule sets"
    if as_json or form == "text":
        context.show(report._replace(blocks=[Heading(title), *report.blocks]), as_json, paged=True)
    elif form == "html" and rule_set:
        sheet = games.guide(rule_set).blank_sheet(rule_set)
        terminal.send([rules_page.printable(title, rule_pages.rule_page(rule_set), sheet)])
    else:
        terminal.send(markdown(title, report.blocks))


def check_command(
    file: File = None,
    rules: SheetRules = None,
    settings: Settings = None,
    day_first: DayFirst = False,
    month_first: MonthFirst = False,
    as_json: AsJson = False,
) -> None:
    """Replay written records or score sheets and name what is wrong. Nothing is stored.

    Example: scorekeeper check sunday.txt
    """
    from scorekeeper.cli.reading_files import found_in, problem_json
    from scorekeeper.store.importing import ImportResult

    tally = ImportResult()
    with found_in(file, rules, settings, date_order(day_first, month_first)) as found:
        for _ in tally.good_games(found):
            pass
    problems = count(len(tally.problems), "problem") if tally.problems else "all is in order"
    verdict = f"Checked {count(tally.games, 'game')}: {problems}."
    data = {"games": tally.games, "problems": list(map(problem_json, tally.problems))}
    context.show(Report(data, [*map(str, tally.problems), verdict]), as_json)
    if tally.problems:
        raise typer.Exit(InputError.exit_code)


def odds_command(
    rules: Rules = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="DICE|TOTAL...", help="Five dice; or Buck totals, the next to throw first."),
    ] = None,
    rolls_left: RollsLeft = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact chance of making each pattern, or of losing a Buck round.

    Example: scorekeeper odds buck 9 7

    Example: scorekeeper odds yacht 23446 --rolls-left 1
    """
    rule_set = context.rule_set(rules, settings)
    referee = games.referee(rule_set)
    context.show(
        referee.odds(rule_set, _completed(Question(words or (), None, rolls_left), referee.ODDS_NEEDS)), as_json
    )


def hint_command(
    rules: Rules = None,
    words: Annotated[list[str] | None, typer.Argument(metavar="[DICE]", help="The dice on the table.")] = None,
    rolls_left: RollsLeft = None,
    filled: Filled = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Give the best holds or boxes, and what each is worth.

    It plays for the best average, not against the opponents.

    Example: scorekeeper hint yacht 23446 --filled sixes=24,chance=22
    """
    rule_set = context.rule_set(rules, settings)
    question = Question(words or (), filled, rolls_left)
    context.show(games.coach(rule_set).hint(rule_set, question, context.cache()), as_json)
