"""Serving the page. It is read only, and gives nothing to anyone without the key in its address."""

import asyncio
import json
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

from scorekeeper.core.errors import InputError
from scorekeeper.reports.watching import POLL_SECONDS, Watcher
from scorekeeper.store.cache import Cache
from scorekeeper.ui.screen.worker import Forecasts
from scorekeeper.ui.web.page import GamePage

_HEARTBEAT_SECONDS = 4  # the page takes three missed ones for a lost connection
_MOST_CONNECTIONS = 200
_HEADERS = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-{}'; connect-src 'self'; img-src data:"


class PageServer:
    """It listens from the moment that it is made, so `url` works as soon as it is known."""

    def __init__(self, watcher: Watcher, cache: Cache, known: Callable[[], list[str]], port: int, lan: bool) -> None:
        self._watcher, self._cache, self._known = watcher, cache, known
        self._key, self._page, self._part = secrets.token_urlsafe(16), GamePage(), ""
        self._changed = asyncio.Event()
        self._forecasts: Forecasts | None = None
        try:
            self._socket = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0].lower()
            raise InputError(f"Cannot serve on port {port}: {reason}. Give another --port, or 0 for any.") from error
        self.url = (
            f"http://{_address_on_the_network() if lan else '127.0.0.1'}:{self._socket.getsockname()[1]}/{self._key}/"
        )

    def serve(self) -> None:
        """Until the process ends. On any thread but the main one, uvicorn leaves signals alone."""
        asyncio.run(self._serve())

    def close(self) -> None:
        if self._forecasts:
            self._forecasts.close()

    async def _serve(self) -> None:
        loop = asyncio.get_running_loop()

        def soon(action: Callable[[], None]) -> None:
            loop.call_soon_threadsafe(action)
            loop.call_soon_threadsafe(self._redraw)

        self._forecasts = Forecasts(self._cache, soon)
        app = Starlette(routes=[Route("/{key}/", self._whole), Route("/{key}/changes", self._changes)])
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="critical",
            lifespan="off",
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
        )
        self._catch_up()
        await asyncio.gather(uvicorn.Server(config).serve([self._socket]), self._follow())

    async def _follow(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self._catch_up()

    def _catch_up(self) -> None:
        if self._watcher.poll():
            self._redraw()

    def _redraw(self) -> None:
        game, chances = self._watcher.game, None
        if game and game.shows_chances and not game.replay.over and self._forecasts:
            chances = self._forecasts.chances(game.replay.info.rules, game.replay.state)
        part = self._page.part(
            game, self._watcher.notice, chances.forecast if chances else None, self._known() if game else []
        )
        if part != self._part:
            self._part, changed, self._changed = part, self._changed, asyncio.Event()
            changed.set()

    def _has_key(self, request: Request) -> bool:
        return secrets.compare_digest(request.path_params["key"].encode(), self._key.encode())

    async def _whole(self, request: Request) -> Response:
        if not self._has_key(request):
            return Response(status_code=404)
        self._catch_up()
        nonce = secrets.token_urlsafe(12)
        return HTMLResponse(
            self._page.whole(self._part, nonce), headers=_HEADERS | {"Content-Security-Policy": _POLICY.format(nonce)}
        )

    async def _changes(self, request: Request) -> Response:
        if not self._has_key(request):
            return Response(status_code=404)
        return StreamingResponse(self._events(), media_type="text/event-stream", headers=_HEADERS)

    async def _events(self) -> AsyncIterator[str]:
        """Only the latest version is ever sent, so nothing piles up for a viewer who does not read."""
        sent = None
        while True:
            changed, part = self._changed, self._part
            yield f"data: {json.dumps(None if part is sent else part)}\n\n"
            sent = part
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _HEARTBEAT_SECONDS)


def _address_on_the_network() -> str:
    """The one that this machine would send from. Connecting a datagram socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # an address that is kept for examples
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])
