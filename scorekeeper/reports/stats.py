"""Statistics for everyone, and for two players head to head."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper import games
from scorekeeper.core.english import count
from scorekeeper.core.names import name_key
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, Report
from scorekeeper.games import rule_sets
from scorekeeper.play.record import Kind
from scorekeeper.reports.fairness import fairness, fairness_blocks
from scorekeeper.reports.streaks import win_streaks
from scorekeeper.store.totals import ALONE, CHANCE_LOSSES, CHANCE_WINS, LOST, WON, PlayerTotals

NO_GAMES = "No finished games."


def by_rules(rows: Sequence[PlayerTotals]) -> dict[str, list[PlayerTotals]]:
    """The rows under a label for each rule set, the built-in ones first and the most wins on top."""
    order = list(rule_sets.built_in())
    played = sorted({row.rules for row in rows}, key=lambda r: (order.index(r.base), bool(r.changes), r.full_label))
    uses = Counter(rules.label for rules in played)  # a house rule may have changed between games

    def label(rules: RuleSet) -> str:
        if uses[rules.label] == 1:
            return rules.label
        return f"{rules.name} ({' '.join([rules.base, *rules.settings])})"

    ranked = sorted(rows, key=lambda row: (-row.results.count(WON), name_key(row.name)))
    return {label(rules): [row for row in ranked if row.rules == rules] for rules in played}


def row_json(label: str, row: PlayerTotals) -> Json:
    streak, longest = win_streaks(row)
    return {
        "name": row.name,
        "rules": label,
        "games": len(row.scores),
        "wins": row.results.count(WON),
        "losses": row.results.count(LOST),
        "solo": row.results.count(ALONE),
        "chance_wins": row.facts[CHANCE_WINS],
        "chance_losses": row.facts[CHANCE_LOSSES],
        "best": row.best,
        "average": sum(row.scores) / len(row.scores),
        "streak": streak,
        "longest_streak": longest,
        "kinds": {kind: row.kinds.count(kind[0]) for kind in Kind},
    }


def standings(rules: RuleSet, players: Sequence[Json]) -> list[Block]:
    columns = {"Player": [p["name"] for p in players], "Games": [str(p["games"]) for p in players]}
    if any(p["solo"] < p["games"] for p in players):
        columns["Won (chance)"] = [f"{p['wins']} ({p['chance_wins']:.1f})" for p in players]
        columns["Lost (chance)"] = [f"{p['losses']} ({p['chance_losses']:.1f})" for p in players]
        columns["Streak (top)"] = [f"{p['streak']} ({p['longest_streak']})" for p in players]
    if games.definition(rules).ranks_by_total:
        columns["Best"] = ["-" if p["best"] is None else str(p["best"]) for p in players]
    columns["Average"] = [f"{p['average']:.1f}" for p in players]
    blocks: list[Block] = [Grid(list(columns), list(zip(*columns.values(), strict=True)))]
    for p in players:
        kinds = [f"{number} {kind}" for kind, number in p["kinds"].items() if number]
        if len(kinds) > 1:
            blocks.append(f"{p['name']}'s games: {', '.join(kinds)}; --kind picks them out.")
    return blocks


def everyone(rows: Sequence[PlayerTotals]) -> Report:
    players: list[Json] = []
    blocks: list[Block] = []
    for label, group in by_rules(rows).items():
        own = [row_json(label, row) for row in group]
        players += own
        blocks += [Heading(label), *standings(group[0].rules, own)]
    dice = fairness(rows)
    return Report({"players": players, "dice": dice}, [*blocks, *fairness_blocks(dice)] if rows else [NO_GAMES])


def head_to_head(rows: Sequence[PlayerTotals], first: str, second: str) -> Report:
    """`rows` are of the games that both sat in."""
    players: list[Json] = []
    duels: list[Json] = []
    blocks: list[Block] = []
    for label, group in by_rules(rows).items():
        pair = [row for name in (first, second) for row in group if name_key(row.name) == name_key(name)]
        if len(pair) < 2:
            continue
        theirs = dict(zip(pair[1].positions, pair[1].places, strict=True))
        gaps = [
            theirs[game] - place
            for game, place in zip(pair[0].positions, pair[0].places, strict=True)
            if game in theirs
        ]
        ahead, behind = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
        own = [row_json(label, row) for row in pair]
        players += own
        duels.append({"rules": label, "games": len(gaps), "ahead": [ahead, behind], "level": gaps.count(0)})
        summary = f"In {count(len(gaps), 'game')} together, {first} came ahead in {ahead} and {second} in {behind}"
        blocks += [Heading(label), summary + (f", with {gaps.count(0)} level." if 0 in gaps else ".")]
        blocks += standings(pair[0].rules, own)
    return Report(
        {"players": players, "head_to_head": duels}, blocks or [f"{first} and {second} have no finished game together."]
    )
