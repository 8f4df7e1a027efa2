"""The solver against published figures, plain value iteration, and seeded play."""

import random
from functools import cache
from itertools import product

import pytest

from scorekeeper.games.farkle import forecaster
from scorekeeper.games.farkle.scoring import scoring_of
from scorekeeper.games.farkle.solver.choices import choices_under, plan_for_average, plan_to_win
from scorekeeper.games.farkle.solver.turn import average_plan, throws_of, throws_under
from scorekeeper.play import entries
from scorekeeper.store.cache import Cache
from tests.helpers.commands import SOAK, long_run
from tests.helpers.games import played, rule_set

PLAIN = "farkle three-ones=1000 more-alike=none straight=0 "
PLAIN += "three-pairs=0 four-and-a-pair=0 two-triples=0 opening=0 last-round=no"
SHORT_FARKLE = "farkle target=500 last-round=no opening=300 minimum=250"


def flags(rules):
    return rules.replace(" ", " --set ")


@pytest.mark.parametrize(
    ("rules", "average", "banks_at", "first_wins"),
    [
        ("farkle", 542.06324, [300, 250, 400, 950, 2800, 16800], 0.52885),
        pytest.param(PLAIN, 446.57144, [250, 250, 400, 1000, 2900, 10050], 0.536953, marks=long_run),
        ("pig", 8.14179, [20], 0.5305927),
    ],
    ids=["farkle", "plain", "pig"],
)
def test_published_figures(cli, shared_cache, rules, average, banks_at, first_wins):
    assert cli(f"hint {flags(rules)} --json").json["expected"] == pytest.approx(average, abs=1e-5)
    throws = throws_under(rule_set(rules), Cache(shared_cache))
    plan = average_plan(throws, 1)
    lowest = [
        next(s for s in range(1, 999) if plan.bank(s) >= plan.worth_of_throwing(s, dice) - 1e-9)
        for dice in throws.numbers
    ]
    assert [stake * throws.scoring.unit for stake in lowest] == banks_at
    hint = cli(f"hint {flags(rules)} --totals 0,0 --json").json
    assert (hint["win"], hint["exact"]) == (pytest.approx(first_wins, abs=6e-6), True)


def best_turn(scoring, bank, bust, has_opened, limit):
    """By plain recursion over every throw and every keep. A stake of `limit` is banked."""

    @cache
    def throwing(stake, dice):
        keeps = ((scoring.keeps(throw), ways) for throw, ways in throws_of(dice))
        return (
            sum(
                ways
                * max((choosing(stake + k.points, scoring.dice_after(dice, len(k.dice))) for k in found), default=bust)
                for found, ways in keeps
            )
            / 6**dice
        )

    @cache
    def choosing(stake, dice):
        if stake >= limit:
            return bank(stake)
        return max(throwing(stake, dice), bank(stake) if scoring.may_bank(stake, dice, has_opened) else 0)

    return throwing(0, scoring.dice)


@pytest.mark.parametrize("rules", ["pig target=10", pytest.param(SHORT_FARKLE, marks=long_run)])
def test_two_players_against_value_iteration(cli, rules):
    scoring = scoring_of(rule_set(rules))
    totals = [total for total in range(0, scoring.target, scoring.unit) if not 0 < total < scoring.least_bank(False)]
    chances = dict.fromkeys(product(totals, totals), 0.5)
    for mine, theirs in sorted((pair for pair in chances if pair[0] <= pair[1]), key=sum, reverse=True):
        for a, b in ((mine, theirs), (theirs, mine)) * 14:
            bank = lambda stake, a=a, b=b: 1 - chances.get((b, a + stake), 0)  # noqa: E731
            chances[a, b] = best_turn(scoring, bank, bank(0), a > 0, max(scoring.target - a, scoring.least_bank(a > 0)))
    for a, b in ((0, 0), (totals[1], totals[-1]), (totals[-1], 0)):
        assert cli(f"hint {flags(rules)} --totals {a},{b} --json").json["win"] == pytest.approx(chances[a, b], abs=1e-5)


@pytest.mark.some(1)
@pytest.mark.parametrize("rules", ["zilch", "farkle hot-dice=must"])
def test_the_average_where_a_turn_cannot_stop_at_hot_dice(cli, rules):
    expected = best_turn(scoring_of(rule_set(rules)), float, 0, True, 14_000)
    assert cli(f"hint {flags(rules)} --json").json["expected"] == pytest.approx(expected, rel=2e-3)


def test_the_last_round_against_plain_recursion(cli):
    scoring = scoring_of(rule_set("farkle"))

    @cache
    def last_players_chance(gap):
        return best_turn(scoring, lambda stake: (stake > gap) + (stake == gap) / 2, 0, True, gap + 50)

    assert cli("hint farkle --totals 9400,10000 --json").json["win"] == pytest.approx(last_players_chance(600))
    choices = cli("hint farkle --stake 1050 --dice-left 1 --totals 9000,9400,10000 --json").json["choices"]
    assert choices[0] == {"then": "bank", "win": pytest.approx(1 - last_players_chance(650), abs=1e-9)}
    # Two are still to come. Against a last player who is far behind, the first has little to fear from them.
    far = cli("hint farkle --totals 9400,0,10000 --json").json
    near = cli("hint farkle --totals 9400,9900,10000 --json").json
    assert far["exact"] and near["exact"]
    assert near["win"] < far["win"] == pytest.approx(last_players_chance(600), abs=0.001)


def test_a_last_round_hint_is_exact_with_many_to_come(cli):
    hints = [cli(f"hint farkle --totals 9400,{'9900,' * later}10000 --json").json for later in (4, 5, 6)]
    assert all(hint["exact"] for hint in hints)
    assert hints[0]["win"] > hints[1]["win"] > hints[2]["win"] > 0


@pytest.mark.some(2)
@pytest.mark.parametrize(
    ("rules", "totals", "reason", "win"),
    [
        ("farkle target=20000 no-score=10000 three-ones=10000 more-alike=double", "0,0", "limit is 20 million", 0.5),
        ("farkle opening=10000", "0,0", "more than 200 rounds", None),
        ("zilch minimum=10000 three-farkles=10000", "0,0,0", "more than 200 rounds", None),
        ("farkle", "0," * 39 + "0", "more than 5,000 turns", 0.03),
    ],
    ids=["positions", "opening", "penalty", "turns"],
)
def test_past_a_limit_a_hint_gives_the_best_average_and_says_why(cli, rules, totals, reason, win):
    hint = cli(f"hint {flags(rules)} 111552 --totals {totals} --json").json
    assert (hint["exact"], reason in hint["reason"]) == (False, True)
    assert hint["win"] == (win and pytest.approx(win, rel=0.5))
    assert hint["expected"] == max(choice["expected"] for choice in hint["choices"])


def test_past_the_limit_a_last_round_hint_still_banks_no_losing_total(cli):
    out = cli(f"hint farkle 15 --stake 2000 --dice-left 2 --totals {'0,' * 22}10000").out
    assert ("more than 20 players are still to come" in out, "bank" in out) == (True, False)


def test_a_game_that_would_not_end_has_no_chances_and_says_why(cli):
    cli("play zilch Q Z --set minimum=10000 --set three-farkles=10000", ["0"])
    assert "more than 200 rounds" in cli("odds --game 1", code=1).err
    cli("resume", ["10000", "0"])
    assert "more than 200 rounds" in cli("review 1").out


def share_of_wins(replay, tables, games):
    """By the engine, with everyone playing as a hint would."""
    rules, wins, rng = replay.info.rules, [0] * len(replay.state.names), random.Random(1)
    for _ in range(games):
        game = replay.copy()
        game.info = game.info._replace(seed=str(rng.random()))
        while not game.over:
            if not game.state.hand.throws:
                entries.enter(game, "roll")
                continue
            plan = plan_to_win(rules, game.state, tables) or plan_for_average(rules, game.state, tables)
            best = choices_under(plan, game.state.hand)[0]
            keep = f"keep {''.join(map(str, best.keep))} " if rules.game == "farkle" else ""
            entries.enter(game, keep + ("bank" if best.banks else "roll"))
        wins = [won + game.outcome().won(seat) for seat, won in enumerate(wins)]
    return [won / games for won in wins]


def test_chances_for_three_agree_with_seeded_play(shared_cache):
    replay, tables = played("pig target=40", "QZY", "+12", "+25"), Cache(shared_cache)
    chances = forecaster.forecast(replay.info.rules, replay.state, tables)
    assert not chances.exact
    assert chances.chances == pytest.approx(share_of_wins(replay, tables, 2500 if SOAK else 800), abs=0.03)


def test_chances_in_the_last_round_add_up_and_agree_with_the_hint(cli):
    cli("play farkle Q Z Y", ["500", "9400", "9000", "9500"])
    odds, hint = cli("odds --game 1 --json").json, cli("hint farkle --totals 9400,9000,10000 --json").json
    assert odds["exact"]
    assert 1 <= sum(odds["win"]) < 1.05
    assert hint["win"] <= odds["win"][1] < hint["win"] + 0.02


def test_with_a_penalty_the_hint_says_that_it_is_not_exact(cli):
    hint = cli("hint zilch 115234 --totals 2000,-500 --json").json
    assert (hint["exact"], hint["win"] > 0.6) == (False, True)


@pytest.mark.parametrize(
    "words", ["1234561", "--stake 70", "115 --dice-left 2", "--totals 500", "--totals 10000,0", "--totals a,b"]
)
def test_a_position_that_cannot_be_is_refused(cli, words):
    cli(f"hint farkle {words}", code=1)


def test_the_review_grades_keeps_and_banks(cli):
    cli("play farkle Q --set target=500 --set opening=0", ["222335 keep 5 bank", "123456 bank"])
    (player,) = cli("review 1 --json").json["players"]
    first, second = player["choices"]
    assert (first["played"], first["lost"] > 150, second["lost"]) == ("keep 5 and bank 50", True, 0)
    assert player["par"] + player["luck"] - player["lost"] == pytest.approx(1550)
    assert "Round 1, with 2 2 2 3 3 5" in cli("review 1").out
