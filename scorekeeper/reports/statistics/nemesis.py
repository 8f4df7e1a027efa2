"""Who beats a player most."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.core.english import count
from scorekeeper.core.names import name_key
from scorekeeper.core.report import Json, Mention, Phrase
from scorekeeper.reports.statistics.figures import HeadToHead, places_by_game
from scorekeeper.reports.statistics.results import PlayerResults

FEWEST_GAMES = 5  # together, before anyone is named


class Nemesis(NamedTuple):
    """The opponent who has most often finished ahead."""

    name: str
    beat: int  # how often they finished ahead
    games: int

    def as_json(self) -> Json:
        return self._asdict()


def duels_of(name: str, rows: Sequence[PlayerResults]) -> dict[str, HeadToHead]:
    """Against each opponent, under all rules together."""
    places = {row.rules: places_by_game(row) for row in rows if name_key(row.name) == name_key(name)}
    duels: dict[str, HeadToHead] = defaultdict(HeadToHead)
    for row in rows:
        if row.rules in places and name_key(row.name) != name_key(name):
            duels[row.name] = duels[row.name].plus(HeadToHead.against(name, places[row.rules], row))
    return {opponent: duel for opponent, duel in duels.items() if duel.games}


def nemesis_in(duels: dict[str, HeadToHead]) -> Nemesis | None:
    """If two opponents were ahead as often, it is the one who needed fewer games."""
    rivals = [Nemesis(name, duel.behind, duel.games) for name, duel in duels.items() if duel.games >= FEWEST_GAMES]
    most = min(rivals, key=lambda rival: (-rival.beat, rival.games, name_key(rival.name)), default=None)
    return most if most and most.beat else None


def nemesis_lines(name: str, duels: dict[str, HeadToHead]) -> list[str]:
    if nemesis := nemesis_in(duels):
        often = f" most: ahead in {nemesis.beat:,} of their {count(nemesis.games, 'game')} together."
        return [Phrase(Mention(nemesis.name), " beats ", Mention(name), often)]
    if any(duel.games >= FEWEST_GAMES for duel in duels.values()):
        return [Phrase("No regular opponent has beaten ", Mention(name), " yet.")]
    if duels:
        return [Phrase(f"It takes {FEWEST_GAMES} games with one opponent to say who beats ", Mention(name), " most.")]
    return []
