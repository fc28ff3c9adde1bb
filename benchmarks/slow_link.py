"""A loopback proxy that delays each direction, and counts the round trips of what it carries.

Round trips are counted along the longest chain of waiting, not from the time taken. Whatever
the browser starts is taken to depend on every answer that it has had by then. A new connection
adds one, for TCP's handshake, and a request adds one, be it a file or a WebSocket's handshake.
So a slow browser can raise the count, and nothing can lower it.

The link has no limit on bandwidth, no loss and no TCP slow start.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple


class Delivery(NamedTuple):
    """Some bytes that reached the browser."""

    at: float
    round_trips: int
    data: bytes


class SlowLink:
    """Listens on `port`, and passes everything on to a server's port."""

    def __init__(self, server_port: int, round_trip_seconds: float) -> None:
        self.port = 0
        self.requests: list[str] = []
        self.deliveries: list[Delivery] = []
        self._server_port, self._seconds = server_port, round_trip_seconds

    def round_trips(self, until: float = float("inf")) -> int:
        """How many the browser had waited for by this time."""
        return max((it.round_trips for it in self.deliveries if it.at <= until), default=0)

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """One connection, until either end closes it."""
        connected, trips = time.time() + self._seconds, self.round_trips() + 1

        def asked(data: bytes) -> None:
            nonlocal trips
            if data.startswith(b"GET "):
                self.requests.append(data.split()[1].decode())
                trips = max(trips, self.round_trips()) + 1

        def answered(data: bytes) -> None:
            self.deliveries.append(Delivery(time.time(), trips, data))

        answers, server = await asyncio.open_connection("127.0.0.1", self._server_port)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(
                self._delay(reader, server, connected, on_sent=asked),
                self._delay(answers, writer, connected, on_arrived=answered),
            )
        server.close()
        writer.close()

    async def _delay(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        connected: float,
        on_sent: Callable[[bytes], None] = lambda data: None,
        on_arrived: Callable[[bytes], None] = lambda data: None,
    ) -> None:
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def send() -> None:
            while data := await reader.read(1 << 20):
                on_sent(data)
                in_flight.put_nowait((max(time.time(), connected) + self._seconds / 2, data))
            in_flight.put_nowait((0, b""))

        async def deliver() -> None:
            while (packet := await in_flight.get())[1]:
                await asyncio.sleep(packet[0] - time.time())
                writer.write(packet[1])
                on_arrived(packet[1])
            writer.close()

        await asyncio.gather(send(), deliver())


@contextmanager
def slow_link(server_port: int, round_trip_seconds: float, port: int = 0) -> Iterator[SlowLink]:
    """A link on a thread of its own. Leaving it closes every connection."""
    link = SlowLink(server_port, round_trip_seconds)
    listening, done = threading.Event(), threading.Event()

    async def serve() -> None:
        server = await asyncio.start_server(link.carry, "127.0.0.1", port)
        link.port = server.sockets[0].getsockname()[1]
        listening.set()
        await asyncio.to_thread(done.wait)
        server.close()

    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    try:
        if not listening.wait(10):
            raise RuntimeError(f"The link could not listen on port {port}.")
        yield link
    finally:
        done.set()
        thread.join()
