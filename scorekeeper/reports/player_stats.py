"""Statistics for one player."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date

from scorekeeper import __version__, games
from scorekeeper.core.english import count
from scorekeeper.core.names import name_key, seat_of
from scorekeeper.core.report import BarChart, Block, Heading, Json, LineChart, Report, round_step
from scorekeeper.play.replay import Replay
from scorekeeper.reports.fairness import fairness, fairness_blocks
from scorekeeper.reports.stats import NO_GAMES, by_rules, row_json, standings
from scorekeeper.reports.streaks import daily_scores, day_streaks
from scorekeeper.store.cache import Cache
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import StoredGame
from scorekeeper.store.totals import PlayerTotals, number_at

RECENT = 50  # games whose choices are charted
_POINTS_CHARTED = 200
_BARS = 8


def profile(rows: Sequence[PlayerTotals], store: GameQueries, cache: Cache, today: date) -> Report:
    players: list[Json] = []
    blocks: list[Block] = []
    for label, (row,) in by_rules(rows).items():
        order = row.in_order()
        scores = [row.scores[index] for index in order]
        recent = [number_at(row.positions[index]) for index in order[-RECENT:]]
        lost = _points_lost(row, recent, store, cache)
        own = row_json(label, row)
        players.append(own | {"scores": scores, "lost": [{"id": n, "lost": points} for n, points in lost.items()]})
        blocks += [Heading(f"{row.name}: {label}"), *standings(row.rules, [own])]
        if len(scores) > 1:
            blocks += [_over_time(scores), _spread(scores)]
        if guide := games.definition(row.rules).guide:
            blocks += guide().highlights(row.rules, row.facts)
        blocks += _improvement(list(lost.values()))
    days = daily_scores(rows)
    streak, longest = day_streaks(days, today)
    daily = {"days": len(days), "streak": streak, "longest_streak": longest, "best": max(days.values(), default=None)}
    if days:
        blocks += [
            Heading("Today's game"),
            f"Played on {count(len(days), 'day')}: best {daily['best']}, average {sum(days.values()) / len(days):.1f}. "
            f"Streak {streak}, longest {longest}.",
        ]
    dice = fairness(rows)
    data = {"players": players, "today": daily, "dice": dice}
    return Report(data, [*blocks, *fairness_blocks(dice)] if rows else [NO_GAMES])


def _over_time(scores: list[int]) -> LineChart:
    size = -(-len(scores) // _POINTS_CHARTED)
    groups = [scores[start : start + size] for start in range(0, len(scores), size)]
    title = "Scores over time" if size == 1 else f"Scores over time, each the average of {size} games"
    return LineChart(title, {"": [sum(group) / len(group) for group in groups]})


def _spread(scores: list[int]) -> BarChart:
    low, high = min(scores), max(scores)
    width = round_step(low, high, _BARS)
    bins = Counter(score // width * width for score in scores)
    starts = range(low // width * width, high + 1, width)
    return BarChart("Spread of scores", {f"{s}-{s + width - 1}" if width > 1 else str(s): bins[s] for s in starts})


def _improvement(lost: list[float]) -> list[Block]:
    if not lost:
        return []
    average = (
        f"Points lost to choices: {sum(lost) / len(lost):.1f} a game over the last {len(lost)} with choices recorded."
    )
    return [LineChart("Points lost to choices, game by game", {"": lost}), average] if lost[1:] else [average]


def _points_lost(row: PlayerTotals, numbers: list[int], store: GameQueries, cache: Cache) -> dict[int, float]:
    """By game number, for the games that recorded any of this player's choices. Each is reviewed only once."""
    key = f"points lost {__version__} {name_key(row.name)} {row.rules}"
    known: dict[str, float | None] = json.loads(bytes(cache.load(key) or b"{}"))
    found, lost = {}, {}
    for stored in store.several(numbers):
        game = f"{stored.info.uid} {stored.number} {stored.revision}"
        found[game] = points = known[game] if game in known else _review(stored, row.name, cache)
        if points is not None:
            lost[stored.number] = points
    if not found.items() <= known.items():
        cache.store(key, json.dumps(found).encode())
    return lost


def _review(stored: StoredGame, name: str, cache: Cache) -> float | None:
    replay = Replay.of(stored.record)
    reviewer = replay.game.reviewer and replay.game.reviewer()
    if reviewer and reviewer.graded(replay.steps):
        return reviewer.review(stored.info.rules, replay.steps, cache).points_lost(seat_of(name, stored.info.players))
    return None
