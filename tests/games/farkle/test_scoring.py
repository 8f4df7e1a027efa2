"""Every throw against a second scorer, and the rulings on the usual disputes."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from scorekeeper.games.farkle.scoring import scoring_of
from tests.helpers.games import rule_set

TABLES = [
    "farkle",
    "ten-thousand",
    "zilch",
    "farkle more-alike=add low-straight=500 high-straight=750 three-pairs=0",
    "farkle more-alike=none three-ones=1000 two-triples=0",
    "farkle three-ones=0 straight=0 four-and-a-pair=50",
]


def second_score(dice, options):
    """By faces rather than by groups. None unless every die scores."""

    def one_face(face, times):
        single, triple = {1: 100, 5: 50}.get(face), options["three-ones"] if face == 1 else face * 100
        table = {
            "flat": [1000, 2000, 3000],
            "double": [2 * triple, 4 * triple, 8 * triple],
            "add": [2 * triple, 3 * triple, 4 * triple],
            "none": [0, 0, 0],
        }
        pays = dict(enumerate([0, 0, 0, triple, *table[options["more-alike"]]]))
        ways = [
            pays[size] + (single or 0) * (times - size)
            for size in range(times + 1)
            if (pays[size] or not size) and (single or size == times)
        ]
        return max(ways + [2 * triple] * (times == 6 and triple > 0), default=None)

    def by_faces(counts):
        scores = [one_face(face, times) for face, times in counts.items()]
        return None if None in scores else sum(scores)

    counts = Counter(dice)
    readings = [by_faces(counts)]
    for option, shape in (
        ("three-pairs", [2, 2, 2]),
        ("four-and-a-pair", [2, 4]),
        ("two-triples", [3, 3]),
        ("straight", [1] * 6),
    ):
        readings.append(options[option] if sorted(counts.values()) == shape else None)
    for option, run in (("low-straight", Counter(range(1, 6))), ("high-straight", Counter(range(2, 7)))):
        if options[option] and run <= counts and (rest := by_faces(counts - run)) is not None:
            readings.append(options[option] + rest)
    return max(filter(None, readings), default=None)


@pytest.mark.some(3)
@pytest.mark.parametrize("table", TABLES)
def test_every_throw_against_a_second_scorer(table):
    rules = rule_set(table)
    options = dict(rules.options)
    for size in range(1, 7):
        for throw in combinations_with_replacement(range(1, 7), size):
            kept = {dice for number in range(1, size + 1) for dice in combinations(throw, number)}
            expected = {dice: points for dice in kept if (points := second_score(dice, options))}
            if size == 6 and not expected and options["no-score"]:
                expected = {throw: options["no-score"]}
            assert {keep.dice: keep.points for keep in scoring_of(rules).keeps(throw)} == expected, throw


def test_the_odds_of_a_farkle_are_exact(cli):
    odds = cli("odds farkle --json").json["odds"]
    assert [row["farkle"] * 6 ** row["dice"] for row in odds] == pytest.approx([4, 16, 60, 204, 600, 1080])
    (six,) = cli("odds farkle 6 --set three-pairs=0 --json").json["odds"]
    assert (six["farkle"], six["patterns"]["straight"]) == pytest.approx((1440 / 6**6, 720 / 6**6))


def test_judge_gives_every_keep_with_the_most_first(cli):
    keeps = cli("judge farkle 222335 --json").json["keeps"]
    assert [(keep["keep"], keep["points"]) for keep in keeps] == [([2, 2, 2, 5], 250), ([2, 2, 2], 200), ([5], 50)]
    assert cli("judge farkle 223346 --json").json["keeps"] == []
    refused = cli("judge farkle 222335 keep 35 --json").json
    assert (refused["keeps"], refused["rule"]) == ([], "farkle.setting-aside")
    compared = cli("judge farkle 111 keep 111 --compare --json").json["compare"]
    assert [verdict["keeps"][0]["points"] for verdict in compared.values()] == [300, 1000, 1000]


@pytest.mark.parametrize(
    ("command", "entries", "named"),
    [
        ("judge farkle 111 --json", [], "three-ones=1000"),
        ("judge farkle 444422 --json", [], "four-and-a-pair=0"),
        ("judge ten-thousand 444422 keep 444422 --json", [], "four-and-a-pair=1500"),
        ("play farkle Q", ["222346 keep 222", "234", "why"], "never adds"),
        ("play farkle Q", ["rules least"], "minimum=500"),
        ("play farkle Q", ["rules hot dice"], "hot-dice=must"),
        ("play farkle Q Z", ["10000", "why"], "Some tables end the game at once."),
    ],
)
def test_each_usual_dispute_names_the_other_way(cli, command, entries, named):
    assert named in cli(command, entries).out
