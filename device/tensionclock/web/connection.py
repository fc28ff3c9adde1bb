"""One connection, held to the limits before aiohttp sees its bytes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any, cast

import msgspec
from aiohttp import StreamReader, web
from aiohttp.http import HttpProcessingError

from tensionclock.web import limits
from tensionclock.web.connection_set import ConnectionSet, FairQueue
from tensionclock.web.errors import HttpError
from tensionclock.web.routing import refusal

# Bytes read in one turn of the loop, which the buttons share.
_UPLOAD_READ = 64 * 1024
_REQUEST_READ = 1024
_SOCKET_READ = 128

_BAD_HTTP = (HttpProcessingError, web.RequestPayloadError)
_NOT_HTTP = HttpError(400, "malformed", "Send plain HTTP, with no line over 8,190 bytes.")


class ConnectionLimiter:
    """Makes a `Connection` for each caller. Nobody is known until they ask, so all come in."""

    def __init__(self, server: web.Server) -> None:
        self.server = server
        self.guests: ConnectionSet[Connection] = ConnectionSet()
        self.sockets: ConnectionSet[Connection] = ConnectionSet()
        self.gms: ConnectionSet[Connection] = ConnectionSet()
        self.queue: FairQueue[Connection] = FairQueue()

    def __call__(self) -> "Connection":
        return Connection(self)

    def admit_guest(self, connection: "Connection") -> None:
        self._move(connection, self.guests)
        if self.guests.share(connection.address) > limits.CONNECTIONS_EACH:
            self.guests.oldest(connection.address).drop()
        elif len(self.guests) > limits.CONNECTIONS_IN_ALL:
            self.guests.oldest_of_largest().drop()

    def admit_socket(self, connection: "Connection") -> None:
        share = self.sockets.share(connection.address)
        if share >= limits.SOCKETS_EACH:
            raise _crowded()
        if len(self.sockets) >= limits.SOCKETS_IN_ALL:
            other = self.sockets.oldest_of_largest()
            if self.sockets.share(other.address) <= share + 1:
                raise _crowded()
            other.drop()
        self._move(connection, self.sockets)

    def admit_gm(self, connection: "Connection") -> None:
        if connection.group is not self.gms and len(self.gms) >= limits.GM_CONNECTIONS:
            if not (idle := self.gms.find(lambda it: not it.busy)):
                raise _crowded()
            idle.drop()
        self._move(connection, self.gms)

    def forget(self, connection: "Connection") -> None:
        connection.group.discard(connection)
        self.queue.leave(connection)

    def _move(self, connection: "Connection", group: "ConnectionSet[Connection]") -> None:
        connection.group.discard(connection)
        connection.group = group
        group.add(connection)


def _crowded() -> HttpError:
    return HttpError(429, "crowded", "Too many pages are open. Close some.", retry_after=5)


class Connection(asyncio.BufferedProtocol):
    """Passes a socket's bytes to aiohttp, a few at a time, and drops a caller past a limit."""

    _transport: asyncio.Transport

    def __init__(self, limiter: ConnectionLimiter) -> None:
        self.address = ""
        self.group = limiter.guests
        self.busy = False
        self._limiter = limiter
        self._loop = asyncio.get_running_loop()
        self._http = _QuietHandler(
            limiter.server,
            loop=self._loop,
            access_log=cast(Any, None),
            auto_decompress=False,
            read_bufsize=16 * 1024,
        )
        self._buffer = bytearray()
        self._body: StreamReader | None = None
        self._heard = 0
        self._chatter_ends = 0.0
        self._deadline: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def answering(self, request: web.Request, *, gm: bool) -> AsyncIterator[None]:
        self._body, self._heard, self.busy = request.content, 0, True
        self._allow(None)
        try:
            if gm:
                self._limiter.admit_gm(self)
            else:
                self._limiter.admit_guest(self)
                await self._limiter.queue.wait(self)
            yield
        finally:
            self.busy = False
            self._allow(limits.IDLE_SECONDS)

    def become_socket(self) -> None:
        if self.group is self._limiter.guests:
            self._limiter.admit_socket(self)

    def drop(self) -> None:
        """At once: closing would wait for a reader that may never read."""
        self._limiter.forget(self)
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._http.connection_made(transport)
        self._allow(limits.REQUEST_SECONDS)
        self._limiter.admit_guest(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._allow(None)
        self._limiter.forget(self)
        self._http.connection_lost(exc)

    def get_buffer(self, sizehint: int) -> bytearray:
        size = _SOCKET_READ if self.group is self._limiter.sockets else _REQUEST_READ
        if self.group is self._limiter.gms and self._in_body():
            size = _UPLOAD_READ
        if len(self._buffer) != size:
            self._buffer = bytearray(size)
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self.group is self._limiter.sockets:
            if (now := self._loop.time()) > self._chatter_ends:
                self._heard, self._chatter_ends = 0, now + limits.CHATTER_SECONDS
            self._heard += nbytes
            if self._heard > limits.MAX_CHATTER:
                return self.drop()
        elif self.group is self._limiter.guests and not self._in_body():
            self._heard += nbytes
            if self._heard > limits.MAX_HEADERS:
                message = f"Send at most {limits.MAX_HEADERS:,} bytes of headers."
                return self._refuse(HttpError(431, "too_large", message))
        try:
            self._http.data_received(bytes(self._buffer[:nbytes]))
        except ValueError:
            self._refuse(_NOT_HTTP)

    def pause_writing(self) -> None:
        self._http.pause_writing()
        self._allow(limits.IDLE_SECONDS)

    def resume_writing(self) -> None:
        self._http.resume_writing()
        self._allow(None if self.busy else limits.IDLE_SECONDS)

    def _in_body(self) -> bool:
        return self._body is not None and not self._body.is_eof()

    def _allow(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
        unsent = self._transport.get_write_buffer_size()
        if seconds is not None and (unsent or not self._transport.is_closing()):
            self._deadline = self._loop.call_later(seconds, self._expire, unsent)

    def _expire(self, unsent_before: int) -> None:
        if 0 < self._transport.get_write_buffer_size() < unsent_before:
            self._allow(limits.IDLE_SECONDS)
        else:
            self.drop()

    def _refuse(self, error: HttpError) -> None:
        if not self.busy:
            body = msgspec.json.encode(error.body)
            head = (
                f"HTTP/1.1 {error.status} {HTTPStatus(error.status).phrase}\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
                "Connection: close\r\n\r\n"
            )
            self._transport.write(head.encode() + body)
        self.drop()


def connection_of(request: web.Request) -> Connection:
    if request.transport is None or request.transport.is_closing():
        raise ConnectionResetError
    return cast(Connection, request.transport.get_protocol())


class _QuietHandler(web.RequestHandler):
    """Bad HTTP is the caller's fault: it gets the API's form of error, and stays out of the log.

    A request that cannot be parsed reaches no middleware, and aiohttp has no documented hook for
    it. These methods and the constructor's arguments are its internals, so its version is bounded.
    """

    async def start(self) -> None:
        try:
            await super().start()
        except ValueError:  # An address that parses, but cannot be made into a request.
            self.force_close()

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        if not isinstance(exc, (*_BAD_HTTP, UnicodeError, ConnectionError)):
            return super().handle_error(request, status, exc, message)
        response = refusal(_NOT_HTTP)
        response.force_close()
        return response

    def log_exception(self, *args: Any, **kw: Any) -> None:
        if not isinstance(kw.get("exc_info"), (*_BAD_HTTP, ConnectionError)):
            super().log_exception(*args, **kw)
