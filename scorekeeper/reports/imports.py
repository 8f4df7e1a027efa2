"""What an import did, or would do."""

from collections.abc import Iterable, Iterator

from scorekeeper.core.english import count
from scorekeeper.core.report import Block, Grid, Json
from scorekeeper.reports.history import listing
from scorekeeper.store.folder.number_ranges import games_named, ranges_of
from scorekeeper.store.merging.result import ImportResult, diverged_sentence
from scorekeeper.store.versions.relation import Relation

_LISTED = 20
_ADVICE = {
    Relation.LATER: "The file's is the later; --update takes it.",
    Relation.EARLIER: "The file's is the earlier, so --update leaves it; --replace takes it.",
    Relation.UNCLEAR: "Nothing shows which is the later, so --update leaves it; --replace takes the file's.",
    Relation.DIVERGED: "Each has something that the other lacks; --update keeps both, and --replace takes the file's.",
}


def result_json(result: ImportResult, stored: bool) -> Json:
    return {
        "games": result.games,
        "imported": result.new if stored else 0,
        "new": result.new,
        "known": result.known,
        "different": sorted(result.kept),
        "updated": sorted(result.updated),
        "parted": [numbers for numbers in result.diverged.values() if numbers],
        "replaced": str(result.replaced) if result.replaced else None,
        "bad": result.bad,
    }


def first_games(result: ImportResult) -> Grid:
    return listing(("new", game.info, game.outcome) for game in result.sample)


def reply(result: ImportResult, dry_run: bool) -> Iterator[Block]:
    if result.sample:
        yield first_games(result)
    counts = {"already here": result.known, "skipped": result.bad}
    others = "".join(f"; {number:,} {what}" for what, number in counts.items() if number)
    yield f"{'Would import' if dry_run else 'Imported'} {count(result.new, 'game')}{others}."
    if not result.games:
        yield "The file holds no game."
    if result.updated:
        yield f"{'Would take' if dry_run else 'Took'} the file's version of {_games(result.updated)}."
    if result.deleted:
        yield f"Deleted here, for `restore`: {_games(result.deleted)}."
    for relation, advice in _ADVICE.items():
        if numbers := [number for number, found in result.kept.items() if found is relation]:
            yield f"Kept as stored, though the file differs: {_games(numbers)}. {advice}"
    yield from _first(_diverged(result, dry_run))
    yield from _first(result.remarks)
    if result.replaced:
        yield f'What was replaced is kept: `scorekeeper import "{result.replaced}" --replace` brings it back.'


def _diverged(result: ImportResult, dry_run: bool) -> list[str]:
    if dry_run:
        return [f"Versions that have diverged have the id {uid}; each would be kept." for uid in result.diverged]
    return [diverged_sentence(numbers) for numbers in result.diverged.values() if len(numbers) > 1]


def _first(sentences: list[str]) -> list[str]:
    more = [f"There are {len(sentences) - _LISTED:,} more like these, which --json lists."]
    return sentences if len(sentences) <= _LISTED else sentences[:_LISTED] + more


def _games(numbers: Iterable[int]) -> str:
    return games_named(ranges_of(numbers))
