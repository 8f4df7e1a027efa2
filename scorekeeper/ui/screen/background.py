"""Forecasts worked out beside the game, so that no key waits for one.

They are made in another process. In a thread they would hold Python's lock against every redraw.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.contract.engine import State
from scorekeeper.core.contract.forecast import Forecast
from scorekeeper.core.options import RuleSet
from scorekeeper.store.cache import Cache

_WORKER = f"from {__name__} import serve; serve()"
_NICENESS = 19


class _Moment(NamedTuple):
    rules: RuleSet
    state: State


class BackgroundForecasts:
    """Answers at once with what is ready, and calls `on_ready`, from another thread, when there is more."""

    def __init__(self, cache_folder: Path, on_ready: Callable[[], None]) -> None:
        self._folder, self._on_ready = cache_folder, on_ready
        self._changed = threading.Condition()
        self._wanted: _Moment | None = None
        self._answered: _Moment | None = None
        self._worker: subprocess.Popen[bytes] | None = None
        self._closed = False
        self.previous: Forecast | None = None  # the last that was ready, which may be of an earlier moment

    def latest(self, rules: RuleSet, state: State) -> Forecast | None:
        """None until it is ready, and always for a game with no forecaster."""
        load = games.definition(rules).forecaster
        if load is None:
            return None
        if load().is_instant():
            return load().forecast(rules, state, Cache(self._folder))
        moment = _Moment(rules, state)
        with self._changed:
            if self._wanted is None:
                threading.Thread(target=self._relay, daemon=True).start()
            if moment != self._wanted:
                self._wanted = moment
                self._changed.notify()
            return self.previous if moment == self._answered else None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
            if self._worker:
                self._worker.kill()

    def _relay(self) -> None:
        """If the worker cannot start or dies, the game goes on without chances."""
        with suppress(OSError, EOFError, pickle.UnpicklingError), self._start_worker() as worker:
            with self._changed:
                self._worker = worker
            while (moment := self._next_moment()) and worker.stdin and worker.stdout:
                pickle.dump(moment, worker.stdin)
                worker.stdin.flush()
                forecast = pickle.load(worker.stdout)
                with self._changed:
                    self._answered, self.previous = moment, forecast
                    if self._closed or moment != self._wanted:
                        continue
                self._on_ready()

    def _start_worker(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _WORKER, self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def _next_moment(self) -> _Moment | None:
        """Only the newest: those that were typed past are never worked out."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._wanted != self._answered)
            return None if self._closed else self._wanted


def serve() -> None:
    """The worker: a forecast for each moment that it reads, until the screen has gone."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    cache = Cache(Path(sys.argv[1]))
    with suppress(EOFError):
        while True:
            rules, state = pickle.load(sys.stdin.buffer)
            forecaster = games.forecaster(rules)
            pickle.dump(forecaster.forecast(rules, state, cache), sys.stdout.buffer)
            sys.stdout.buffer.flush()
            forecaster.prepare(rules, cache)
