"""Taking turns, and going quiet when everyone has left."""

import asyncio
from dataclasses import dataclass

from aiohttp import web

from tensionclock.web import limits
from tensionclock.web.connection import connection_of
from tensionclock.web.connection_set import FairQueue
from tensionclock.web.server import serving
from tests.support.waiting import loop_until


@dataclass(eq=False)
class Phone:
    address: str


def test_a_quiet_phone_does_not_wait_behind_a_noisy_one():
    async def evening():
        queue, order = FairQueue(), []

        async def ask(address):
            await queue.wait(Phone(address))
            order.append(address)

        await asyncio.gather(*map(ask, ["noisy"] * 20 + ["quiet"]))
        return order

    assert asyncio.run(evening()).index("quiet") == 2


def test_no_timer_is_left_once_everyone_has_gone(monkeypatch):
    # So that a timer that was left behind cannot run out during the wait.
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 3600)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 3600)

    async def hello(request):
        async with connection_of(request).answering(request, gm=False):
            return web.Response(text="hello")

    async def evening():
        def timers():
            return [it for it in asyncio.get_running_loop()._scheduled if not it.cancelled()]

        app = web.Application()
        app.router.add_get("/", hello)
        async with serving(app, "127.0.0.1", 0) as port:
            assert not timers()
            links = [await asyncio.open_connection("127.0.0.1", port) for _ in range(3)]
            links[1][1].write(b"GET / HT")
            links[2][1].write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            await links[2][0].readuntil(b"hello")
            assert timers()
            for _, writer in links:
                writer.close()
            await loop_until(lambda: not timers())

    asyncio.run(evening())
