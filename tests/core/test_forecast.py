"""Chances as people read them."""

import random

import pytest

from scorekeeper.core.contract.forecast import Forecast, Stake, WinChance, percentages


def value_of(text):
    return {"<": 0, ">": 100}.get(text[0]) if text[0] in "<>" else float(text.rstrip("%"))


@pytest.mark.parametrize("decimals", [0, 2])
def test_chances_add_up_to_100_and_each_is_within_its_last_digit(decimals):
    rng = random.Random(1)
    for _ in range(500):
        weights = [rng.choice([0, 1, rng.random(), rng.random() ** 9]) for _ in range(rng.randint(1, 11))] + [1]
        chances = [weight / sum(weights) for weight in weights]
        shown = list(map(value_of, percentages(chances, decimals)))
        assert sum(shown) == pytest.approx(100)
        assert shown == pytest.approx([100 * chance for chance in chances], abs=10**-decimals)


@pytest.mark.parametrize(
    ("chances", "texts"),
    [
        ([0.2477] * 4 + [0.0092], "25% 25% 25% 25% <1%"),
        ([0.4945, 0.4945, 0.011], "49% 49% 2%"),
        ([1 / 3] * 3, "34% 33% 33%"),
        ([1e-15, 1 - 1e-15, 0], "<1% >99% 0%"),
        ([1, -0.0], "100% 0%"),
    ],
)
def test_equal_chances_read_alike_where_they_can_and_only_certainty_is_0_or_100(chances, texts):
    assert percentages(chances) == texts.split()


def test_people_read_the_tie_apart_and_scripts_get_it_as_a_win_for_each():
    forecast = Forecast(Stake.WIN, ("A", "B", "C"), (0.64, 0.54, None), outright=(0.46, 0.36, None))
    assert forecast.blocks()[0].rows == [("A", "46%"), ("B", "36%"), ("C", "-"), ("(a tie)", "18%")]
    assert forecast.as_json()["win"] == [0.64, 0.54, 0]


def test_a_game_without_ties_has_no_figure_for_one():
    assert Forecast(Stake.LOSE, ("A", "B"), (0.485, 0.515)).tie_text == ""


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (WinChance(0.64, 0.46), "win 46%, tie 18%, lose 36%"),
        (WinChance(1, 1 - 1e-9), "win 100%"),
        (WinChance(1, -1e-9), "tie 100%"),
        (WinChance(0, 0), "lose 100%"),
    ],
)
def test_one_players_chances_in_words(chance, words):
    assert str(chance) == words
