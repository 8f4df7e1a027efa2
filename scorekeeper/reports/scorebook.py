"""Gathering a scorebook: the standings, the bests, each player, each pair, and the games."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from functools import reduce
from itertools import combinations

from scorekeeper import games
from scorekeeper.core.english import count, ordinal, series
from scorekeeper.core.report import BarChart, Comparison, Mention, MirroredBars, Phrase
from scorekeeper.play.outcome import Status
from scorekeeper.reports.bests import HOLDINGS_SHOWN, bests_under, holders, total_to_cheer, worth_cheering
from scorekeeper.reports.rule_labels import LabelledRules, lowest_wins
from scorekeeper.reports.scorebook_contents import (
    BestsOfRules,
    Chapter,
    Headline,
    Holder,
    LeagueTable,
    PlayerPage,
    Scorebook,
    Trophy,
)
from scorekeeper.reports.scorebook_games import game_lists, long_date
from scorekeeper.reports.statistics.feats import Best, Holding
from scorekeeper.reports.statistics.figures import HeadToHead, PlayerFigures, by_rules
from scorekeeper.reports.statistics.nemesis import duels_of, nemesis_in, nemesis_lines
from scorekeeper.reports.statistics.partners import best_partner, partner_lines
from scorekeeper.reports.statistics.player_charts import charts_of
from scorekeeper.reports.statistics.player_stats import highlights
from scorekeeper.reports.statistics.results import Results, date_at, number_at
from scorekeeper.reports.statistics.standings import (
    BEST,
    columns_for,
    computer_note,
    hint_note,
    meanings,
    standings_grid,
)
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import GameSummary

# These keep the page small enough to send, however many have played.
RULE_SETS = 20
PLAYERS = 40
CHAPTERS = 4  # for each player, and each pair
PAIRS = 200
STANDINGS_ROWS = 100
_MONTHS_CHARTED = 18
_YEARS_CHARTED = 40

Groups = Mapping[LabelledRules, Sequence[PlayerFigures]]


def gathered(wanted: GameFilter, store: GameQueries, today: date) -> Scorebook:
    finished = [game for game in store.newest(wanted) if game.outcome.status is Status.FINISHED]
    results = Results(reversed(finished))
    rows = results.players()
    every_group = by_rules(rows)
    busiest = sorted(every_group, key=lambda under: -sum(player.games for player in every_group[under]))
    groups = {under: every_group[under] for under in busiest[:RULE_SETS]}
    careers = _careers(every_group)
    regulars = list(careers)[:PLAYERS]
    found = {under.rules: worth_cheering(under.rules, bests_under(under.rules, results)) for under in groups}
    bests = [BestsOfRules(under.title, _trophies(found[under.rules])) for under in groups if found[under.rules]]
    days = sorted({date.fromisoformat(game.info.date) for game in finished if game.info.date})
    rivalries = _rivalries(regulars, careers)
    notices = [] if finished else [f"{wanted.none_found('finished games')} Play one, and make the scorebook again."]
    for listed, most, what in (
        (every_group, RULE_SETS, "rule sets have standings and bests"),
        (careers, PLAYERS, "players have a section and head to heads"),
        (rivalries, PAIRS, "pairs have a head to head"),
    ):
        if len(listed) > most:
            notices.append(f"Only the {most} busiest of {len(listed):,} {what}.")
    return Scorebook(
        title=_title(wanted),
        subtitle=_subtitle(wanted, days),
        made=today,
        finished_games=len(finished),
        headlines=[_headline(len(finished), "game"), _headline(len(careers), "player"), *_days_played(days)],
        activity=_activity(finished, days),
        standings=[_standings(under, players) for under, players in groups.items()],
        standings_key=meanings(column for group in groups.values() for column in columns_for(group, streaks=False)),
        bests=bests,
        players=[_page(name, careers[name], duels_of(name, rows)) for name in regulars],
        rivalries=rivalries[:PAIRS],
        games=game_lists(finished, bests, store),
        notices=notices,
    )


def _title(wanted: GameFilter) -> str:
    if wanted.tags:
        return f"The {series(wanted.tags)} scorebook"
    year = _whole_year(wanted)
    return f"{year} in review" if year else "Our scorebook"


def _whole_year(wanted: GameFilter) -> str | None:
    year = (wanted.since or "")[:4]
    return year if (wanted.since, wanted.until) == (f"{year}-01-01", f"{year}-12-31") else None


def _subtitle(wanted: GameFilter, days: Sequence[date]) -> str:
    dates = " to ".join(dict.fromkeys(map(long_date, [*days[:1], *days[-1:]])))
    others = wanted._replace(tags=(), since=None, until=None).conditions()
    which = " ".join(["Games", *others]) if others else ""
    return ", ".join(filter(None, [which, dates]))


def _headline(number: int, noun: str) -> Headline:
    return Headline(*count(number, noun).split(" ", 1))


def _days_played(days: Sequence[date]) -> list[Headline]:
    return [Headline(f"{len(days):,}", "day played" if len(days) == 1 else "days played")] if days else []


def _activity(finished: Sequence[GameSummary], days: Sequence[date]) -> BarChart | None:
    months = range(_month(days[0]), _month(days[-1]) + 1) if days else range(0)
    if len(months) < 2:
        return None
    played = Counter(_month(date.fromisoformat(game.info.date)) for game in finished if game.info.date)
    if len(months) > _MONTHS_CHARTED:
        years = range(days[0].year, days[-1].year + 1)[-_YEARS_CHARTED:]
        each_year = {str(year): sum(played[12 * year + month] for month in range(12)) for year in years}
        return BarChart("Games each year", each_year)
    form = "%b" if len(months) <= 12 else "%b %y"
    return BarChart("Games each month", {f"{date(m // 12, m % 12 + 1, 1):{form}}": played[m] for m in months})


def _month(day: date) -> int:
    return 12 * day.year + day.month - 1


def _standings(under: LabelledRules, players: Sequence[PlayerFigures]) -> LeagueTable:
    shown = players[:STANDINGS_ROWS]
    has_best = total_to_cheer(under.rules) is not None
    columns = [column for column in columns_for(shown, streaks=False) if has_best or column is not BEST]
    brief = [column for column in columns if not column.is_detail]
    notes = [*lowest_wins(under.rules)]
    notes += [note for player in shown for note in (*computer_note(player), *hint_note(player))]
    if len(players) > len(shown):
        notes.append(f"And {count(len(players) - len(shown), 'more player')}.")
    return LeagueTable(under.title, standings_grid(shown, columns), standings_grid(shown, brief), notes)


def _trophies(bests: Sequence[Best]) -> list[Trophy]:
    trophies = []
    for best in bests:
        shown = [
            Holder(holders(best, holding), number_at(holding.position), date_at(holding.position))
            for holding in best.holdings[:HOLDINGS_SHOWN]
        ]
        others = _other_holders(best.holdings[HOLDINGS_SHOWN:])
        trophies.append(Trophy(best.feat.title, _headline(best.value, best.feat.unit), shown, others))
    return trophies


def _other_holders(holdings: Sequence[Holding]) -> str:
    names = list(dict.fromkeys(name for holding in holdings for name in holding.players))
    more = " and others" if names[PLAYERS:] else ""
    return (
        Phrase(Phrase.joined(", ", map(Mention, names[:PLAYERS])), f"{more}, in {count(len(holdings), 'more game')}")
        if names
        else ""
    )


def _careers(groups: Groups) -> dict[str, list[PlayerFigures]]:
    """The players who have played most come first, and so does what each has played most."""
    careers: dict[str, list[PlayerFigures]] = defaultdict(list)
    for player in sorted((player for players in groups.values() for player in players), key=lambda one: -one.games):
        careers[player.name].append(player)
    return dict(sorted(careers.items(), key=lambda item: (-sum(player.games for player in item[1]), item[0])))


def _page(name: str, career: Sequence[PlayerFigures], duels: dict[str, HeadToHead]) -> PlayerPage:
    remarks = nemesis_lines(name, duels) if nemesis_in(duels) else []
    remarks += partner_lines(name, best_partner(name, (player.results for player in career)))
    headlines = [_headline(sum(player.games for player in career), "game")]
    if any(player.has_results for player in career):
        headlines.append(_headline(sum(player.wins for player in career), "win"))
    if (hottest := max(career, key=lambda player: player.longest_streak)).longest_streak > 1:
        headlines.append(Headline(str(hottest.longest_streak), f"wins in a row at {hottest.under.title}"))
    chapters = [
        Chapter(
            player.under.title, [_in_a_sentence(player), *hint_note(player), *charts_of(player)], highlights(player)
        )
        for player in career[:CHAPTERS]
    ]
    if others := career[CHAPTERS:]:
        remarks.append(f"Also {count(sum(player.games for player in others), 'game')} under other rules.")
    return PlayerPage(name, headlines, remarks, chapters)


def _in_a_sentence(player: PlayerFigures) -> str:
    by_total = games.ranking(player.under.rules) and player.average is not None
    places = {ordinal(place): times for place, times in sorted(player.places.items())}
    _, with_computer = player.against_computer
    places |= +Counter({"alone": player.solo - with_computer, "against the computer": with_computer})
    if unplaced := player.games - sum(places.values()):
        places["no place"] = unplaced
    if player.games == 1:
        total = f", with {player.average:z.0f} points" if by_total else ""
        return f"One game: {series(places)}{total}."
    said = f"{player.games:,} games: {series(f'{place} in {times:,}' for place, times in places.items())}."
    if not by_total:
        return said
    best = "" if player.best is None or not total_to_cheer(player.under.rules) else f" Best total {player.best}."
    return f"{said}{best} Average {player.average:z.1f}."


def _rivalries(names: Sequence[str], careers: Mapping[str, Sequence[PlayerFigures]]) -> list[MirroredBars]:
    """The pairs who have met most come first."""
    played = {name: {player.under: player.results for player in careers[name]} for name in names}
    met = []
    for left, right in combinations(names, 2):
        shared = (under for under in played[left] if under in played[right])
        duels = [(under.title, HeadToHead.between(played[left][under], played[right][under])) for under in shared]
        duels = sorted(((title, duel) for title, duel in duels if duel.games), key=lambda row: -row[1].games)
        if len(rest := duels[CHAPTERS:]) > 1:
            duels[CHAPTERS:] = [(f"{len(rest):,} others together", reduce(HeadToHead.plus, (duel for _, duel in rest)))]
        if rows := [Comparison(_with_level(title, duel), duel.ahead, duel.behind) for title, duel in duels]:
            met.append((sum(duel.games for _, duel in duels), MirroredBars(left, right, rows)))
    return [bars for _, bars in sorted(met, key=lambda pair: -pair[0])]


def _with_level(title: str, duel: HeadToHead) -> str:
    return f"{title}, {duel.level:,} level" if duel.level else title
