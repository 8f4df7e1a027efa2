"""Answers to what players can ask in the middle of a game. None of them changes the game."""

from collections.abc import Sequence

from scorekeeper import games
from scorekeeper.core.contract.engine import State
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid
from scorekeeper.games import rule_sets
from scorekeeper.play.replay import Replay
from scorekeeper.store.cache import Cache

_FIX_BOX = ("fix NAME/BOX ENTRIES", "change a box: another score, other dice, or another box for the same dice")
_SWAP_BOXES = ("fix NAME/BOX swap BOX", "two filled boxes change places")
SHARED_HELP = (
    ("roll", "throw virtual dice"),
    ("undo, redo", "take back the last entry or fix; make it again"),
    _FIX_BOX,
    _SWAP_BOXES,
    ("fix NAME/3 ENTRIES", "replace that player's third turn; or give a turn's number, or roll-off"),
    ("fix ... --force", "when later turns no longer fit: each stays with its player, or is dropped"),
    ("join NAME, leave NAME", "someone comes late or comes back; someone goes, and the rest play on"),
    ("next NAME", "the dice go to that player now"),
    ("NAME: ENTRIES", "that player's entries, whoever's turn it was"),
    ("judge DICE, rules, why", "what a throw is worth here; the rules, or those with a word; the last ruling"),
    ("odds, hint, sheet", "everyone's chances; the best choice; the scores"),
    ("review, replay", "how a finished game was won; the game step by step"),
    ("note TEXT", "keep a note with the game"),
    ("pause, abandon", "stop for now; end the game, so that it counts for nobody"),
    ("rematch", "once the game is over, play again; --add NAME, --drop NAME and --first NAME change the seating"),
)
_COMPARE = "--compare"


def entry_help(replay: Replay) -> list[Block]:
    shared = [row for row in SHARED_HELP if row not in (_FIX_BOX, _SWAP_BOXES) or replay.game.cards]
    return [Grid(("Type", "For"), [*replay.engine.entry_help, *shared], "lw")]


def judge_here(replay: Replay, text: str) -> Sequence[Block]:
    """Like the `judge` command, but under this game's rules and for the player to move."""
    rules, words = replay.info.rules, text.split()
    referee = games.referee(rules)
    question = referee.question_at(rules, replay.state, [word for word in words if word != _COMPARE])
    return referee.judge(rules, question, rule_sets.relatives(rules) if _COMPARE in words else ()).blocks


def odds(rules: RuleSet, state: State, cache: Cache) -> Sequence[Block]:
    return games.forecaster(rules).forecast(rules, state, cache).blocks()


def hint(rules: RuleSet, state: State, best: int | None, cache: Cache) -> Sequence[Block]:
    coach = games.definition(rules).coach
    return [coach().advise(rules, state, cache, best) if coach else rule_sets.no_hints(rules)]
