"""What a person at a terminal is asked about a sheet. Each answer becomes a flag."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, zip_longest

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.importing.flags import ReadingFlags
from scorekeeper.core.english import count
from scorekeeper.core.names import checked_name
from scorekeeper.core.report import Grid, Report
from scorekeeper.formats.reading_options import HOLDS, OpenPoint, Role, Unsettled
from scorekeeper.formats.understanding import ANY_COLUMN, AS_READ, SOME_LOWEST, ColumnTaken, Understanding
from scorekeeper.games.yacht.paper.lines import BOXES
from scorekeeper.ui import prompts, terminal

_A_BOX = "one box"
_ROLES = {str(role): holds for role, holds in HOLDS.items()} | {_A_BOX: "the scores in one box"}
_SOLO = {False: "(no column: each player played alone)", True: "(no column: the players played together)"}
_OTHER = {"a column was misread": ANY_COLUMN}
_CELL_WIDTH = 16


def answered(app: AppContext, flags: ReadingFlags, unsettled: Unsettled, understanding: Understanding) -> ReadingFlags:
    match unsettled.point:
        case OpenPoint.RULES:
            names = {rules.name: rules.name for rules in app.known_rules() if games.takes_sheets(rules)}
            if not flags.all_titles and any(c.role in (Role.GAME, Role.TITLE) for c in understanding.columns.values()):
                names["(several games, and a column says which)"] = ""
            rules = prompts.choose("Which rules were these games played under?", names)
            return flags._replace(rules=rules or None, all_titles=not rules)
        case OpenPoint.TITLES:
            others = count(len(understanding.passed_over), "other game")
            titles = {"All of them, with a score pad for each new game": True, "Only the five-dice games": False}
            return flags._replace(all_titles=prompts.choose(f"This has plays of {others}. Which come in?", titles))
        case OpenPoint.PLAYER:
            name = prompts.ask("Whose scores are these?", checked_name, app.store.roster.names())
            return flags._replace(player=name)
        case OpenPoint.DATE_ORDER:
            text, by_day, by_month = unsettled.choices
            orders = {f"Day first: {by_day}": True, f"Month first: {by_month}": False}
            day_first = prompts.choose(f"Which day is {terminal.harmless(text)}?", orders)
            return flags._replace(day_first=day_first, month_first=not day_first)
        case OpenPoint.SCORE_COLUMN:
            headings = {terminal.harmless(heading): heading for heading in unsettled.choices}
            return flags._replace(score_column=prompts.choose("Which column is the score?", headings))
        case OpenPoint.COLUMNS:
            app.show(Report({}, [str(unsettled), *rows_under_roles(understanding)]), as_json=False)
            return with_changed_role(flags, understanding)


def settled(reason: str, flags: ReadingFlags, understanding: Understanding) -> ReadingFlags | None:
    """The flags with the answer to a doubt, or None if the sheet is to be taken as it was read."""
    answers = understanding.doubts[reason] | ({} if ANY_COLUMN in understanding.doubts[reason].values() else _OTHER)
    chosen = prompts.choose(f"{reason} Which is right?", {text.capitalize(): typed for text, typed in answers.items()})
    if chosen == ANY_COLUMN:
        return with_changed_role(flags, understanding)
    if chosen == SOME_LOWEST:
        return flags._replace(lowest_wins=_some_of(understanding.titles_in_doubt))
    return None if chosen == AS_READ else flags.with_answer(chosen)


def _some_of(titles: Sequence[str]) -> list[str]:
    picked: list[str] = []
    while others := {title: title for title in titles if title not in picked}:
        done = {"(no others)": ""} if picked else {}
        title = prompts.choose("At which does the lowest win?", done | others)
        if not title:
            break
        picked.append(title)
    return picked


def _first_sheet(understanding: Understanding) -> list[ColumnTaken]:
    columns = list(understanding.columns.values())
    by_letters = {column.letters: column for column in reversed(columns) if column.sheet == columns[0].sheet}
    return sorted(by_letters.values(), key=lambda column: (len(column.letters), column.letters))


def rows_under_roles(understanding: Understanding) -> list[Grid]:
    """The first rows of the first table, in as many grids as the terminal's width calls for."""
    grids, width = [], terminal.width() or 80
    columns = [
        [text[:_CELL_WIDTH] for text in (f"{c.letters}: {c.role or '?'}", c.heading, *c.first_cells)]
        for c in _first_sheet(understanding)
    ]
    while columns:
        fitting = max(sum(edge <= width for edge in accumulate(2 + max(map(len, column)) for column in columns)), 1)
        header, *rows = zip_longest(*columns[:fitting], fillvalue="")
        grids.append(Grid(header, [row for row in rows if any(row)], "l" * fitting))
        del columns[:fitting]
    return grids


def with_changed_role(flags: ReadingFlags, understanding: Understanding) -> ReadingFlags:
    columns = _first_sheet(understanding)
    labels: dict[str, ColumnTaken | None] = {
        f"{c.letters}: {c.heading or c.first_cells[0]}{f' ({c.role})' if c.role else ''}": c for c in columns
    }
    column = prompts.choose("Which column?", labels | {_SOLO[flags.solo]: None})
    if column is None:
        return flags._replace(solo=not flags.solo)
    role = prompts.choose("What does it hold?", {role: role for role in _ROLES}, _ROLES, start=column.role)
    if role == _A_BOX:
        role = prompts.choose("Which box?", {box: box for box in BOXES})
    is_unique = Counter(other.heading for other in columns)[column.heading] == 1
    address = column.address if is_unique else column.letters
    others = [stated for stated in flags.column if stated.rpartition("=")[0] not in (address, column.letters)]
    return flags._replace(column=[*others, f"{address}={role}"])
