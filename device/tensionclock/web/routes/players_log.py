"""The players' log, served so that asking for it can neither slow the box nor reveal a secret."""

import asyncio
import gzip
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from aiohttp import web

from tensionclock.engine import log
from tensionclock.engine.engine import Engine
from tensionclock.engine.log import Form, LogFile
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

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def read_save(
    engine: Engine, reader: Callable[[Path, *Arguments], T], *arguments: *Arguments
) -> T:
    """Run `reader` on the data folder, in a process of its own."""
    return await engine.read_save(lambda: offload(reader, engine.folder, *arguments))


class PlayersLog:
    """Only news moves its state: whether it builds or refuses must not follow a private command."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._built: dict[Form, LogFile] = {}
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

    async def body(self, form: Form) -> LogFile:
        async with self._building:
            if self._news_unsaved:
                message = "The box is not saving, so the log is behind. Try again later."
                raise Refused("not_saving", message)
            # News that comes during the build replaces `_built`, so a stale log is not kept.
            built = self._built
            if form not in built:
                built[form] = await read_save(self._engine, log.players_log, self._campaign, form)
            return built[form]

    async def send(self, request: web.Request, form: Form) -> web.StreamResponse:
        if self._readers >= MAX_READERS:
            message = "Others are fetching the log. Try again in a moment."
            raise HttpError(429, "busy", message, retry_after=1)
        self._readers += 1
        try:
            return await send_log(request, await self.body(form), "Players' log", form)
        finally:
            self._readers -= 1


async def send_log(
    request: web.Request, file: LogFile, name: str, form: Form
) -> web.StreamResponse:
    """Unpack it in small pieces, so that the loop stays free and a stalled reader holds no copy."""
    headers = download(b"", f"{name}.{form}", CONTENT_TYPES[form]).headers
    response = web.StreamResponse(headers=headers)
    response.content_length = file.size
    try:
        with suppress(ConnectionError), gzip.open(io.BytesIO(file.packed)) as text:
            async with asyncio.timeout(TIMEOUT_S):
                await response.prepare(request)
                while chunk := text.read(CHUNK):
                    await asyncio.sleep(PAUSE_S)
                    await response.write(chunk)
    except TimeoutError:
        if request.transport:
            request.transport.abort()
    return response
