"""No board or mode crashes in a window of any size."""

import random
from contextlib import closing

import pytest

from scorekeeper.games import rule_sets
from scorekeeper.ui.screen.figures import large_number
from scorekeeper.ui.screen.keys import Key
from tests.helpers.commands import SOAK
from tests.helpers.games import random_game
from tests.helpers.screen import play_screen, press

WIDTHS = (1, 7, 21, 45, 80, 110, *range(2, 17), 30, 39, 40, 60, 109, 200)[: None if SOAK else 6]
HEIGHTS = (1, 5, 14, 24, 40, 2, 8, 20)[: None if SOAK else 5]


@pytest.mark.some(8)
@pytest.mark.parametrize("virtual", [False, True])
@pytest.mark.parametrize("name", rule_sets.built_in())
def test_every_mode_is_drawn_at_every_size(home, name, virtual):
    game = random_game(name, random.Random(1), ("Q", "Zebedee-Maximilian", "王小明"), virtual=virtual)
    entries = len(game.steps)
    moments = {0: [""], entries // 2: ["", "3", "?", Key.TAB], entries: ["", "+"]}
    for moment, keys in moments.items():
        for key in keys:
            with closing(play_screen(home, game.until(moment))) as screen:
                press(screen, key)
                for width in WIDTHS:
                    for height in HEIGHTS:
                        assert screen.frame(width, height).lines


def test_a_total_below_zero_is_drawn_large():
    minus_one, one = large_number(-1, stretch=1), large_number(1, stretch=1)
    assert [row[4:] for row in minus_one] == one
    assert [bool(row[:4].strip()) for row in minus_one] == [False, False, True, False, False]
