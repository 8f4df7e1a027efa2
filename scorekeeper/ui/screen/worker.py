"""Slow work, such as hints and chances, done in another process so that no key waits for it.

A thread would hold Python's global lock against every redraw, and could not be stopped when the player leaves.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from scorekeeper import games
from scorekeeper.core.contract.engine import State
from scorekeeper.core.contract.forecast import Forecast
from scorekeeper.core.errors import ScorekeeperError
from scorekeeper.core.options import RuleSet
from scorekeeper.play.replay import Replay
from scorekeeper.store.cache import Cache
from scorekeeper.ui.screen.boards.board import Chances
from scorekeeper.ui.terminal import progress_bar

T = TypeVar("T")
_SERVE = f"from {__name__} import serve; serve()"
_NICENESS = 10


class Slot(IntEnum):
    """What a job is for, the most urgent first. A new job replaces any that is still waiting in its slot."""

    HINT = auto()  # or everyone's chances, when they are asked for
    MOVES = auto()  # the computer's
    ANSWER = auto()
    ENDING = auto()
    FORECAST = auto()
    PREPARE = auto()


class _Task(NamedTuple):
    job: Callable[[Cache], object]
    can_wait: bool
    on_result: Callable[[bytes], None]
    on_status: Callable[[str], None]
    on_failure: Callable[[str], None]


class _Status(NamedTuple):
    """What the worker process sends before a result, or in place of one if the job has failed."""

    text: str
    failed: bool = False


def _ignore(_: object) -> None:
    pass


class Worker:
    """Runs one job at a time. `soon` is given each callback, and must run it on the screen's thread."""

    def __init__(self, cache_folder: Path, soon: Callable[[Callable[[], None]], None]) -> None:
        self._folder, self._soon = cache_folder, soon
        self._changed = threading.Condition()
        self._waiting: dict[Slot, _Task] = {}
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = self._is_busy = False

    def submit(
        self,
        slot: Slot,
        job: Callable[[Cache], T],
        on_result: Callable[[T], None] = _ignore,
        on_status: Callable[[str], None] = _ignore,
        on_failure: Callable[[str], None] | None = None,
    ) -> None:
        """The job and its result must pickle. `on_status` gets a progress bar, and unless there is an `on_failure`,
        the reason that the job failed.
        """
        can_wait = slot not in (Slot.HINT, Slot.MOVES, Slot.FORECAST)
        task = _Task(job, can_wait, lambda result: on_result(pickle.loads(result)), on_status, on_failure or on_status)
        with self._changed:
            self._waiting[slot] = task
            self._changed.notify()
        if self._thread is None:
            self._thread = threading.Thread(target=self._relay, daemon=True)
            self._thread.start()

    def close(self) -> None:
        """Stop at once. Whatever was being solved is solved again when it is next needed."""
        with self._changed:
            self._closed = True
            self._changed.notify()
            self._stop_process()

    def rest(self) -> None:
        """Let the process go, with its memory, unless there is more to do. A later job starts another."""
        with self._changed:
            if not self._waiting and not self._is_busy:
                self._stop_process()

    def _relay(self) -> None:
        while task := self._next_task():
            try:
                self._run(task)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._stop_process()
                self._soon(partial(task.on_failure, "That could not be worked out: the background process stopped."))

    def _next_task(self) -> _Task | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._waiting)
            self._is_busy = True
            return None if self._closed else self._waiting.pop(min(self._waiting))

    def _run(self, task: _Task) -> None:
        with self._changed:
            process = self._process = None if self._closed else self._process or self._start_process()
        if not (process and process.stdin and process.stdout):
            return
        pickle.dump((task.job, task.can_wait), process.stdin)
        process.stdin.flush()
        while isinstance(answer := pickle.load(process.stdout), _Status):
            self._soon(partial(task.on_failure if answer.failed else task.on_status, answer.text))
            if answer.failed:
                return
        self._is_busy = False
        self._soon(partial(task.on_result, answer))

    def _start_process(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE, self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def _stop_process(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()


def serve() -> None:
    """The worker process: run each job from standard input, until the screen has gone."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    cache = Cache(Path(sys.argv[1]), _progress)
    with suppress(EOFError):
        while True:
            job, cache.can_wait = pickle.load(sys.stdin.buffer)
            try:
                _send(pickle.dumps(job(cache)))
            except ScorekeeperError as error:
                _send(_Status(str(error), failed=True))
            except Exception as error:  # the game goes on, and the screen says why there is no answer
                _send(_Status(f"That could not be worked out: {error}", failed=True))


def _send(answer: bytes | _Status) -> None:
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], None]]:
    yield lambda share: _send(_Status(progress_bar(label, share)))


class Forecasts:
    """Keeps everyone's chances up to date as a game moves on. Long solves have a worker of their own."""

    def __init__(self, cache: Cache, soon: Callable[[Callable[[], None]], None]) -> None:
        self.worker, self._solver, self._cache = Worker(cache.folder, soon), Worker(cache.folder, soon), cache
        self._prepared: set[tuple[RuleSet, int]] = set()  # with the number of players
        self._asked: tuple[RuleSet, State] | None = None
        self._game = ""  # its uid
        self._latest: Chances | None = None

    def close(self) -> None:
        self.worker.close()
        self._solver.close()

    def chances(self, replay: Replay) -> Chances | None:
        """Answers at once. Until this state's forecast is ready, it gives this game's last one, marked as stale."""
        rules, state = replay.info.rules, replay.state
        if replay.info.uid != self._game:
            self._game, self._asked, self._latest = replay.info.uid, None, None
        load = games.definition(rules).forecaster
        if load is None:
            return None
        if (rules, state) != self._asked:
            self._asked = (rules, state)
            received = partial(self._received, self._game, self._asked)
            if load().IS_INSTANT:
                received(load().forecast(rules, state, self._cache))
            else:
                self._latest = self._latest and self._latest._replace(fresh=False)
                job = partial(load().forecast, rules, state)
                self.worker.submit(Slot.FORECAST, job, received, on_failure=self._drop)
        return self._latest

    def _prepare(self, rules: RuleSet, state: State) -> None:
        """This comes after the first forecast, so that the two workers do not make the same table."""
        forecaster, table = games.forecaster(rules), (rules, len(state.names) - len(state.left))
        if not forecaster.IS_INSTANT and table not in self._prepared:
            self._prepared.add(table)
            self._solver.submit(Slot.PREPARE, partial(forecaster.prepare, rules, state), self._ask_again)

    def _drop(self, _: str) -> None:
        """The `odds` entry gives the reason to anyone who asks."""
        self._latest = None

    def _ask_again(self, _: None) -> None:
        self._solver.rest()
        self._asked = None

    def _received(self, game: str, asked: tuple[RuleSet, State], forecast: Forecast) -> None:
        if game == self._game:
            self._latest = Chances(forecast, asked == self._asked) if forecast.contested else None
        self._prepare(*asked)
