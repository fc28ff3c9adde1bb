"""WebSockets. A slow reader gets the latest message, and holds up nobody else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from tensionclock.web import limits
from tensionclock.web.access import revoked
from tensionclock.web.connection import connection_of
from tensionclock.web.errors import HttpError

MAX_MESSAGE = 1024

# It warns of every caller that offers a subprotocol, which would let one fill the log.
logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


class Sockets:
    """A group of sockets that are woken together."""

    def __init__(self) -> None:
        self._open: dict[web.WebSocketResponse, asyncio.Event] = {}

    def __len__(self) -> int:
        return len(self._open)

    def wake(self) -> None:
        for changed in self._open.values():
            changed.set()

    async def close(self) -> None:
        closing = (socket.close(code=1001, drain=False) for socket in self._open)
        await asyncio.gather(*closing, return_exceptions=True)

    async def serve(
        self,
        request: web.Request,
        next_message: Callable[[], bytes | None],
        receive: Callable[[str], Awaitable[None]] | None = None,
    ) -> web.WebSocketResponse:
        """Send `next_message()`, if there is one, at once and after each wake."""
        socket = web.WebSocketResponse(
            timeout=0.5, heartbeat=limits.PING_SECONDS, compress=False, max_msg_size=MAX_MESSAGE
        )
        if not _is_handshake(socket, request):
            raise HttpError(400, "not_a_websocket", "Open this route as a WebSocket.")
        connection_of(request).become_socket()
        await socket.prepare(request)
        changed = self._open[socket] = asyncio.Event()
        sending = asyncio.create_task(_send(request, socket, changed, next_message))
        try:
            async for message in socket:
                if receive and message.type is WSMsgType.TEXT and not revoked(request):
                    await receive(message.data)
        except HttpError:
            await socket.close(code=1003)
        finally:
            sending.cancel()
            del self._open[socket]
        return socket


def _is_handshake(socket: web.WebSocketResponse, request: web.Request) -> bool:
    try:
        return socket.can_prepare(request).ok
    except ValueError:  # A header that is not ASCII.
        return False


async def _send(
    request: web.Request,
    socket: web.WebSocketResponse,
    changed: asyncio.Event,
    next_message: Callable[[], bytes | None],
) -> None:
    with suppress(ConnectionError):
        while not revoked(request):
            changed.clear()
            if message := next_message():
                await socket.send_frame(message, WSMsgType.TEXT)
            await changed.wait()
        await socket.close(code=WSCloseCode.POLICY_VIOLATION)


def only_changes(message: Callable[[], bytes]) -> Callable[[], bytes | None]:
    """For one socket: the message, or None if it is the same as the last."""
    sent = b""

    def next_message() -> bytes | None:
        nonlocal sent
        before, sent = sent, message()
        return None if sent == before else sent

    return next_message


class ViewSockets(Sockets):
    """One view, sent whenever it differs from what a socket last had."""

    def __init__(self, view: Callable[[], object]) -> None:
        super().__init__()
        self._encoded = cache(lambda: msgspec.json.encode(view()))

    def wake(self) -> None:
        self._encoded.cache_clear()
        super().wake()

    async def follow(self, request: web.Request) -> web.WebSocketResponse:
        return await self.serve(request, only_changes(self._encoded))
