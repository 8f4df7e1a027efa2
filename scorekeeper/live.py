"""The game at the table: take an entry, have the engine judge it, and save it before saying anything."""

from datetime import date
from functools import cached_property
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.contract.engine import Setup, name_to_play, seat_to_play
from scorekeeper.core.contract.moves import Abandon
from scorekeeper.core.dice import spell
from scorekeeper.core.errors import Conflict, InputError
from scorekeeper.core.report import Block, Grid
from scorekeeper.core.rulings import IllegalEntry, Ruling
from scorekeeper.games import rule_sets
from scorekeeper.play import corrections, entries
from scorekeeper.play.outcome import Status
from scorekeeper.play.record import Daily, GameInfo, new_id
from scorekeeper.play.replay import Replay
from scorekeeper.reports import ending, rule_pages, summaries
from scorekeeper.reports.tally import RunTally, earlier_tally, tally_line
from scorekeeper.store.cache import Cache
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.store import Store
from scorekeeper.store.stored_game import StoredGame

PAUSE, REMATCH, HINT = "pause", "rematch", "hint"
SHARED_HELP = (
    ("roll", "throw virtual dice"),
    ("undo, redo", "take the last entry back, or make it again"),
    ("fix TURN ENTRIES", "replace an earlier turn"),
    ("why, hint, sheet", "explain the last ruling; ask for the best choice; show the scores"),
    ("leave NAME, abandon", "one player goes and the rest play on; end the game for everyone"),
    ("pause, rematch", "stop for now (P on the screen); once the game is over, play again"),
)


class Reply(NamedTuple):
    blocks: list[Block]
    changed: bool = False  # whether the game has moved on


class LiveGame:
    """A Replay that is kept in step with the store. The screen and line mode both play through it."""

    def __init__(self, store: Store, cache: Cache, replay: Replay, stored: StoredGame | None = None) -> None:
        self.store, self.cache = store, cache
        self.replay = replay
        self._stored = stored
        self._refusal: Ruling | None = None

    @classmethod
    def new(cls, store: Store, cache: Cache, info: GameInfo) -> "LiveGame":
        """Nothing is stored until the first entry."""
        day, players = info.date or date.today().isoformat(), store.roster.as_known(info.players)
        return cls(store, cache, Replay(info._replace(uid=new_id(), date=day, players=players)))

    @classmethod
    def resume(cls, store: Store, cache: Cache, stored: StoredGame) -> "LiveGame":
        return cls(store, cache, Replay.of(stored.record), stored)

    @classmethod
    def of_the_day(cls, store: Store, cache: Cache, name: str, day: str | None) -> "LiveGame":
        today = date.today().isoformat()
        day = day or today
        if day > today:
            raise InputError(f"{day} has not come yet; today's game is for {today} or earlier.")
        for game in store.unfinished():
            if game.info.daily and GameFilter((name,), since=day, until=day).takes(game):
                return cls.resume(store, cache, store.load(str(game.number)))
        info = GameInfo(games.daily().daily_rules(), (name,), date=day, virtual=True, seed=day)
        counts = day == today and not _day_is_used(store, info)
        return cls.new(store, cache, info._replace(daily=Daily.COUNTS if counts else Daily.PRACTICE))

    def rematch(self, setup: Setup | None = None) -> "LiveGame":
        info = self.info
        # A seeded run stays repeatable, with new dice each game. The day's dice are played only through `today`.
        seed = spell(self.replay.draw(0, 0, 16)) if info.seed and not info.daily else None
        again = GameInfo(info.rules, info.players, virtual=info.virtual, seed=seed, run=info.run or info.uid)
        return self.new(self.store, self.cache, again._replace(setup=setup or Setup()))

    @property
    def info(self) -> GameInfo:
        return self.replay.info

    @property
    def number(self) -> int | None:
        return self._stored.number if self._stored else None

    @property
    def over(self) -> bool:
        return self.replay.over

    @cached_property
    def bests(self) -> list[int | None]:
        """As they stood before this game ended."""
        return ending.bests(self.store, self.info)

    @cached_property
    def _earlier(self) -> RunTally:
        return earlier_tally(self.store, self.info)

    @property
    def tally(self) -> RunTally:
        return self._earlier.plus(self.info.players, self.info, self.replay.outcome()) if self.over else self._earlier

    def warning(self, text: str) -> str | None:
        """What a player should know before this entry is made."""
        word = text.strip().lower()
        if word == Abandon.WORD and not self.over:
            return "An abandoned game counts for nobody."
        if word == HINT and self.info.daily is Daily.COUNTS and self._hint_would_mark():
            return "A hint makes today's game practice, and uses up the day."
        return None

    def enter(self, text: str) -> Reply:
        """If this raises, the game is as it was; after a Conflict, as the other terminal left it."""
        entries.check_length(text)
        try:
            return self._enter(text)
        except IllegalEntry as error:
            self._refusal = error.ruling
            raise

    def _enter(self, text: str) -> Reply:
        before = self.replay
        match text.strip().lower():
            case "help":
                return Reply([Grid(("Type", "For"), [*before.game.entry_help, *SHARED_HELP], "lw")])
            case "sheet":
                return Reply(summaries.sheet(self.number, before))
            case "why":
                ruling = self._refusal or (before.steps[-1].ruling if before.steps else None)
                return Reply(rule_pages.why(self.info.rules, ruling) if ruling else ["There is no ruling yet."])
            case "hint":
                return self._hint()
            case "rematch":
                raise InputError("A rematch comes once this game is over; finish or abandon it first.")
        after = before.copy()
        entries.enter(after, text)
        self._save(after)
        self._refusal = None
        if len(after.corrections) > len(before.corrections):
            return Reply([corrections.describe(after.corrections[-1], after.info.players)], changed=True)
        return Reply([step.ruling.reason for step in after.steps[len(before.steps) :]], changed=True)

    def ending(self) -> list[str]:
        """What there is to say of a game that is over, beyond its result."""
        lines = []
        if len(self.info.players) > 1 and self.tally.games:
            lines.append(tally_line(self.info.players, self.tally))
        if self.replay.status is Status.FINISHED:
            lines += ending.new_bests(self.replay, self.bests)
            lines += ending.review_lines(self.replay, self.cache)
            if self.info.daily:
                lines += ending.daily_lines(self.replay, self.store, self.cache, date.today())
        return lines

    def parting(self) -> str:
        if self.number is None:
            return "Nothing was entered, so nothing was kept."
        return f"Paused and saved; `scorekeeper resume {self.number}` goes on."

    def _hint_would_mark(self) -> bool:
        coach = self.replay.game.coach
        if coach is None or self.over or self.replay.to_play in self.info.hinted:
            return False
        return coach().can_advise(self.replay.state)

    def _hint(self) -> Reply:
        self.replay.check_open()
        coach = self.replay.game.coach
        if coach is None:
            return Reply([rule_sets.no_hints(self.info.rules)])
        best = self.bests[seat_to_play(self.replay.state)]
        advice = coach().advise(self.info.rules, self.replay.state, self.cache, best)
        if not self._hint_would_mark():
            return Reply([advice])
        marked = self.replay.copy()
        hinted = self.info.hinted | {seat_to_play(marked.state)}
        marked.info = self.info._replace(hinted=hinted, daily=Daily.PRACTICE if self.info.daily else None)
        self._save(marked)
        return Reply([advice, f"This game now sets no best for {name_to_play(marked.state)}."])

    def _save(self, replay: Replay) -> None:
        outcome = replay.outcome()
        finished = outcome.status is Status.FINISHED
        if finished:
            _ = self.bests  # looked up before this game is among them
        with self.store.home.locked():
            if finished and replay.info.daily is Daily.COUNTS and _day_is_used(self.store, replay.info):
                replay.info = replay.info._replace(daily=Daily.PRACTICE)  # another terminal finished first
            if self._stored is None:
                self._stored = self.store.add(replay.record, outcome)
            else:
                self._stored = self._saved_over(self._stored._replace(record=replay.record, outcome=outcome))
        self.replay = replay

    def _saved_over(self, changed: StoredGame) -> StoredGame:
        try:
            return self.store.save(changed)
        except Conflict:
            self._stored = self.store.load(str(changed.number))
            self.replay = Replay.of(self._stored.record)
            raise


def _day_is_used(store: Store, info: GameInfo) -> bool:
    """Whether the player has finished, or taken a hint in, another game of that day. Deleting it frees nothing."""
    others = store.newest(GameFilter(info.players, since=info.date, until=info.date, deleted=None))
    return any(
        other.info.daily
        and other.info.uid != info.uid
        and (other.outcome.status is Status.FINISHED or other.info.hinted)
        for other in others
    )
