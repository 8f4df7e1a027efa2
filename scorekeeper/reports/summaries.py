"""One game, or a list of them, for people and as JSON."""

from collections.abc import Iterable, Sequence

from scorekeeper.core.english import ordinal, series
from scorekeeper.core.report import Block, Grid, Heading, Json, Report
from scorekeeper.formats.record.writer import lines_of
from scorekeeper.play import corrections
from scorekeeper.play.record import ABANDONED, FINISHED, PRACTICE, REAL, TODAY, GameRecord, Outcome
from scorekeeper.play.replay import Replay
from scorekeeper.store.documents import StoredGame


def brief_json(number: int | None, game: GameRecord, outcome: Outcome) -> Json:
    return {
        "id": number,
        "rules": game.rules.name,
        "options": dict(game.rules.options),
        "date": game.date,
        "status": outcome.status,
        "to_play": None if outcome.seat is None else game.players[outcome.seat],
        "kind": game.kind,
        "hinted": game.hinted,
        **outcome.details,
        **({} if game.counts is None else {"counts": game.counts}),
        "players": [
            {"name": name, "total": outcome.totals[seat], "place": outcome.places[seat], "left": seat in outcome.left}
            | outcome.player_details[seat]
            for seat, name in enumerate(game.players)
        ],
    }


def game_json(number: int | None, match: Replay, log: bool = False) -> Json:
    data = brief_json(number, match.game, match.outcome())
    for seat, player in enumerate(data["players"]):
        player |= match.engine.sheet_json(match.state, seat)
    if log:
        data["log"] = [
            {
                "turn": step.before.turn if step.in_turn else None,
                "player": step.before.names[step.before.seat] if step.in_turn else None,
                "entry": match.spoken(step.entry),
                **step.ruling._asdict(),
            }
            for step in match.steps
        ]
        data["corrections"] = [correction._asdict() for correction in match.game.corrections]
    return data


def marks(game: GameRecord) -> list[str]:
    kind = {TODAY: "today's game", PRACTICE: "practice"}.get(game.kind, "virtual dice")
    return [*([] if game.kind == REAL else [kind]), *(["hinted"] if game.hinted else [])]


def title(number: int | None, game: GameRecord) -> str:
    about = ", ".join(filter(None, [game.rules.full_label, game.date, *marks(game)]))
    return f"Game {number}: {about}" if number else f"New game: {about}"


def result(game: GameRecord, outcome: Outcome) -> str:
    """How the game stands, in a sentence."""
    names, totals = game.players, outcome.totals
    if outcome.status == ABANDONED:
        return "Abandoned."
    if outcome.seat is not None:
        return f"Unfinished, {names[outcome.seat]} to play."
    if len(names) == 1:
        return f"{names[0]} made {totals[0]}."
    winners = [seat for seat in range(len(names)) if outcome.won(seat)]
    losers = [seat for seat, lost in enumerate(outcome.lost) if lost]
    if not winners:
        return "It ended with no winner and no loser."
    won = (
        f"{series(names[seat] for seat in winners)} {'tied to win' if winners[1:] else 'won'} with {totals[winners[0]]}"
    )
    return f"{won}; {series(names[seat] for seat in losers)} lost on {totals[losers[0]]}." if losers else f"{won}."


def scores(game: GameRecord, outcome: Outcome) -> str:
    """Everyone's total: by place, once there are places."""
    seats = sorted(range(len(game.players)), key=lambda seat: outcome.places[seat] or len(game.players) + 1)
    return ", ".join(f"{game.players[seat]} {outcome.totals[seat]}" for seat in seats)


def sheet(number: int | None, match: Replay) -> list[Block]:
    outcome = match.outcome()
    blocks: list[Block] = [Heading(title(number, match.game)), match.engine.sheet(match.state)]
    blocks.append(result(match.game, outcome))
    placed = sorted((place, seat) for seat, place in enumerate(outcome.places) if place)
    if outcome.status == FINISHED and len(placed) > 2:
        blocks.append(", ".join(f"{ordinal(place)} {match.game.players[seat]}" for place, seat in placed) + ".")
    return blocks


def log(number: int, match: Replay) -> list[Block]:
    rows = []
    for steps in lines_of(match):
        seat, entries = steps[0].before.seat, " ".join(match.spoken(step.entry) for step in steps)
        own = (str(steps[0].before.turn), match.game.players[seat], str(steps[-1].after.totals[seat]))
        rows.append((*(own if steps[0].in_turn else ("", "", "")), entries))
    blocks: list[Block] = [
        Heading(title(number, match.game)),
        Grid(("Turn", "Player", "Total", "Entries"), rows, "rlrw"),
    ]
    blocks.append(result(match.game, match.outcome()))
    if match.game.corrections:
        blocks += [Heading("Corrections"), *(corrections.describe(match, note) for note in match.game.corrections)]
    return blocks


def story(number: int, match: Replay) -> list[Block]:
    rulings = [
        f"Turn {step.before.turn}. {step.ruling.reason}" if step.in_turn else step.ruling.reason for step in match.steps
    ]
    heading, *ending = sheet(number, match)
    return [heading, *rulings, *ending]


def listing(games: Iterable[tuple[str, GameRecord, Outcome]]) -> Grid:
    rows = []
    for number, game, outcome in games:
        notes = ([] if outcome.status == FINISHED else [outcome.status]) + marks(game)
        said = scores(game, outcome) + (f" ({', '.join(notes)})" if notes else "")
        rows.append((number, game.date or "no date", game.rules.label, said))
    return Grid(("Game", "Date", "Rules", "Scores"), rows, "rllw")


def history(games: Sequence[StoredGame]) -> Report:
    grid = listing((str(stored.number), stored.game, stored.outcome) for stored in games)
    return Report(
        [brief_json(stored.number, stored.game, stored.outcome) for stored in games], [grid if games else "No games."]
    )
