"""What the headings and row labels of a score sheet mean."""

import re
from functools import lru_cache

from scorekeeper import games
from scorekeeper.core.spelling import squeezed, tidy

PLAYER, GAME, DATE, BOX, SCORE = "player", "game", "date", "box", "score"
SUMS = UPPER, BONUS, LOWER, EXTRA, TOTAL = ("upper", "bonus", "lower", "extra", "total")
EXPORTED = RULES, HOUSE, OPTIONS, UID, RECORD = ("rules", "house", "options", "uid", "record")
ASIDE = "aside"  # beside the scores, and not a player

_PATTERNS = {
    PLAYER: "players?|names?|playersnames?|playername|who",
    GAME: "(game|match)(id|no|nr|num|number)?",
    DATE: "(game)?date(played|time)?|played(on|at)?|when|timestamp",
    BOX: "category|box|combination",
    SCORE: "scores?|points|pts|value",
    UPPER: "(total(of)?)?upper(section)?(sub)?(total|sum|score)?|subtotal|sum",
    BONUS: "(upper(section)?)?bonus(points)?",
    LOWER: "(total(of)?)?lower(section)?(sub)?(total|sum|score)?",
    EXTRA: r"extras?|(?!upper)\w+bonus(es)?",
    TOTAL: "(grand|final)?total(s|score|points)?|final(score)?",
    ASIDE: "notes?|comments?|remarks?|maximum|max(score|points)|howtoscore|average|avg|mean|id",
    **{name: name for name in EXPORTED},
}


@lru_cache(maxsize=1024)
def meaning(label: str) -> str | None:
    """A box's name, or one of the words above. A note in brackets, as in "Full house (25)", is passed over."""
    label = re.sub(r"\(.*\)", "", tidy(label[:80]))
    if box := games.score_sheets().box_named(label):
        return box
    return next((word for word, pattern in _PATTERNS.items() if re.fullmatch(pattern, squeezed(label))), None)


def is_box(word: str | None) -> bool:
    return word in games.score_sheets().BOXES
