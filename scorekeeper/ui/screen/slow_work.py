"""Work that was asked for and may take a while, such as a first hint. Keys go on being answered meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")
_BLINK = 0.02  # seconds; what is done by then is shown with the key's own redraw


class SlowWork:
    """One piece at a time, in a thread, so none may touch the store. `on_done` is called from that thread."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self._on_done = on_done
        self._thread = ThreadPoolExecutor(1)

    def start(self, work: Callable[[], T]) -> Future[T]:
        future = self._thread.submit(work)
        future.add_done_callback(lambda _: self._on_done())
        wait([future], _BLINK)
        return future

    def close(self) -> None:
        """Waits for what is under way, so that a solved table is kept."""
        self._thread.shutdown()
