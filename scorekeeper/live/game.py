"""A game in play: take an entry, have the engine judge it, and save it before replying."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial

from scorekeeper import games
from scorekeeper.core.contract.engine import name_to_play, seat_to_play
from scorekeeper.core.contract.moves import Abandon, GameMove, HandTo
from scorekeeper.core.dice import spell
from scorekeeper.core.english import count
from scorekeeper.core.errors import Conflict, InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.games import rule_sets
from scorekeeper.live.keywords import Keyword, Refused, answer, keyword_in
from scorekeeper.live.replies import Confirmation, Reply
from scorekeeper.play import computer, corrections, entries
from scorekeeper.play.outcome import Status
from scorekeeper.play.record import Daily, GameInfo, new_id
from scorekeeper.play.rematch import Seating, computers_of, seating_of
from scorekeeper.play.replay import Replay
from scorekeeper.play.rewriting import FORCE, LaterTurnRefused
from scorekeeper.reports.bests import beaten_lines
from scorekeeper.reports.evening import Evening, evening_at
from scorekeeper.reports.in_play import answers, ending
from scorekeeper.reports.in_play.changes import correction_lines, proposal_lines
from scorekeeper.store import at_the_table, preferences
from scorekeeper.store.cache import Cache
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.store import Store
from scorekeeper.store.stored_game import StoredGame


class LiveGame:
    """A Replay that is kept in step with the store. The screen and line mode both play through it."""

    def __init__(self, store: Store, cache: Cache, replay: Replay, stored: StoredGame | None = None) -> None:
        self.store, self.cache = store, cache
        self.replay = replay
        self._stored = stored
        self._is_at_table = stored is None  # an old game may have been opened only to be mended
        self._refused: Refused | None = None  # the last line, if it was
        self._bests: dict[str, int | None] = {}
        self._evening: tuple[Replay | None, Evening] | None = None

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
        info = GameInfo(games.yacht_rules(), (name,), date=day, virtual=True, seed=day)
        counts = day == today and not _day_is_used(store, info)
        return cls.new(store, cache, info._replace(daily=Daily.COUNTS if counts else Daily.PRACTICE))

    def bring_to_table(self) -> None:
        """From now on `watch` shows this game, or a new one from its first entry."""
        self._is_at_table = True
        if self._stored:
            at_the_table.mark(self.store.home, self._stored.key)

    def rematch(self, seating: Seating, rules: RuleSet | None = None) -> "LiveGame":
        """The next game of the run, under the same rules unless others are given."""
        info, rules = self.info, rules or self.info.rules
        # A seeded run stays repeatable, with new dice each game. The day's dice are played only through `today`.
        seed = spell(self.replay.draw(0, 0, 16)) if info.seed and not info.daily else None
        virtual = info.virtual and games.definition(rules).has_dice
        again = GameInfo(rules, seating.players, setup=seating.setup, virtual=virtual, seed=seed, tags=info.tags)
        throws_for_computer = info.throws_for_computer and bool(seating.computers)
        again = again._replace(
            run=info.run or info.uid, computers=seating.computers, throws_for_computer=throws_for_computer
        )
        return self.new(self.store, self.cache, again)

    def followed_by(self, rules: RuleSet) -> "LiveGame":
        """A different game for whoever is still at the table. The computer stays if it can play that one."""
        sitting_out = () if games.definition(rules).strategist else list(computers_of(self.info))
        players = [name for name in self.info.players if name not in sitting_out]
        stayed = [name for name in players if self.info.players.index(name) not in self.replay.state.left]
        return self.rematch(seating_of(stayed or players, None, {}, computers_of(self.info)), rules)

    @property
    def info(self) -> GameInfo:
        return self.replay.info

    @property
    def number(self) -> int | None:
        return self._stored.number if self._stored else None

    @property
    def over(self) -> bool:
        return self.replay.over

    @property
    def bests(self) -> list[int | None]:
        """Each seat's personal best, as it stood before this game ended."""
        players = self.info.players
        if any(name not in self._bests for name in players):
            self._bests = dict(zip(players, ending.bests(self.store, self.info), strict=True)) | self._bests
        return [self._bests[name] for name in players]

    @cached_property
    def shows_chances(self) -> bool:
        return preferences.shows_chances(self.store.home, self.replay.game.name)

    def show_chances(self, shown: bool) -> None:
        self.shows_chances = shown
        preferences.remember_chances(self.store.home, self.replay.game.name, shown)

    @property
    def evening(self) -> Evening:
        """Looked up again only when this game ends, or is changed once it has."""
        ending = self.replay if self.over else None
        if self._evening is None or self._evening[0] is not ending:
            self._evening = ending, evening_at(self.store, self.number, self.info, self.replay.outcome())
        return self._evening[1]

    def _warning(self, text: str) -> tuple[str, Confirmation] | None:
        """What a player should know before this entry is made, and the question to ask."""
        enter = partial(self._enter, text)
        if text.strip().lower() == Abandon.WORD and not self.over:
            asked = Confirmation("Abandon this game?", enter, default=corrections.allowed(self.info))
            return "An abandoned game counts for nobody.", asked
        if keyword_in(text, self.info.players)[0] is not Keyword.HINT or not self._hint_costs_a_best():
            return None
        asked = Confirmation("Take a hint?", enter, default=False)
        if self.info.daily is Daily.COUNTS:
            return "A hint makes today's game practice, and uses up the day.", asked
        return f"With a hint, this game sets no best for {name_to_play(self.replay.state)}.", asked

    def enter(self, text: str, can_ask: bool = False) -> Reply:
        """If this raises, the game is as it was; after a Conflict, as the other terminal left it.

        With `can_ask`, a risky entry gets a reply that asks for confirmation. Without it, the entry goes ahead with
        a warning, except for a fix that needs forcing, which is refused. Nor can a script ask `why` after a refusal,
        so it is told at once of any option that would allow its entry.
        """
        entries.check_length(text)
        warning = self._warning(text)
        if warning and can_ask:
            return Reply([warning[0]], confirm=warning[1])
        try:
            reply = self._enter(text)
        except LaterTurnRefused as refused:
            if not can_ask:
                raise
            return self._offer_to_force(text, refused)
        except InputError as error:
            if (
                not can_ask
                and self._refused == (line := Refused(text, error))
                and (way := line.way_to_allow(self.replay))
            ):
                raise InputError(" ".join([str(error), *way])) from None
            raise
        return reply._replace(blocks=[warning[0], *reply.blocks]) if warning else reply

    def propose(self, correction: str, question: str) -> Reply:
        """What a correction would change, as a reply that asks for confirmation."""
        try:
            lines = proposal_lines(self.replay, self._tried(correction))
        except LaterTurnRefused as refused:
            return self._offer_to_force(correction, refused)
        return Reply(lines, confirm=Confirmation(question, partial(self._enter, correction)))

    def _offer_to_force(self, correction: str, refused: LaterTurnRefused) -> Reply:
        forced = f"{correction} {FORCE}"
        lines = [
            refused.why,
            "If every later turn stays with its player:",
            *proposal_lines(self.replay, self._tried(forced)),
        ]
        return Reply(lines, confirm=Confirmation("Make the change that way?", partial(self._enter, forced)))

    def _enter(self, text: str) -> Reply:
        word, rest = keyword_in(text, self.info.players)
        if word is Keyword.HINT:
            return self._hint()
        if word:
            return answer(word, rest, self.replay, self.number, self._refused)
        try:
            after = self._tried(text)
        except InputError as error:
            self._refused = Refused(text, error)
            raise
        return self._commit(after, self._why_unchanged(text))

    @property
    def has_ruling(self) -> bool:
        return bool(self._refused or self.replay.steps)

    def play_computer(self, moves: Sequence[GameMove]) -> Reply:
        """Make moves that `computer.coming_moves` gave."""
        after = self.replay.copy()
        after.apply_all(moves)
        after.undone.clear()
        return self._commit(after, "The computer has no move")

    def prompt(self) -> str:
        engine, state = self.replay.engine, self.replay.state
        has_own_dice = any(map(self.info.is_thrown_by_computer, engine.throwers(state))) and not self.info.virtual
        return engine.prompt(state) + (" The computer throws its own." if has_own_dice else "")

    def edit(self, change: Callable[[Replay], Replay]) -> Reply:
        """Save what `change` makes of a copy of the game."""
        return self._commit(change(self.replay.copy()), "The game says that already")

    def _tried(self, text: str) -> Replay:
        after = self.replay.copy()
        entries.enter(after, text, as_known=lambda name: self.store.roster.as_known([name])[0])
        return after

    def _why_unchanged(self, text: str) -> str:
        """What to say if the entry changes nothing, which only a note, a setting or a handover can do."""
        if entries.command_in(text) is entries.Command.SET:
            return "That is the rule already"
        if self.over or entries.command_in(text) is entries.Command.NOTE:
            return "That is the note already"
        return f"It is already {name_to_play(self.replay.state)}'s turn"

    def _commit(self, after: Replay, if_unchanged: str) -> Reply:
        before = self.replay
        if len(after.corrections) > len(before.corrections):
            lines = correction_lines(before, after)
        else:
            steps = after.steps[len(before.steps) :]
            # A handover is mentioned only if it ends the line, since each ruling names its player anyway.
            lines = [step.ruling.reason for step in steps if step is steps[-1] or not isinstance(step.move, HandTo)]
        if not lines:
            return Reply([f"{if_unchanged}, so nothing was changed."], changed=True)
        if after.info.rules != before.info.rules:
            self._bests = {}
        self._save(after)
        self._refused = None
        return Reply(lines, changed=True)

    @property
    def can_review(self) -> bool:
        return self.replay.status is Status.FINISHED and self.replay.game.reviewer is not None

    def news(self) -> Reply:
        """What a game that has just ended has to announce: any bests, and for the game of the day, how it went."""
        if self._stored is None or self.replay.status is not Status.FINISHED:
            return Reply([])
        bests = [*ending.new_bests(self.replay, self.bests), *beaten_lines(self._stored.summary, self.store)]
        if not self.info.daily:
            return Reply(bests)
        streak = ending.streak(self.info, self.store, date.today())
        daily = partial(ending.daily_lines, self.replay.record, ending.standing(self.info, self.store))
        again = "`scorekeeper share` prints the lines to share at any time."
        return Reply([*bests, f"Streak: {count(streak, 'day')}. {again}"], slow=daily)

    def parting(self) -> str:
        if self._stored is None:
            return "Nothing was entered, so nothing was kept."
        number = self.store.number_of(self._stored)
        return f"The game is saved. To go on, pick it in the menu, or type: scorekeeper resume {number}"

    def _hint_costs_a_best(self) -> bool:
        coach = self.replay.game.coach
        if coach is None or self.over or computer.is_to_move(self.replay) or self.replay.to_play in self.info.hinted:
            return False
        return coach().can_advise(self.replay.state)

    def _hint(self) -> Reply:
        self.replay.check_open()
        if computer.is_to_move(self.replay):
            return Reply(["It is the computer's turn, and it takes no hints."])
        coach = self.replay.game.coach
        if coach is None:
            return Reply([rule_sets.no_hints(self.info.rules)])
        best = self.bests[seat_to_play(self.replay.state)]
        advice = Reply([], slow=partial(answers.hint, self.info.rules, self.replay.state, best), is_urgent=True)
        if not self._hint_costs_a_best():
            return advice
        marked = self.replay.copy()
        hinted = self.info.hinted | {seat_to_play(marked.state)}
        marked.info = self.info._replace(hinted=hinted, daily=Daily.PRACTICE if self.info.daily else None)
        self._save(marked)
        return advice._replace(blocks=[f"This game now sets no best for {name_to_play(marked.state)}."])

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
        if self._is_at_table:
            self.bring_to_table()

    def _saved_over(self, changed: StoredGame) -> StoredGame:
        try:
            return self.store.save(changed)
        except Conflict:
            self._stored = self.store.load(str(self.store.number_of(changed)))
            self.replay = Replay.of(self._stored.record)
            raise


def _day_is_used(store: Store, info: GameInfo) -> bool:
    """Whether the player has finished, or taken a hint in, another game of that day. A deleted game counts too."""
    others = store.newest(GameFilter(info.players, since=info.date, until=info.date, deleted=None))
    return any(
        other.info.daily
        and other.info.uid != info.uid
        and (other.outcome.status is Status.FINISHED or other.info.hinted)
        for other in others
    )
