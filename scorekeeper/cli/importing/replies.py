"""What an import did, or would do."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorekeeper.core.english import count, series
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Json
from scorekeeper.reports.history import listing
from scorekeeper.store.game_files import diverged_sentence
from scorekeeper.store.merging.result import ImportResult, twins_sentence
from scorekeeper.store.numbers import games_named
from scorekeeper.store.versions import Relation

_LISTED, _TITLES_LISTED, _PADS_NAMED = 20, 10, 4
_ADVICE = {
    Relation.LATER: "The file's is the later; --update takes it.",
    Relation.EARLIER: "The file's is the earlier, so --update leaves it; --replace takes it.",
    Relation.UNCLEAR: "Nothing shows which is the later, so --update leaves it; --replace takes the file's.",
    Relation.BOTH_CHANGED: "Each has a change that the other lacks; --update keeps both changes, in one game.",
    Relation.DIVERGED: "Each has play that the other lacks; --update counts one of them, and --replace the file's.",
}


def result_json(result: ImportResult, stored: bool) -> Json:
    return {
        "games": result.games,
        "imported": result.new if stored else 0,
        "new": result.new,
        "known": result.known,
        "different": sorted(result.kept),
        "updated": sorted(result.updated),
        "parted": [numbers for numbers in result.twins.values() if numbers],
        "diverged": [{"game": number, "other": path and str(path)} for number, path in result.diverged],
        "replaced": str(result.replaced_folder) if result.replaced_folder else None,
        "bad": result.bad,
    }


def first_games(result: ImportResult) -> Grid:
    return listing(("new", game.info, game.outcome) for game in result.sample)


def titles_json(plays: Counter[str], pads: Sequence[RuleSet]) -> list[Json]:
    new = {pad.name for pad in pads}
    return [{"rules": name, "games": number, "new_pad": name in new} for name, number in plays.most_common()]


def by_title(plays: Counter[str]) -> Grid:
    """The most played, and the rest as one."""
    ranked = plays.most_common()
    rows = [(f"{number:,}", name) for name, number in ranked[:_TITLES_LISTED]]
    if rest := ranked[_TITLES_LISTED:]:
        rows.append((f"{sum(number for _, number in rest):,}", f"in {count(len(rest), 'more title')}"))
    return Grid(("Plays", "Title"), rows, "rw")


def pads_made(pads: Sequence[RuleSet], dry_run: bool) -> list[Block]:
    made = series(pad.name for pad in pads) if 0 < len(pads) <= _PADS_NAMED else f"each of {len(pads):,} titles"
    return [f"{'Would make' if dry_run else 'Made'} a score pad for {made}."] if pads else []


def reply(result: ImportResult, dry_run: bool) -> Iterator[Block]:
    if result.sample:
        yield first_games(result)
    counts = {"already here": result.known, "skipped": result.bad}
    others = "".join(f"; {number:,} {what}" for what, number in counts.items() if number)
    yield f"{'Would import' if dry_run else 'Imported'} {count(result.new, 'game')}{others}."
    if not result.games:
        yield "The file holds no game."
    if result.updated:
        yield f"{'Would take' if dry_run else 'Took'} the file's changes to {games_named(result.updated)}."
    if result.deleted:
        yield f"Deleted here, for `restore`: {games_named(result.deleted)}."
    settled = dict(result.diverged)
    for relation, advice in _ADVICE.items():
        if numbers := [number for number, found in result.kept.items() if found is relation and number not in settled]:
            yield f"Kept as stored, though the file differs: {games_named(numbers)}. {advice}"
    yield from _first(_diverged(result))
    yield from _first(_twins(result, dry_run))
    yield from _first(result.remarks)
    if result.replaced_folder and (result.updated or not result.diverged):
        yield f'What was replaced is kept: `scorekeeper import "{result.replaced_folder}" --replace` brings it back.'


def _diverged(result: ImportResult) -> list[str]:
    would = "was played on in two places. One version would count, and the other be set aside."
    return [diverged_sentence(number, path) if path else f"Game {number} {would}" for number, path in result.diverged]


def _twins(result: ImportResult, dry_run: bool) -> list[str]:
    if dry_run:
        return [f"Different games have the id {uid}; each would be kept." for uid in result.twins]
    return [twins_sentence(numbers) for numbers in result.twins.values() if len(numbers) > 1]


def _first(sentences: list[str]) -> list[str]:
    more = [f"There are {len(sentences) - _LISTED:,} more like these, which --json lists."]
    return sentences if len(sentences) <= _LISTED else sentences[:_LISTED] + more
