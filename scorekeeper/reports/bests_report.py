"""The bests in words."""

from collections.abc import Mapping, Sequence

from scorekeeper.core.english import count
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, Mention, Phrase, Report
from scorekeeper.reports.bests import CLOSEST, WIDEST, Best, Holding
from scorekeeper.reports.rule_labels import labelled
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.totals import date_at, number_at

HOLDINGS_SHOWN = 3


def holders(best: Best, holding: Holding) -> Phrase:
    first, *rest = map(Mention, holding.players)
    if best.feat in (CLOSEST, WIDEST):
        return Phrase(first, " over " if best.value else " level with ", Phrase.joined(", ", rest))
    return Phrase.joined(", ", [first, *rest])


def bests_report(found: Mapping[RuleSet, Sequence[Best]], wanted: GameFilter) -> Report:
    listed: list[Json] = []
    blocks: list[Block] = []
    for under in labelled(found):
        bests = found[under.rules]
        for best in bests:
            listed += [_as_json(under.label, best, holding) for holding in best.holdings]
        if bests:
            rows = [row for best in bests for row in _rows(best)]
            blocks += [Heading(under.title), Grid(("Best", "", "Who and when"), rows, "llw")]
    if blocks:
        blocks.append("`scorekeeper show GAME` gives a game's sheet. A player who took a hint sets no best.")
    none = "No bests yet: a player who took a hint sets none." if found else wanted.none_found("finished games")
    return Report({"bests": listed}, blocks or [none])


def _as_json(label: str, best: Best, holding: Holding) -> Json:
    day = date_at(holding.position)
    return {
        "rules": label,
        "what": best.feat.key,
        "value": best.value,
        "game": number_at(holding.position),
        "players": list(holding.players),
        "date": day.isoformat() if day else None,
    }


def _rows(best: Best) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    for holding in best.holdings[:HOLDINGS_SHOWN]:
        what = ("", "") if rows else (best.feat.title, count(best.value, best.feat.unit))
        when = f" (game {number_at(holding.position)}, {date_at(holding.position) or 'no date'})"
        rows.append((*what, Phrase(holders(best, holding), when)))
    if len(best.holdings) > HOLDINGS_SHOWN:
        rows.append(("", "", f"and {count(len(best.holdings) - HOLDINGS_SHOWN, 'more game')}"))
    return rows
