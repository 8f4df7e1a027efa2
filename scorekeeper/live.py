"""One live game: take an entry, have the engine judge it, and save it before saying anything."""

from datetime import date
from functools import cached_property
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.contract.engine import ABANDON, Setup
from scorekeeper.core.errors import Conflict, InputError
from scorekeeper.core.report import Block, Grid
from scorekeeper.core.rulings import IllegalEntry, Ruling
from scorekeeper.play import corrections, entries
from scorekeeper.play.record import FINISHED, PLAYING, GameRecord, new_id
from scorekeeper.play.replay import Replay
from scorekeeper.reports import ending, rule_pages, summaries
from scorekeeper.store.cache import Cache
from scorekeeper.store.documents import StoredGame
from scorekeeper.store.queries import GameFilter
from scorekeeper.store.store import Store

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
    def __init__(self, store: Store, cache: Cache, game: GameRecord, stored: StoredGame | None = None) -> None:
        self.store, self.cache = store, cache
        self.match = Replay.of(game)
        self._stored = stored
        self._refusal: Ruling | None = None

    @classmethod
    def new(cls, store: Store, cache: Cache, game: GameRecord) -> "LiveGame":
        """Nothing is stored until the first entry."""
        dated = game._replace(uid=new_id(), date=game.date or date.today().isoformat())
        return cls(store, cache, dated._replace(players=store.roster.as_known(game.players)))

    @classmethod
    def resume(cls, store: Store, cache: Cache, stored: StoredGame) -> "LiveGame":
        return cls(store, cache, stored.game, stored)

    @classmethod
    def of_the_day(cls, store: Store, cache: Cache, name: str, day: str | None) -> "LiveGame":
        today = date.today().isoformat()
        day = day or today
        if day > today:
            raise InputError(f"{day} has not come yet; today's game is for {today} or earlier.")
        for stored in store.unfinished():
            if stored.game.counts is not None and GameFilter((name,), since=day, until=day).takes(stored):
                return cls.resume(store, cache, stored)
        game = GameRecord(games.DAILY_RULES, (name,), date=day, virtual=True, seed=day, counts=False)
        return cls.new(store, cache, game._replace(counts=day == today and not _day_is_used(store, game)))

    def rematch(self, setup: Setup | None = None) -> "LiveGame":
        game = self.match.game
        # A seeded run stays repeatable, with new dice each game. The day's dice are played only through `today`.
        seed = "".join(map(str, self.match.draw(0, 0, 16))) if game.seed and game.counts is None else None
        again = GameRecord(game.rules, game.players, virtual=game.virtual, seed=seed, run=game.run or game.uid)
        return self.new(self.store, self.cache, again._replace(setup=setup or Setup()))

    @property
    def number(self) -> int | None:
        return self._stored.number if self._stored else None

    @property
    def over(self) -> bool:
        return self.match.status != PLAYING

    @cached_property
    def bests(self) -> list[int | None]:
        """As they stood before this game ended."""
        return ending.bests(self.store, self.match.game)

    @cached_property
    def _earlier(self) -> ending.RunTally:
        return ending.earlier_tally(self.store, self.match.game)

    @property
    def tally(self) -> ending.RunTally:
        game = self.match.game
        return self._earlier.plus(game.players, game, self.match.outcome()) if self.over else self._earlier

    def warning(self, text: str) -> str | None:
        """What a player should know before this entry is made."""
        word, game = text.strip().lower(), self.match.game
        if word == ABANDON and not self.over:
            return "An abandoned game counts for nobody."
        if word == HINT and game.counts and self._hint_would_mark():
            return "A hint makes today's game practice, and uses up the day."
        return None

    def enter(self, text: str) -> Reply:
        """If this raises, the game is as it was; after a Conflict, as the other terminal left it."""
        try:
            return self._enter(text)
        except IllegalEntry as error:
            self._refusal = error.ruling
            raise

    def _enter(self, text: str) -> Reply:
        before = self.match
        match text.strip().lower():
            case "help":
                return Reply([Grid(("Type", "For"), [*before.engine.entry_help, *SHARED_HELP], "lw")])
            case "sheet":
                return Reply(summaries.sheet(self.number, before))
            case "why":
                ruling = self._refusal or (before.steps[-1].ruling if before.steps else None)
                return Reply(rule_pages.why(before.game.rules, ruling) if ruling else ["There is no ruling yet."])
            case "hint":
                return self._hint()
            case "rematch":
                raise InputError("A rematch comes once this game is over; finish or abandon it first.")
        after = entries.enter(before, text)
        self._save(after)
        self._refusal = None
        if len(after.game.corrections) > len(before.game.corrections):
            return Reply([corrections.describe(after, after.game.corrections[-1])], changed=True)
        return Reply([step.ruling.reason for step in after.steps[len(before.steps) :]], changed=True)

    def ending(self) -> list[str]:
        """What there is to say of a game that is over, beyond its result."""
        game, lines = self.match.game, []
        if self.match.status == FINISHED:
            lines += ending.new_bests(self.match, self.bests)
            lines += ending.review_lines(self.match, self.store, self.cache, date.today())
        return [ending.tally_line(game.players, self.tally), *lines] if game.players[1:] and self.tally.games else lines

    def parting(self) -> str:
        if self.number is None:
            return "Nothing was entered, so nothing was kept."
        return f"Paused and saved; `scorekeeper resume {self.number}` goes on."

    def _hint_would_mark(self) -> bool:
        game = self.match.game
        return not self.over and not game.hinted and games.coach(game.rules).can_advise(self.match.state)

    def _hint(self) -> Reply:
        match, game = self.match, self.match.game
        match.check_open(match.steps)
        advice = games.coach(game.rules).advise(game.rules, match.state, self.cache)
        if not self._hint_would_mark():
            return Reply([advice])
        self._save(match._replace(game=game._replace(hinted=True, counts=game.counts and False)))
        return Reply([advice, "This game now sets no best."])

    def _save(self, match: Replay) -> None:
        outcome = match.outcome()
        if outcome.status == FINISHED:
            _ = self.bests  # looked up before this game is among them
        with self.store.home.locked():
            if outcome.status == FINISHED and match.game.counts and _day_is_used(self.store, match.game):
                match = match._replace(game=match.game._replace(counts=False))  # another terminal finished first
            if self._stored is None:
                self._stored = self.store.add(match.game, outcome)
            else:
                self._stored = self._saved_over(self._stored._replace(game=match.game, outcome=outcome))
        self.match = match

    def _saved_over(self, changed: StoredGame) -> StoredGame:
        try:
            return self.store.save(changed)
        except Conflict:
            self._stored = self.store.load(str(changed.number))
            self.match = Replay.of(self._stored.game)
            raise


def _day_is_used(store: Store, game: GameRecord) -> bool:
    """Whether the player has finished, or taken a hint in, another game of that day. Deleting it frees nothing."""
    others = store.newest(GameFilter(game.players, since=game.date, until=game.date, deleted=None))
    return any(
        other.game.counts is not None
        and other.game.uid != game.uid
        and (other.outcome.status == FINISHED or other.game.hinted)
        for other in others
    )
