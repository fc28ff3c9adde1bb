"""A simulator of our own on loopback, and callers that can send it any bytes."""

import asyncio
import http.client
import json
import os
import secrets
import socket
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from reliability.harness import Failure, require

HERE = "127.0.0.1"
TIMEOUT_S = 25.0
UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
)
_LAUNCH = (
    "import runpy, tensionclock.web.limits as limits; vars(limits).update({!r}); "
    "runpy.run_module('tensionclock', run_name='__main__')"
)


def request(line: str, headers: str = "", body: bytes = b"") -> bytes:
    length = f"Content-Length: {len(body)}\r\n" if body else ""
    head = f"{line} HTTP/1.1\r\nHost: localhost\r\n{headers}{length}\r\n"
    return head.encode("latin-1") + body


@dataclass
class Caller:
    """One raw TCP connection to the simulator."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    head: bytes = b""
    body: bytes = b""

    async def ask(self, data: bytes = b"") -> int:
        """The next answer's status, or 0 if the box hung up."""
        if data:
            self.writer.write(data)
        try:
            async with asyncio.timeout(TIMEOUT_S):
                self.head = await self.reader.readuntil(b"\r\n\r\n")
                length = self.head.partition(b"Content-Length: ")[2].partition(b"\r")[0]
                self.body = await self.reader.readexactly(int(length or 0))
        except (ConnectionError, asyncio.IncompleteReadError):
            return 0
        except TimeoutError:
            raise Failure(f"The box neither answered nor hung up: {data[:60]!r}") from None
        return int(self.head.split()[1])

    async def wait_for(self, text: bytes) -> None:
        await asyncio.wait_for(self.reader.readuntil(text), TIMEOUT_S)

    async def send_without_reading(self, data: bytes, times: int, pause: float) -> bool:
        """Returns whether the box hung up."""
        with suppress(ConnectionError):
            for _ in range(times):
                if self.writer.is_closing():
                    break
                self.writer.write(data)
                await asyncio.sleep(pause)
        return self.writer.is_closing() or self.reader.at_eof()

    def leave(self) -> None:
        self.writer.transport.abort()


@dataclass
class Target:
    """The simulator under test, and the connections that have been made to it."""

    process: psutil.Process
    port: int
    gm: str
    """The header that shows the GM's token."""
    callers: list[Caller] = field(default_factory=list)

    async def call(self, source: str = HERE, *, window: int = 0) -> Caller:
        link = socket.socket()
        link.setblocking(False)
        if window:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
        link.bind((source, 0))
        await asyncio.get_running_loop().sock_connect(link, (HERE, self.port))
        self.callers.append(Caller(*await asyncio.open_connection(sock=link)))
        return self.callers[-1]

    async def once(self, data: bytes, source: str = HERE) -> tuple[int, Caller]:
        caller = await self.call(source)
        try:
            return await caller.ask(data), caller
        finally:
            caller.leave()

    async def as_gm(self, line: str, body: object = None) -> Any:
        sent = b"" if body is None else json.dumps(body).encode()
        status, caller = await self.once(request(line, self.gm, sent))
        require(status == 200, f"The GM got {status} from {line}: {caller.body[:200]!r}")
        return json.loads(caller.body)

    def connections(self) -> int:
        return sum(it.status != psutil.CONN_LISTEN for it in self.process.net_connections("tcp"))

    async def clear(self) -> None:
        for caller in self.callers:
            caller.leave()
        self.callers.clear()
        await until(lambda: not self.connections(), "The box kept a connection that had ended.")


async def until(holds: Callable[[], bool], message: str, seconds: float = TIMEOUT_S) -> None:
    end = time.monotonic() + seconds
    while not holds():
        require(time.monotonic() < end, message)
        await asyncio.sleep(0.05)


@asynccontextmanager
async def target(folder: Path, **limits: float) -> AsyncIterator[Target]:
    """It must stop cleanly, with no traceback in its log."""
    await asyncio.to_thread(folder.mkdir, parents=True)
    token, log = secrets.token_hex(), folder / "log.txt"
    with log.open("wb") as errors:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _LAUNCH.format(limits), "sim", "--no-browser"),
            *("--host", HERE, "--port", "0", "--data", str(folder / "saves")),
            stdout=asyncio.subprocess.PIPE,
            stderr=errors,
            env=os.environ | {"TENSIONCLOCK_GM_TOKEN": token},
        )
    try:
        line = await process.stdout.readline() if process.stdout else b""
        require(line.startswith(b"Listening"), f"No simulator: {log.read_text()[-2000:]}")
        port = int(line.rpartition(b":")[2])
        box = Target(psutil.Process(process.pid), port, f"Authorization: Bearer {token}\r\n")
        yield box
        await box.clear()
        process.terminate()
        require(await asyncio.wait_for(process.wait(), TIMEOUT_S) == 0, "It did not stop cleanly.")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
    require("Traceback" not in log.read_text(), f"The log has a fault:\n{log.read_text()[:6000]}")


def time_presses(port: int, gm: str, presses: int) -> str:
    """Round trips that each put a pin down. Run it apart from whatever makes the load."""
    spans = []
    headers = {"Authorization": gm.partition(": ")[2].strip()}
    with closing(http.client.HTTPConnection(HERE, port, timeout=TIMEOUT_S)) as link:
        link.connect()
        for edge in range(2 * presses):
            body = json.dumps({"button": "add", "down": edge % 2 == 0})
            began = time.perf_counter()
            link.request("POST", "/api/sim/buttons", body, headers)
            reply = link.getresponse()
            reply.read()
            spans.append((time.perf_counter() - began) * 1000)
            require(reply.status == 200, f"A button got {reply.status}.")
            time.sleep(0.04)
    downs = sorted(spans[2::2])
    return f"p50 {downs[len(downs) // 2]:.1f} ms, worst {downs[-1]:.1f} ms"
