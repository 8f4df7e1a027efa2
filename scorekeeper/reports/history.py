"""Lists of games."""

from collections.abc import Iterable, Sequence

from scorekeeper.core.report import Grid, Report
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo
from scorekeeper.reports.summaries import brief_json, marks, scores
from scorekeeper.store.stored_game import GameSummary


def listing(games: Iterable[tuple[str, GameInfo, Outcome]]) -> Grid:
    rows = []
    for number, game, outcome in games:
        notes = marks(game) if outcome.status is Status.FINISHED else [outcome.status, *marks(game)]
        said = scores(game, outcome) + (f" ({', '.join(notes)})" if notes else "")
        rows.append((number, game.date or "no date", game.rules.label, said))
    return Grid(("Game", "Date", "Rules", "Scores"), rows, "rllw")


def history_report(games: Sequence[GameSummary]) -> Report:
    grid = listing((str(stored.number), stored.info, stored.outcome) for stored in games)
    return Report(
        [brief_json(stored.number, stored.info, stored.outcome) for stored in games], [grid if games else "No games."]
    )
