"""No key waits for the solver. Here it is held at a gate, which opens when a file appears."""

import queue
import sys
from functools import partial

import pytest

from scorekeeper import games
from scorekeeper.store.cache import Cache
from scorekeeper.ui.screen.worker import Forecasts, Slot, Worker
from tests.helpers.commands import totals
from tests.helpers.games import GOOD_TURNS, played
from tests.helpers.terminal import DOWN, ENTER, Terminal

GATED = """
import os, time
from scorekeeper.store.cache import Cache

get = Cache.get

def gated(cache, key, build):
    while key.startswith(os.environ["GATED_KEYS"]) and not os.path.exists(os.environ["GATE"]):
        time.sleep(0.02)
    return get(cache, key, build)

Cache.get = gated
"""


@pytest.fixture
def gate(tmp_path, home):
    (tmp_path / "sitecustomize.py").write_text(GATED)
    return tmp_path / "gate"


def gated(arguments, gate, keys=""):
    return Terminal(arguments, GATE=str(gate), GATED_KEYS=keys, PYTHONPATH=str(gate.parent))


@pytest.fixture
def callbacks():
    return queue.Queue()


@pytest.fixture
def worker(tmp_path, callbacks):
    worker = Worker(tmp_path, callbacks.put)
    yield worker
    worker.close()


def test_a_forecast_is_stale_until_the_next_is_ready(tmp_path, callbacks, request):
    forecasts, cache = Forecasts(Cache(tmp_path), callbacks.put), Cache(tmp_path)
    request.addfinalizer(forecasts.close)
    rules, shown = "yacht without=1s,2s,3s,4s,5s,3k,4k,fh,ss,bs,y bonus-at=18", None
    for game in (played(rules, "AB"), played(rules, "AB", "6s=30")):
        chances = partial(forecasts.chances, game)
        assert chances() == (shown and shown._replace(fresh=False))
        while not ((shown := chances()) and shown.fresh):
            callbacks.get(timeout=60)()
        assert shown.forecast == games.forecaster(game.info.rules).forecast(game.info.rules, game.state, cache)


def test_a_job_that_fails_or_kills_the_worker_is_reported_and_the_next_is_done(worker, callbacks):
    results, statuses = [], []
    for job in (len, sys.exit, callable):
        worker.submit(Slot.ANSWER, job, results.append, statuses.append)
        callbacks.get(timeout=60)()
    assert results == [False]
    assert ["has no len" in statuses[0], "process stopped" in statuses[1]] == [True, True]


def test_a_hint_comes_when_it_is_ready_and_typing_goes_on_meanwhile(gate):
    with gated("play yacht Q Z", gate) as screen:
        screen.press(f"23446{ENTER}hint{ENTER}", "sets no best")
        screen.press(f"y{ENTER}", "Working it out")
        assert "Hint," not in screen.press("keep 4", "Q: keep 4")
        gate.touch()
        screen.see("Hint, for the best average", "keep 44", "now sets no best for Q", "Q: keep 4")


def test_a_hint_that_play_has_moved_past_is_not_shown_to_the_next_player(cli, gate):
    with gated("play yacht Q Z", gate) as screen:
        screen.press(f"23446{ENTER}hint{ENTER}", "sets no best")
        screen.press(f"y{ENTER}", "Working it out")
        screen.press(f"c{ENTER}", "Z's turn")
        gate.touch()
        screen.press(f"odds{ENTER}", "Player To win")  # which is worked out after the hint
        assert "Hint," not in screen.raw
    assert totals(cli("show 1 --json").json) == [19, 0]


def test_odds_that_arrive_in_the_middle_of_an_entry_swallow_none_of_it(gate):
    with gated("play yacht Q Z", gate) as screen:
        screen.press(f"odds{ENTER}", "Working it out")
        screen.press("33355 fh", "Q: 33355 fh")
        gate.touch()
        screen.see("Player To win")
        screen.press(ENTER, "Total 25")


@pytest.mark.parametrize(
    ("game", "turn", "keys", "why"),
    [
        ("yacht Q --computer easy", "33355 fh", "", "It chose"),
        ("pig Q --computer medium", "+5", "", "banks from"),
        ("pig Q --computer perfect --set target=37", "+5", "duel", "for the best average, until"),
    ],
    ids=["easy", "medium", "perfect"],
)
def test_the_computer_waits_for_no_table_that_it_can_do_without(gate, game, turn, keys, why):
    with gated(f"play {game} --seed 1", gate, keys) as screen:
        screen.see("Q:")
        screen.press(f"{turn}{ENTER}", "is playing")
        screen.press(" ", "[<] undo")
        if not keys:
            gate.touch()  # `why` is asked of the worker that gives the chances
        screen.press(f"why{ENTER}", why)


def test_a_slow_command_shows_the_seconds_on_a_terminal_and_then_clears_them(gate):
    with gated("hint pig", gate) as screen:
        screen.see("Working it out 1 s")
        gate.touch()
        assert screen.finish() == 0
        assert ("Average turn" in screen.text, "Working" in screen.text) == (True, False)


def test_the_result_does_not_wait_for_todays_lines_to_share(gate):
    with gated("today Q", gate) as screen:
        assert "Perfect play" not in screen.press(f" {DOWN}{ENTER}" * 13, "Play again?", "Streak: 1 day")
        gate.touch()
        screen.see("Perfect play makes", "streak 1")


@pytest.mark.some(1)
@pytest.mark.parametrize(
    "keys",
    [f"23446{ENTER}hint{ENTER}y{ENTER}", ENTER.join(GOOD_TURNS) + f"{ENTER}review{ENTER}"],
    ids=["hint", "review"],
)
def test_leaving_does_not_wait_for_the_solver(gate, keys):
    with gated("play yacht Q", gate) as screen:
        screen.see("Q's turn")
        screen.press(keys, "Working it out")
        assert screen.finish("\x04") == 0
        assert "Game 1" in screen.scrollback
