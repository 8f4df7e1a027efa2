"""Are these dice fair? A chi-square test of the faces that no choice has filtered."""

import math
from collections.abc import Iterable

from scorekeeper.core.contract.engine import face_fact
from scorekeeper.core.dice import FACES
from scorekeeper.core.report import Block, Grid, Heading, Json
from scorekeeper.store.totals import PlayerTotals

LEVEL = 0.05
FEWEST_DICE = 60  # ten of each face expected, twice what the test needs to hold


def chance_of_worse(chi_square: float) -> float:
    """The chi-square tail for five degrees of freedom, which has a closed form."""
    half = chi_square / 2
    return math.erfc(math.sqrt(half)) + 2 * math.sqrt(half / math.pi) * math.exp(-half) * (1 + chi_square / 3)


def fairness(rows: Iterable[PlayerTotals]) -> Json:
    facts = [row.facts for row in rows]
    faces = [int(sum(own.get(face_fact(face), 0) for own in facts)) for face in FACES]
    if sum(faces) < FEWEST_DICE:
        return {"faces": faces, "chi_square": None, "p": None, "verdict": "too few"}
    expected = sum(faces) / len(faces)
    chi_square = sum((seen - expected) ** 2 for seen in faces) / expected
    p = chance_of_worse(chi_square)
    return {"faces": faces, "chi_square": chi_square, "p": p, "verdict": "uneven" if p < LEVEL else "fair"}


def fairness_blocks(test: Json) -> list[Block]:
    heading, dice = Heading("Are these dice fair?"), sum(test["faces"])
    if test["p"] is None:
        return [heading, f"Too few throws to tell: {dice} real dice could be counted, and it takes {FEWEST_DICE}."]
    often = "less than 0.1%" if test["p"] < 0.001 else f"{test['p']:.1%}"
    evidence = f"fair dice fall at least this unevenly {often} of the time (chi-square {test['chi_square']:.1f})"
    verdict = f"They look fair: {evidence}."
    if test["verdict"] == "uneven":
        verdict = f"They look uneven: {evidence}. One fair set in {round(1 / LEVEL)} gets this verdict too."
    return [heading, Grid(("Face", *map(str, FACES)), [("Seen", *map(str, test["faces"]))]), verdict]
