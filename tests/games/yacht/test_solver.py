import random

import numpy as np
import pytest

from scorekeeper.games.yacht.moves import Keep, Write
from scorekeeper.games.yacht.rules.scoring import Card, Scoring, scoring_of, with_box
from scorekeeper.games.yacht.rules.variants import VARIANTS
from scorekeeper.games.yacht.solver import strategy
from scorekeeper.games.yacht.solver.aims import Endgame
from scorekeeper.games.yacht.solver.goals import Target
from scorekeeper.games.yacht.solver.perfect_games import PerfectGames
from scorekeeper.games.yacht.solver.position import Position, possible_totals
from scorekeeper.games.yacht.solver.prospects import Prospects
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.store.cache import Cache
from tests.helpers.games import rule_set, throw
from tests.helpers.second_solver import BruteForce, Simulation, brute_force_totals, only

# Between them these vary every option. Each has the boxes filled so far, and two or three still to play.
SMALL_SHEETS = [
    (f"yacht bonus=20 bonus-at=24 rolls=2 {only('twos', 'fives', 'sixes')}", {"fives": 10}),
    (f"yahtzee rolls=4 yacht=70 extra-yacht=300 bonus-at=12 {only('fours', 'yacht')}", {}),
    (f"yahtzee joker=free small-straight=90 {only('ones', 'yacht', 'small-straight')}", {"yacht": 50}),
    (f"yahtzee rolls=1 big-straight=200 {only('ones', 'twos', 'yacht', 'big-straight')}", {"ones": 2}),
    (f"yatzy joker=forced rolls=5 {only('threes', 'full-house', 'yacht')}", {"threes": 9, "yacht": 0}),
    (f"yacht yacht-is-full-house=yes full-house=60 of-a-kind=matched {only('full-house', 'four-of-a-kind')}", {}),
    (f"yatzy rolls=2 {only('one-pair', 'two-pairs')}", {}),
]


def sheet_without(rules, *empty):
    """Three of each face above, and a middling score in every other box."""
    scoring = scoring_of(rule_set(rules))
    pays = {box: sorted(set(points)) for box, points in scoring.plain_points.items() if box not in empty}
    return Card({box: points[len(points) // 2] for box, points in pays.items()})


def card_played(strategy, rng, turns):
    """With a careless box now and then."""
    scoring, card = strategy.scoring, Card({})
    for _ in range(turns):
        held, outlook = (), strategy.outlook(card)
        for left in reversed(range(scoring.rolls)):
            dice = tuple(sorted(held + throw(rng, 5 - len(held))))
            choices = strategy.choices(card, dice, left, outlook)
            if isinstance(choices[0].move, Write):
                break
            held = choices[0].move.held
        boxes = [choice.move.box for choice in choices if isinstance(choice.move, Write)]
        box = rng.choice(boxes) if rng.random() < 0.2 else boxes[0]
        card = with_box(card, box, scoring.offers(dice, card)[box])
    return card


def positions_on(scoring, card):
    """Between turns, with dice on the table, with no throw left, and with a hold awaiting its throw."""
    last = scoring.rolls - 1
    yield Position.between_turns(scoring, card)
    yield Position(card, (6, 2, 4, 4, 1), last)
    yield Position(card, (2, 2, 2, 2, 2), 0)
    if last:
        yield Position(card, (4, 4), last)


def finished(total):
    return Position(Card({}, final=total), (), 0)


def test_the_order_of_the_boxes_makes_no_difference(tmp_path, monkeypatch):
    yacht = VARIANTS["yacht"]
    monkeypatch.setitem(VARIANTS, "yacht", yacht._replace(boxes=yacht.boxes[::-1]))
    monkeypatch.setattr(strategy, "scoring_of", Scoring)
    reordered = Strategy(rule_set("yacht"), Cache(tmp_path))
    assert reordered.scoring.boxes[0] == "chance"
    assert reordered.expected(Card({})) == pytest.approx(223.2041, abs=0.001)


@pytest.mark.some(1)
@pytest.mark.parametrize("rules", ["yahtzee", "yahtzee joker=free", "yacht-classic"])
def test_the_rest_of_a_game_is_solved_alone_and_agrees_with_the_whole(tmp_path, shared_cache, rules):
    whole, rng = Strategy(rule_set(rules), Cache(shared_cache)), random.Random(2)
    for turns in range(5, 12):
        card = card_played(whole, rng, turns)
        rest = Strategy(rule_set(rules), Cache(tmp_path), card)
        assert rest.table.layout.boxes == whole.scoring.empty(card)
        for dice in ((3, 3, 3, 3, 3), throw(rng, 5)):
            ours, theirs = ({c.move: c.expected for c in each.choices(card, dice, 2)} for each in (rest, whole))
            assert ours == pytest.approx(theirs, abs=1e-3)
    assert not list(tmp_path.iterdir())


@pytest.mark.some(3)
@pytest.mark.parametrize(("rules", "boxes"), SMALL_SHEETS)
def test_the_chance_of_each_total_against_brute_force(tmp_path, rules, boxes):
    prospects = Prospects(rule_set(rules), Cache(tmp_path))
    exact = brute_force_totals(prospects.scoring)
    for position in positions_on(prospects.scoring, Card(boxes)):
        chances = exact.value(*position)[1:]
        ours = prospects.of([position])[0].likely.at_most(np.arange(len(chances)))
        assert ours == pytest.approx(chances.cumsum(), abs=1e-9)
        assert set(np.flatnonzero(chances)) <= set(possible_totals(prospects.scoring, position))


@pytest.mark.some(3)
@pytest.mark.parametrize(("rules", "boxes"), SMALL_SHEETS)
def test_playing_for_a_target_against_brute_force(tmp_path, rules, boxes):
    card, average = Card(boxes), Strategy(rule_set(rules), Cache(tmp_path))
    scoring, need = average.scoring, round(average.expected(card)) + 4
    exact = BruteForce(scoring, lambda total: (total >= need, total > need), lambda value: tuple(value.round(12)))
    target, prospects = Target(Endgame(scoring, card, need), need), Prospects(rule_set(rules), Cache(tmp_path))
    for position in positions_on(scoring, card):
        reaches, passes = exact.value(*position)
        assert target.chance(position) == pytest.approx(reaches, abs=1e-12)
        chances = prospects.chances([finished(need), position, finished(need - 1)])
        assert (chances.win, chances.exact, chances.plays_to_win) == (
            pytest.approx([1 - passes, reaches, 0], abs=1e-6),
            True,
            1,
        )
        if position.choosing:
            ours = {each.choice.move: each.chance for each in target.choices(position, average)}
            assert ours == pytest.approx(
                {
                    (Write if isinstance(key, str) else Keep)(key): value[0]
                    for key, value in exact.options(*position).items()
                }
            )


@pytest.mark.parametrize(("rules", "boxes"), SMALL_SHEETS[:3])
def test_winning_chances_and_playing_to_win_against_brute_force(tmp_path, rules, boxes):
    prospects = Prospects(rule_set(rules), Cache(tmp_path))
    positions = list(positions_on(prospects.scoring, Card(boxes)))
    positions[2] = finished(20)
    exact = brute_force_totals(prospects.scoring)
    finals = [exact.value(*position)[1:] for position in positions if position != finished(20)]
    finals.insert(2, np.arange(len(finals[0])) == 20)
    leads = [np.prod([other.cumsum() for other in finals if other is not own], axis=0) for own in finals]
    win, outright, *how = prospects.chances(positions)
    assert (win, how) == (pytest.approx(list(map(np.dot, finals, leads)), abs=1e-9), [True, None])
    assert outright == pytest.approx(
        [final[1:] @ lead[:-1] for final, lead in zip(finals, leads, strict=True)], abs=1e-9
    )
    to_win = BruteForce(prospects.scoring, lambda total: (leads[1][total],), lambda value: value[0])
    goal = prospects.to_win(Card(boxes), positions[:1] + positions[2:])
    assert goal.chance(positions[1]) == pytest.approx(to_win.value(*positions[1])[0], abs=1e-9)


@pytest.mark.parametrize(
    ("box", "more", "chance"), [("yacht", 50, 0.046029), ("big-straight", 30, 0.261095), ("chance", 28, 0.099845)]
)
def test_known_chances_with_one_box_left(box, more, chance):
    scoring, card = scoring_of(rule_set("yacht")), sheet_without("yacht", box)
    need = scoring.total(card) + more
    reached = Target(Endgame(scoring, card, need), need).chance(Position.between_turns(scoring, card))
    assert reached == pytest.approx(chance, abs=1e-6)


def test_playing_for_the_average_reaches_a_high_chance_box_less_often(tmp_path):
    prospects, card = Prospects(rule_set("yacht"), Cache(tmp_path)), sheet_without("yacht", "chance")
    final = prospects.of([Position.between_turns(prospects.scoring, card)])[0].likely
    assert 1 - final.at_most(np.array(prospects.scoring.total(card) + 27)) == pytest.approx(0.076132, abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "mean", "deviation", "quantiles"),
    [("yacht", 223.2041, 38.21, [160, 223, 291]), ("yahtzee joker=free", 254.5896, 59.61, [180, 248, 388])],
)
def test_perfect_games_match_the_known_figures(shared_cache, rules, mean, deviation, quantiles):
    games = PerfectGames(rule_set(rules), Cache(shared_cache))
    totals, chances = np.arange(len(games.chances)), np.asarray(games.chances)
    assert totals @ chances == pytest.approx(mean, abs=0.1)
    assert ((totals - mean) ** 2 @ chances) ** 0.5 == pytest.approx(deviation, rel=0.005)
    assert [games.share_below(total) for total in quantiles] == pytest.approx([0.05, 0.5, 0.95], abs=0.011)


@pytest.mark.some(1)
@pytest.mark.parametrize(
    "rules",
    ["yacht", "yahtzee", "yatzy", "yacht-classic", "yahtzee yacht=1000 bonus=500 big-straight=300 rolls=2"],
)
def test_early_chances_against_simulation(shared_cache, rules):
    tables, rng = Cache(shared_cache), random.Random(3)
    average, prospects = Strategy(rule_set(rules), tables), Prospects(rule_set(rules), tables)
    cards = [card_played(average, rng, turns) for turns in (2, 6)]
    first, second = (np.sort(Simulation(average, card, 6000, seed).totals) for seed, card in enumerate(cards))
    wins = [np.mean(b.searchsorted(a, "right")) / len(b) for a, b in ((first, second), (second, first))]
    positions = [Position.between_turns(average.scoring, card) for card in cards]
    win, _, *how = prospects.chances(positions)
    assert (win, how) == (pytest.approx(wins, abs=0.02), [False, None])
    for share in (0.1, 0.5, 0.9, 0.97):
        total = int(np.quantile(first, share))
        chances = prospects.chances([positions[0], finished(total)])
        assert chances.win == pytest.approx([np.mean(first >= total), np.mean(first <= total)], abs=0.02)


def test_a_chance_is_0_or_1_only_when_it_is_certain(shared_cache):
    prospects = Prospects(rule_set("yacht"), Cache(shared_cache))
    start = Position.between_turns(prospects.scoring, Card({}))
    for total in (6, 349, 350):
        assert 0 < prospects.chances([start, finished(total)]).win[0] < 1
    assert prospects.chances([start, finished(5)]).win[0] == 1
    assert prospects.chances([start._replace(card=Card({"yacht": 0})), finished(301)]).win == [0, 1]
    assert prospects.chances([finished(200), finished(100), finished(200)]).win == [1, 0, 1]


def test_a_miss_too_rare_for_a_float_near_1_is_still_not_certain(tmp_path):
    rules = rule_set(f"yacht rolls=5 {only('chance')}")
    scoring, card = scoring_of(rules), Card({})
    start = Position.between_turns(scoring, card)
    chances = [Target(Endgame(scoring, card, need), need).chance(start) for need in (5, 6, 30, 31)]
    assert (chances[0], chances[3]) == (1, 0)
    assert 0 < chances[2] < 0.999 < chances[1] < 1
    choices = Target(Endgame(scoring, card, 6), 6).choices(
        Position(card, (1, 1, 1, 1, 2), 4), Strategy(rules, Cache(tmp_path))
    )
    assert [str(each.choice.move) for each in choices if each.chance == 1][:2] == ["keep 2", "keep 12"]
    assert str(choices[0].choice.move) == "keep 2"
