"""Statistics for everyone, and for two players head to head."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.english import count
from scorekeeper.core.names import name_key, seat_of
from scorekeeper.core.report import Block, Comparison, Heading, Json, Mention, MirroredBars, Phrase, Report
from scorekeeper.reports.rule_labels import lowest_wins
from scorekeeper.reports.statistics.fairness import fairness, fairness_blocks
from scorekeeper.reports.statistics.figures import HeadToHead, PlayerFigures, by_rules
from scorekeeper.reports.statistics.most_played import most_played
from scorekeeper.reports.statistics.partners import partners_of
from scorekeeper.reports.statistics.results import PlayerResults, Results
from scorekeeper.reports.statistics.standings import (
    columns_for,
    computer_note,
    hint_note,
    kinds_note,
    meanings,
    standings_grid,
)
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.stored_game import GameSummary


def standings(players: Sequence[PlayerFigures]) -> list[Block]:
    blocks: list[Block] = [standings_grid(players, columns_for(players)), *lowest_wins(players[0].under.rules)]
    for player in players:
        blocks += [*computer_note(player), *hint_note(player), *kinds_note(player)]
    return blocks


def key_to(groups: Iterable[Sequence[PlayerFigures]]) -> list[Block]:
    lines = meanings(column for players in groups for column in columns_for(players))
    return [Heading("What the columns mean"), *lines] if lines else []


def everyone(rows: Sequence[PlayerResults], wanted: GameFilter) -> Report:
    groups, dice = by_rules(rows), fairness(rows)
    blocks: list[Block] = []
    shown, on_the_rest = most_played(rows)
    for under in shown:
        blocks += [Heading(under.title), *standings(groups[under])]
    blocks += [*on_the_rest, *key_to(groups[under] for under in shown), *fairness_blocks(dice, rows)]
    data = {"players": [player.as_json() for players in groups.values() for player in players], "dice": dice.as_json()}
    return Report(data, blocks if rows else [wanted.none_found("finished games")])


class Rivalry(NamedTuple):
    """Two players under one rule set, in the games that both sat in."""

    first: PlayerFigures
    second: PlayerFigures
    duel: HeadToHead

    def as_json(self) -> Json:
        ahead, behind, level = self.duel
        return {"rules": self.first.under.label, "games": self.duel.games, "ahead": [ahead, behind], "level": level}

    def blocks(self) -> list[Block]:
        first, second, duel = self
        level = f", with {duel.level} level" if duel.level else ""
        summary = Phrase(
            f"In {count(duel.games, 'game')} together, ",
            Mention(first.name),
            f" came ahead in {duel.ahead} and ",
            Mention(second.name),
            f" in {duel.behind}{level}.",
        )
        bars = MirroredBars(first.name, second.name, self._comparisons())
        notes = [*lowest_wins(first.under.rules), *self._left_note(), *hint_note(first), *hint_note(second)]
        return [Heading(first.under.title), summary, bars, *notes]

    def _left_note(self) -> list[str]:
        """Each player's own figures take in the games that the other left."""
        left = self.first.games + self.second.games - 2 * self.duel.games
        return [f"The bars below the first also count {count(left, 'game')} that one of them left."] if left else []

    def _comparisons(self) -> list[Comparison]:
        first, second, duel = self
        rows = [
            Comparison("Came ahead", duel.ahead, duel.behind),
            Comparison("Won the game", first.wins, second.wins),
            Comparison("Came last", first.losses, second.losses),
            Comparison("Longest streak", first.longest_streak, second.longest_streak),
        ]
        if games.ranking(first.under.rules):
            if first.best is not None and second.best is not None:
                rows.append(Comparison("Best total", first.best, second.best))
            if first.average is not None and second.average is not None:
                rows.append(Comparison("Average", first.average, second.average, decimals=1))
        return rows


def head_to_head(together: Iterable[GameSummary], first: str, second: str, wanted: GameFilter) -> Report:
    """Compares the games that both sat in. Those in which they were partners are told apart."""
    as_rivals, as_partners = Results(), Results()
    for game in together:
        are_partners = seat_of(first, game.info.players) == seat_of(second, game.info.players)
        (as_partners if are_partners else as_rivals).add(game)
    rivalries = []
    for players in by_rules(as_rivals.players()).values():
        by_name = {name_key(player.name): player for player in players}
        one, other = by_name.get(name_key(first)), by_name.get(name_key(second))
        if one and other:
            rivalries.append(Rivalry(one, other, HeadToHead.between(one.results, other.results)))
    data = {
        "players": [player.as_json() for rivalry in rivalries for player in (rivalry.first, rivalry.second)],
        "head_to_head": [rivalry.as_json() for rivalry in rivalries],
    }
    none = " ".join([f"{first} and {second} have no finished game together", *wanted.conditions()]) + "."
    by_rule_set = {rivalry.first.under.rules: rivalry for rivalry in rivalries}
    shown, on_the_rest = most_played(rivalry.first.results for rivalry in rivalries)
    blocks = [*(block for under in shown for block in by_rule_set[under.rules].blocks()), *on_the_rest]
    if partner := partners_of(first, as_partners.players()).get(second):
        said = f" {partner.record()}. Partners have no head to head."
        blocks.insert(0, Phrase(Mention(first), " and ", Mention(second), said))
    return Report(data, blocks or [none])
