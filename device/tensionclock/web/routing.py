"""Routes as data: who may call each, what it takes and what it answers."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import quote

import msgspec
from aiohttp import web

from tensionclock.web import limits
from tensionclock.web.errors import HttpError, malformed
from tensionclock.web.plain_words import BLANK, blank_fields, explain

Who = Literal["anyone", "gm", "seat"]
Handler = Callable[["Call"], Awaitable[object]]

SOCKET = web.WebSocketResponse
"""What a route answers if it is a WebSocket."""
MAX_BODY = 64 * 1024


@dataclass(frozen=True)
class Call:
    """A request that has passed its checks, with its decoded body."""

    request: web.Request
    caller: str
    """Who is calling, or "" on an open route."""
    body: Any


@dataclass(frozen=True)
class Route:
    """One method on one path."""

    method: str
    path: str
    who: Who
    handler: Handler
    """Its docstring describes the route. It returns a response, or a value to send as JSON."""
    takes: Any = None
    """The type of its JSON body, or `bytes`."""
    answers: Any = None
    max_body: int = MAX_BODY
    query: tuple[str, ...] = ()
    """The names of its query parameters, for the OpenAPI document."""
    headers: tuple[str, ...] = ()
    """Likewise, the headers of our own that it reads."""
    reader: Callable[[bytes], object] | None = None
    """Decodes the body, where that takes more than its type."""

    async def read_body(self, request: web.Request) -> object:
        if self.takes is None:
            return None
        too_big = HttpError(
            413,
            "too_large",
            f"Send at most {self.max_body:,} bytes.",
            plain="That is more than the box can take. Make it shorter.",
        )
        if (request.content_length or 0) > self.max_body:
            raise too_big
        body = bytearray()
        due = asyncio.get_running_loop().time() + limits.REQUEST_SECONDS
        try:
            async with asyncio.timeout_at(due) as timeout:
                async for chunk in request.content.iter_any():
                    body += chunk
                    if len(body) > self.max_body:
                        raise too_big
                    timeout.reschedule(due + len(body) / limits.SLOWEST_BODY)
        except TimeoutError:
            raise HttpError(408, "too_slow", "The body came too slowly. Send it again.") from None
        if self.reader:
            return self.reader(bytes(body))
        return bytes(body) if self.takes is bytes else decode(body, self.takes)


def decode(body: bytes | bytearray | str, expected: Any) -> Any:
    try:
        value = msgspec.json.decode(body, type=expected)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise malformed(error, explain(body, expected)) from error
    if field := next(blank_fields(value), None):
        raise HttpError(400, "invalid", f"`{field}` is blank. Give visible text.", plain=BLANK)
    return value


def answer(value: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(value), status=status, content_type="application/json"
    )


def refusal(error: HttpError) -> web.Response:
    response = answer(error.body, error.status)
    if error.retry_after:
        response.headers["Retry-After"] = str(error.retry_after)
    if error.status == 408:
        response.force_close()
    return response


def download(body: bytes, file_name: str, content_type: str) -> web.Response:
    """A file to save. Its name may be a user's text."""
    name = re.sub(r"[^\w .,()'-]", "_", file_name).lstrip(". ")
    plain = re.sub(r"[^ -~]", "_", name)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    headers = {"Content-Disposition": disposition, "Content-Type": content_type}
    return web.Response(body=body, headers=headers)
