"""No key waits for the solver. Here it is held at a gate, which opens when a file appears."""

import sys

import pytest

from tests.helpers.commands import totals
from tests.helpers.games import GOOD_TURNS
from tests.helpers.terminal import ENTER, Terminal

GATED = """
import runpy, sys, time
from pathlib import Path
from scorekeeper.store.cache import Cache

gate, get = Path(sys.argv.pop(1)), Cache.get

def gated(*arguments):
    while not gate.exists():
        time.sleep(0.01)
    return get(*arguments)

Cache.get = gated
runpy.run_module("scorekeeper", run_name="__main__")
"""


@pytest.fixture
def gate(tmp_path, home):
    return tmp_path / "gate"


def gated(arguments, gate):
    return Terminal(arguments, program=(sys.executable, "-c", GATED, str(gate)))


def test_a_hint_comes_when_it_is_ready_and_typing_goes_on_meanwhile(gate):
    with gated("play yacht Q Z", gate) as table:
        table.press("23446?", "sets no best")
        table.press(f"y{ENTER}", "Working it out")
        assert "Hint," not in table.press("keep 4", "Q: keep 4")
        gate.touch()
        table.see("Hint, for the best average", "keep 44", "now sets no best for Q", "Q: keep 4")


def test_a_hint_that_play_has_moved_past_is_not_shown_to_the_next_player(cli, gate):
    with gated("play yacht Q Z", gate) as table:
        table.press("23446?", "sets no best")
        table.press(f"y{ENTER}", "Working it out")
        table.press(f"c{ENTER}", "Z's turn")
        gate.touch()
        table.press(f"odds{ENTER}", "Player To win")  # which is worked out after the hint
        assert "Hint," not in table.raw
    assert totals(cli("show 1 --json").json) == [19, 0]


def test_odds_that_arrive_in_the_middle_of_an_entry_swallow_none_of_it(gate):
    with gated("play yacht Q Z", gate) as table:
        table.press(f"odds{ENTER}", "Working it out")
        table.press("33355 fh", "Q: 33355 fh")
        gate.touch()
        table.see("Player To win")
        table.press(ENTER, "Total 25")


def test_the_result_does_not_wait_for_the_closing_review(gate):
    with gated("play yacht Q", gate) as table:
        assert "Par is" not in table.press(ENTER.join(GOOD_TURNS) + ENTER, "> next game")
        table.press("<", "undid")
        table.press(">", "> next game")
        gate.touch()
        table.see("A new best for Q", "Par is 223.2")


def test_leaving_before_the_closing_review_is_ready_still_prints_it(gate):
    with gated("play yacht Q", gate) as table:
        table.press(ENTER.join(GOOD_TURNS) + ENTER, "> next game")
        table.press(f"quit{ENTER}")
        gate.touch()
        assert table.finish() == 0
        assert "Par is 223.2" in table.scrollback
