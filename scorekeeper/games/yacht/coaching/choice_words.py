"""A choice as people read it."""

from scorekeeper.games.yacht.moves import Keep, Write
from scorekeeper.games.yacht.rules.scoring import Scoring


def words_for(move: Keep | Write, scoring: Scoring) -> str:
    """A box goes by the label on this rule set's sheet, which can be typed too."""
    return scoring.labels[move.box] if isinstance(move, Write) else str(move)
