"""The players' log, served so that asking for it can neither slow the box nor reveal a secret."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from aiohttp import web

from tensionclock.engine import log
from tensionclock.engine.engine import Engine
from tensionclock.engine.log import Form
from tensionclock.rules.command import Refused
from tensionclock.rules.events import News
from tensionclock.web.errors import HttpError
from tensionclock.web.offload import offload
from tensionclock.web.routing import download

CONTENT_TYPES: dict[Form, str] = {
    "md": "text/markdown; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
}
MAX_READERS = 8
CHUNK = 64 * 1024
PAUSE_S = 0.01
TIMEOUT_S = 120.0


class PlayersLog:
    """Only news moves its state: whether it builds or refuses must not follow a private command."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._built: dict[Form, bytes] = {}
        self._building = asyncio.Lock()
        self._campaign = engine.campaign_id
        self._news_unsaved = not engine.gm_view.saved
        self._readers = 0
        engine.listen(self._changed)

    def _changed(self, news: Sequence[News]) -> None:
        if news:
            self._built = {}
            self._campaign = self._engine.campaign_id
        self._news_unsaved = not self._engine.gm_view.saved and (self._news_unsaved or bool(news))

    async def body(self, form: Form) -> bytes:
        async with self._building:
            if self._news_unsaved:
                message = "The box is not saving, so the log is behind. Try again later."
                raise Refused("not_saving", message)
            # News that comes during the build replaces `_built`, so a stale log is not kept.
            built = self._built
            if form not in built:
                folder = self._engine.folder
                built[form] = await offload(log.players_log, folder, self._campaign, form)
            return built[form]

    async def send(self, request: web.Request, form: Form) -> web.StreamResponse:
        if self._readers >= MAX_READERS:
            message = "Others are fetching the log. Try again in a moment."
            raise HttpError(429, "busy", message, retry_after=1)
        self._readers += 1
        try:
            body = await self.body(form)
            headers = download(b"", f"Players' log.{form}", CONTENT_TYPES[form]).headers
            response = web.StreamResponse(headers=headers)
            response.content_length = len(body)
            with suppress(ConnectionError):
                await _trickle(request, response, body)
            return response
        finally:
            self._readers -= 1


async def _trickle(request: web.Request, response: web.StreamResponse, body: bytes) -> None:
    """In small pieces, so that the loop stays free and a stalled reader holds no copy."""
    try:
        async with asyncio.timeout(TIMEOUT_S):
            await response.prepare(request)
            for start in range(0, len(body), CHUNK):
                await asyncio.sleep(PAUSE_S)
                await response.write(body[start : start + CHUNK])
    except TimeoutError:
        if request.transport:
            request.transport.abort()
