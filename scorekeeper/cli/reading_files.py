"""What `check` and `import` share: a file's games, read with a progress bar."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from scorekeeper.cli import context
from scorekeeper.core.report import Json
from scorekeeper.formats import input_file
from scorekeeper.formats.found import Found, Problem
from scorekeeper.formats.reading import ReadingOptions, games_in
from scorekeeper.ui import terminal


@contextmanager
def found_in(
    file: str | None, rules: str | None, settings: Sequence[str] | None, day_first: bool | None
) -> Iterator[Iterator[Found]]:
    context.check_settings(rules, settings)
    path = context.ask("FILE", "Which file?") if file is None else file
    choices = ReadingOptions(
        context.houses(required=False), context.rule_set(rules, settings) if rules else None, day_first
    )
    notes: list[str] = []
    with (
        terminal.progress("Checking") as progress,
        input_file.opened(path, progress) as source,
        closing(games_in(source, choices, notes.append)) as found,
    ):
        yield found
    terminal.warn(notes)


def problem_json(problem: Problem) -> Json:
    return {key: value for key, value in problem._asdict().items() if value}
