"""Finding stored games: one by number, many by date, or everyone's totals."""

import heapq
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.report import Json
from scorekeeper.core.spelling import tidy, whole_number
from scorekeeper.store.files.documents import stored_from, summary_from
from scorekeeper.store.folder.counter import GameCounter
from scorekeeper.store.folder.game_files import GameFiles, LiveStanding, numbers_in, reaches, shard_of, unusable
from scorekeeper.store.folder.number_ranges import Ranges, games_named, includes, joined, ranges_of, without
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.home import Finding, Home
from scorekeeper.store.index import Index, ShardSpan
from scorekeeper.store.results import PlayerResults, Results, position
from scorekeeper.store.roster import Roster
from scorekeeper.store.stored_game import GameSummary, StoredGame

LAST = "last"
_WHAT_TO_DO = "Put the file back or import a backup; `scorekeeper doctor --repair` goes on without."


class Survey(NamedTuple):
    """What is in a home, short of opening its shards."""

    live: dict[int, Json]
    spans: dict[int, ShardSpan]  # of every shard
    missing: Ranges  # the games that were stored here and are in no file
    findings: list[Finding]  # why a query over all games may leave some out


class GameQueries:
    """The reading half of the Store. It needs no lock."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.files = GameFiles(home)
        self.index = Index(self.files)
        self.roster = Roster(home, self._names_in_games)
        self.counter = GameCounter(self.files)

    def live(self) -> dict[int, Json]:
        """The live games that are current."""
        live, findings = self._examine_live()
        self._warn_of(findings)
        return live

    def _examine_live(self) -> tuple[dict[int, Json], list[Finding]]:
        """A shard is opened only if it has a game with the number of a live one."""
        files = self.files.live_files()
        live = {number: file.documents[number] for number, file in files.items() if file.documents}
        findings = [unusable(file) for file in files.values() if file.error]
        for shard, span in self.index.spans(set(map(shard_of, live))).items():
            if any(includes(span.numbers, number) for number in live):
                found = self.files.shard(shard, files)
                findings += found.findings
                for number in found.standings.keys() - found.live_games(LiveStanding.CURRENT).keys():
                    del live[number]
        return live, findings

    def examine(self) -> Survey:
        counter = self.counter.read()  # in the reverse of the order of writing, so that no new game looks missing
        indexed = self.index.shards()
        found = [*ranges_of(self.files.live_numbers())]
        live, findings = self._examine_live()
        spans = self.index.spans(self.files.archived_shards())
        missing = counter.missing([*found, *(run for span in spans.values() for run in span.numbers)], list(spans))
        for shard in spans:
            if any(reaches(run, shard) for run in missing) and self.files.shard_file(shard).error:
                missing = without(missing, ranges_of(numbers_in(shard)))  # they may well be in the damaged file
        gaps = {path: f"{path} is missing" for path in map(self.files.shard_path, sorted({*indexed} - {*spans}))}
        if missing:
            path = self.files.shard_path(shard_of(missing[0][0]))
            absent = "No" if path.exists() else f"{path} is missing, and no other"
            gaps[path] = f"{absent} file holds {games_named(missing)}"
        findings += [Finding(path, f"{gap}. {_WHAT_TO_DO}", hides_games=True) for path, gap in gaps.items()]
        for path in self.files.conflict_copies():
            message = f"{path} is a conflict copy, which is not read; `scorekeeper doctor --repair` takes it in."
            findings.append(Finding(path, message, hides_games=True))
        return Survey(live, spans, missing, findings)

    def survey(self) -> Survey:
        """The start of any query over all games. It warns of whatever such a query would leave out."""
        survey = self.examine()
        self._warn_of(survey.findings)
        return survey

    def _warn_of(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.home.warn(finding)

    def _in_shard(self, shard: int, live: Mapping[int, Json]) -> dict[int, Json]:
        """The games of one shard as they now are, given the live games that are current."""
        changed = {number: game for number, game in live.items() if shard_of(number) == shard}
        return self.files.archived(shard).documents | changed

    def get(self, number: int) -> StoredGame | None:
        document = self.files.find(number)
        return stored_from(number, document, self.roster.names_by_id()) if document else None

    def several(self, numbers: Iterable[int]) -> Iterator[StoredGame]:
        """In the order asked for. A run of games in one shard opens it once."""
        live, names = self.live(), self.roster.names_by_id()
        for shard, run in groupby(numbers, shard_of):
            documents = self._in_shard(shard, live)
            yield from (stored_from(number, documents[number], names) for number in run if number in documents)

    def load(self, reference: str, deleted: bool = False) -> StoredGame:
        """A game by its number, or `last`."""
        if tidy(reference) == LAST:
            return self._last(deleted)
        number = whole_number(reference.strip())
        if number is None:
            raise InputError(f"{shown(reference)} is not a game; give its number, or last.")
        stored = self.get(number)
        if stored is None:
            raise InputError(f"There is no game {number}; `scorekeeper history` lists the games.")
        if stored.deleted and not deleted:
            raise InputError(f"Game {number} is deleted; `scorekeeper restore {number}` brings it back.")
        if deleted and not stored.deleted:
            raise InputError(f"Game {number} is not deleted; `scorekeeper history --deleted` lists those that are.")
        return stored

    def _last(self, deleted: bool) -> StoredGame:
        stored = self.get(self.counter.read().last)
        if not stored or stored.deleted != deleted:
            latest = max((game for game in self.summaries() if game.deleted == deleted), key=_recency, default=None)
            stored = self.get(latest.number) if latest else None
        if not stored:
            raise InputError(
                "No game is deleted." if deleted else "There are no games yet; `scorekeeper play` starts one."
            )
        return stored

    def unfinished(self) -> list[GameSummary]:
        """Most recently played first."""
        games = _summaries(self.live(), self.roster.names_by_id())
        return sorted((game for game in games if game.in_play), key=_recency, reverse=True)

    def everything(self) -> Iterator[StoredGame]:
        """Every game, deleted ones too, by number."""
        names = self.roster.names_by_id()
        return (stored_from(number, document, names) for number, document in self.documents())

    def summaries(self, backwards: bool = False) -> Iterator[GameSummary]:
        """Of every game, deleted ones too, by number."""
        names = self.roster.names_by_id()
        return (summary_from(number, document, names) for number, document in self.documents(backwards))

    def documents(self, backwards: bool = False) -> Iterator[tuple[int, Json]]:
        """Only one shard is in memory at a time."""
        self.survey()
        for shard in self.files.shards(backwards):
            self._warn_of(shard.findings)
            yield from sorted(shard.games.items(), reverse=backwards)

    def _names_in_games(self) -> list[str]:
        """From the index and the live games, so that a misspelt name opens no shard."""
        playing = (name for game in self.unfinished() for name in game.info.players)
        return [*(row.name for row in self.totals(GameFilter())), *playing]

    def numbers_in_use(self) -> Ranges:
        spans = self.index.spans(self.files.archived_shards()).values()
        return joined([*ranges_of(self.files.live_numbers()), *(run for span in spans for run in span.numbers)])

    def newest(self, wanted: GameFilter) -> Iterator[GameSummary]:
        """Newest first. A shard is opened only when it could hold the next game."""
        live, spans, *_ = self.survey()
        names = self.roster.names_by_id()
        unopened = sorted(spans.items(), key=lambda item: item[1].newest)
        waiting: list[tuple[int, GameSummary]] = []

        def offer(documents: Mapping[int, Json]) -> None:
            for game in filter(wanted.takes, _summaries(documents, names)):
                heapq.heappush(waiting, (-position(game.info.date, game.number), game))

        offer(live)
        for shard, span in reversed(unopened):
            while waiting and -waiting[0][0] > span.newest:
                yield heapq.heappop(waiting)[1]
            if wanted.overlaps(span.oldest, span.newest):
                archived = self.files.archived(shard).documents
                offer({number: game for number, game in archived.items() if number not in live})
        while waiting:
            yield heapq.heappop(waiting)[1]

    def results(self, wanted: GameFilter, other_than: int = 0) -> Results:
        """Of the wanted games, less the one with this number. The index serves unless games must be picked out."""
        live, names = self.survey().live, self.roster.names_by_id()
        by_rules_alone = wanted == GameFilter(rules=wanted.rules, exact_rules=wanted.exact_rules)
        changed = set(map(shard_of, [*live, other_than] if other_than else live))
        results = Results()
        for shard in sorted({*self.files.archived_shards(), *changed}):
            if by_rules_alone and shard not in changed:
                results.join(self.index.results(shard))
            else:
                games = (game for game in _summaries(self._in_shard(shard, live), names) if game.number != other_than)
                for game in self.index.with_feats(filter(wanted.takes, games)):
                    results.add(game)
        for rules in results.rule_sets:
            if not wanted.takes_rules(rules):
                results.drop(rules)
        results.names |= names
        return results

    def totals(self, wanted: GameFilter) -> list[PlayerResults]:
        return self.results(wanted).players()


def _recency(game: GameSummary) -> tuple[int, int]:
    return game.written, game.number


def _summaries(documents: Mapping[int, Json], names: dict[str, str]) -> list[GameSummary]:
    return [summary_from(number, document, names) for number, document in sorted(documents.items())]
