"""What `check` and `import` share: a file's games, read with a progress bar."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask
from scorekeeper.cli.parameters import check_settings
from scorekeeper.core.report import Json
from scorekeeper.formats import input_file
from scorekeeper.formats.found import Found, Problem
from scorekeeper.formats.reading import ReadingOptions, games_in
from scorekeeper.ui import terminal


@contextmanager
def found_in(
    app: AppContext, file: str | None, rules: str | None, settings: Sequence[str] | None, day_first: bool | None
) -> Iterator[Iterator[Found]]:
    check_settings(rules, settings)
    path = ask("FILE", "Which file?") if file is None else file
    choices = ReadingOptions(
        app.house_rules(required=False), app.rule_set(rules, settings) if rules else None, day_first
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
