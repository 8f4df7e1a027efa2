import random
import subprocess
import sys

import pytest

from scorekeeper.formats.record.writer import record_of
from scorekeeper.games.yacht.moves import Throw
from scorekeeper.games.yacht.rules.scoring import Card
from scorekeeper.games.yacht.solver import averages
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.store.cache import Cache
from tests.helpers.commands import long_run
from tests.helpers.games import GOOD_TURNS, WORKED_ROUND, after, played, random_game, rule_set
from tests.helpers.second_solver import BruteForce, only


@pytest.mark.parametrize(
    ("rules", "average"),
    [
        ("yacht", 223.2041),
        ("yahtzee", 254.5877),
        ("yahtzee --set joker=free", 254.5896),
        ("yacht --set small-straight=30 --set big-straight=40", 245.8708),
        ("yatzy", 248.4400),
    ],
)
def test_the_best_average_from_an_empty_sheet(cli, rules, average):
    assert cli(f"hint {rules} --json").json == {"expected": pytest.approx(average, abs=0.001)}


@pytest.mark.some(4)
@pytest.mark.parametrize(
    "rules",
    [
        f"yacht bonus=20 bonus-at=24 rolls=2 {only('twos', 'sixes', 'big-straight')}",
        pytest.param(
            f"yahtzee rolls=4 yacht=70 extra-yacht=900 bonus-at=12 {only('fours', 'yacht', 'small-straight')}",
            marks=long_run,
        ),
        f"yahtzee joker=free small-straight=500 {only('ones', 'yacht', 'small-straight')}",
        f"yahtzee rolls=1 big-straight=1000 {only('ones', 'twos', 'yacht', 'big-straight')}",
        pytest.param(f"yatzy joker=forced rolls=5 {only('full-house', 'yacht')}", marks=long_run),
        f"yatzy extra-yacht=300 of-a-kind=all {only('three-of-a-kind', 'yacht')}",
        f"yacht yacht-is-full-house=yes full-house=60 of-a-kind=matched {only('full-house', 'four-of-a-kind')}",
        f"yatzy {only('one-pair', 'two-pairs')}",
        f"yacht-classic {only('chance')}",
    ],
)
def test_small_sheets_against_brute_force(tmp_path, rules):
    strategy = Strategy(rule_set(rules), Cache(tmp_path))
    scoring = strategy.scoring
    exact = BruteForce(scoring)
    cards = [Card({}), *(Card({box: p}) for box, pays in scoring.plain_points.items() for p in set(pays))]
    for card in cards:
        assert strategy.expected(card) == pytest.approx(exact.value(card)[0], abs=2e-4)


def test_a_turn_in_plain_python_agrees_with_the_table(shared_cache):
    strategy = Strategy(rule_set("yahtzee"), Cache(shared_cache))
    for step in random_game("yahtzee", random.Random(4), "Q").steps[::3]:
        card = step.before.card
        assert strategy.outlook(card).of_hold((), 3) == pytest.approx(strategy.expected(card), abs=2e-4)


def test_a_hint_lists_the_choices_best_first(cli):
    hint = cli(f"hint yacht 6 5 4 2 1 --rolls-left 1 --filled ones=3 --set {only('ones', 'chance')} --json").json
    assert hint["choices"][0] == {"keep": [4, 5, 6], "expected": pytest.approx(3 + 15 + 7)}
    assert {"box": "chance", "expected": 21} in hint["choices"]
    values = [choice["expected"] for choice in hint["choices"]]
    assert (values, len(values)) == (sorted(values, reverse=True), 32)
    assert hint["expected"] == values[0]
    assert "not against the opponents" in cli("hint yacht 23446").out
    assert cli("hint yacht 23456 --json").json["choices"][0]["box"] == "big-straight"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("yacht 12345 --filled fives=12", "No dice earn 12"),
        ("yacht 12345 --filled 1s=1,aces=2", "names Ones twice"),
        ("yacht 12345 --filled ones", "BOX=POINTS"),
        ("yahtzee 12345 --filled yacht=0,ones=5,extra=100", "extra of 100"),
        (f"yacht --filled chance=9 --set {only('chance')}", "sheet is full"),
        ("yacht 12345 --rolls-left 3", "0 to 2"),
        ("yacht 12345 --rolls-left -1", "0 to 2"),
        ("buck 345", "no choices"),
    ],
)
def test_a_position_that_cannot_occur(cli, arguments, message):
    assert message in cli(f"hint {arguments}", code=1).err


def test_the_cache_is_used_and_a_bad_or_unwritable_one_only_costs_time(tmp_path, monkeypatch):
    rules, solves, solve = rule_set(f"yacht {only('ones', 'chance')}"), [], averages.solve
    monkeypatch.setattr(averages, "solve", lambda *arguments: solves.append(1) or solve(*arguments))

    def par(folder=tmp_path, rules=rules):
        return Strategy(rules, Cache(folder)).expected(Card({}))

    right = par()
    assert (par(rules=rules._replace(name="ours")), len(solves)) == (right, 1)
    (file,) = tmp_path.iterdir()
    good = file.read_bytes()
    for bad in (b"", good[: len(good) // 2], b"\1" + good[1:]):
        file.write_bytes(bad)
        assert (par(), file.read_bytes()) == (right, good)
    assert par(file / "not a folder") == right
    assert len(solves) == 5


def test_a_warm_hint_does_not_load_numpy(cli):
    cli("hint yacht")
    script = "from scorekeeper.cli.main import *; sys.exit(run(['hint', 'yacht', '23446']) or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_a_hinted_game_is_marked_and_sets_no_best(cli):
    out = cli("play yacht Q", ["11123", "hint", *GOOD_TURNS]).out
    assert (out.count("Hint, for the best average"), "new best" in out) == (1, False)
    assert "hinted" in cli("history").out
    assert cli("stats --json").json["players"][0]["best"] is None


def reviewed(cli, rules, *lines):
    cli(f"play yacht Q --set {rules}", lines)
    return cli("review last --json").json["players"][0]


def test_a_review_grades_what_was_recorded(cli):
    # With chance alone a die is worth 3.5 with one throw to come and 4.25 with two, so par is 5 * 14 / 3.
    full = reviewed(cli, only("chance"), "66551 keep 661 66111 c")
    assert full["par"] == pytest.approx(70 / 3)
    assert [(c["turn"], c["played"], c["best"], round(c["lost"], 3)) for c in full["choices"]] == [
        (1, "chance", "keep 66", 7.5),
        (1, "keep 166", "keep 5566", 2.25),
    ]
    assert (full["lost"], full["unseen_turns"]) == (pytest.approx(9.75), 0)
    assert full["luckiest"] == {"turn": 1, "dice": "66551", "gain": pytest.approx(26.25 - 70 / 3)}
    assert reviewed(cli, only("chance"), "11111 stand c")["lost"] == pytest.approx(16.25)
    partly = reviewed(cli, only("chance"), "66551 keep 6655 66551 11111 c")
    assert (partly["lost"], partly["graded"], partly["unseen_turns"]) == (0, 2, 1)


def test_final_dice_grade_only_the_box_and_bare_scores_nothing(cli):
    dice_only = reviewed(cli, only("chance", "yacht"), "12345", "66666 c", "12345 y")
    assert [(choice["played"], choice["best"]) for choice in dice_only["choices"]] == [("chance", "yacht")]
    assert "luck includes what the review could not see" in cli("review last").out
    for lines in (["c 30", "y 0"], ["final=30"]):
        bare = reviewed(cli, only("chance", "yacht"), *lines)
        assert (bare["lost"], bare["graded"], bare["luckiest"], bare["expected"][-1]) == (0, 0, None, 30)


def test_luck_is_what_the_throws_added(cli):
    replay = random_game(
        f"yahtzee bonus-at=12 {only('fours', 'yacht', 'big-straight')}", random.Random(8), virtual=True
    )
    cli("import -", record_of(replay))
    exact, luck = BruteForce(replay.engine.scoring), [0, 0]
    for step in replay.steps:
        if isinstance(step.move, Throw):
            card, hand = step.before.card, step.before.hand
            before = exact.value(card, hand.held, 3 - hand.throws)
            luck[step.seat] += (exact.value(card, step.move.dice, 2 - hand.throws) - before)[0]
    players = cli("review 1 --json").json["players"]
    assert all(player["lost"] > 1 for player in players)
    assert [player["luck"] for player in players] == pytest.approx(luck, abs=1e-3)


def test_a_hint_in_mid_game_solves_only_the_rest(cli, home):
    (home / "cache").unlink()
    hint = "hint yahtzee 23446 --filled ones=3,twos=6,threes=9,fours=12,yacht=50,chance=20,fh=25 --json"
    cold = cli(hint).json
    assert not (home / "cache").exists()
    cli("hint yahtzee")
    assert cold["expected"] == pytest.approx(cli(hint).json["expected"], abs=1e-3)


def test_a_review_of_four_is_whole_and_the_end_of_a_game_gives_its_sums(cli):
    cli("import -", record_of(random_game("yahtzee", random.Random(6), "QZYX", virtual=True)))
    for player in cli("review 1 --json").json["players"]:
        assert sum(choice["lost"] for choice in player["choices"]) == pytest.approx(player["lost"])
        assert (len(player["expected"]), player["expected"][-1], player["unseen_turns"]) == (14, player["total"], 0)
    text = cli("review 1").out
    assert (text.count("Luckiest throw"), text.count("Worth a second look"), "Expected final score" in text) == (
        4,
        4,
        True,
    )


def test_following_every_hint_loses_nothing_and_makes_the_perfect_total(cli, shared_cache):
    strategy, replay = Strategy(rule_set("yacht"), Cache(shared_cache)), played("yacht", "Q", seed="2026-03-15")
    lines = []
    while replay.to_play is not None:
        hand = replay.state.hand
        choosing = hand.dice and not hand.holding
        lines.append(
            str(strategy.choices(replay.state.card, hand.dice, 3 - hand.throws)[0].move) if choosing else "roll"
        )
        replay = after(replay, lines[-1])
    assert "*" * 13 in cli("today Q --date 2026-03-15", lines).out
    review = cli("review 1 --json").json
    assert (review["players"][0]["lost"], review["perfect"]) == (0, review["players"][0]["total"])


def test_a_buck_review_charts_the_odds_and_names_the_turning_throws(cli):
    cli("play buck Q Z --point 3", WORKED_ROUND)
    q, z = cli("review 1 --json").json["players"]
    assert (q["lose"][0], q["lose"][-1], len(q["lose"])) == (pytest.approx(0.478621, abs=1e-6), 1, 11)
    assert [[turn["throw"] for turn in player["turning_points"]] for player in (q, z)] == [["555"], ["222", "333"]]
    assert "no choices" in cli("review 1").out
    cli("play buck Q Z --point 3", ["345"])
    assert "not finished" in cli("review last", code=1).err


def test_points_lost_over_time_are_reviewed_once_and_follow_a_fix(cli, monkeypatch):
    expected = [reviewed(cli, only("chance"), f"{dice} stand c")["lost"] for dice in ("11111", "33333")]

    def lost():
        return [game["lost"] for game in cli("stats Q --json").json["players"][0]["lost"]]

    assert lost() == expected
    with monkeypatch.context() as patch:
        patch.setattr("scorekeeper.games.yacht.review.reviewer.review", None)
        assert lost() == expected
    cli("fix 1 1 '66666 stand c'")
    assert lost() == [0, expected[1]]
    assert "Points lost to choices, game by game" in cli("stats Q").out
