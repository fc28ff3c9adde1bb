"""Stalled, flooding and malformed callers, against a simulator on loopback.

Other loopback addresses stand for other phones. The GM always shares the flood's address.
"""

import asyncio
import multiprocessing
import random
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from reliability.harness import require
from reliability.wire import HERE, UPGRADE, Caller, Target, request, target, time_presses, until
from tensionclock.web import limits
from tensionclock.web.routes.pairing import ASKS_EACH, ASKS_IN_ALL
from tensionclock.web.routes.seats import CLAIMS_EACH

PAGES = 60
STATE = request("GET /api/state")
LIVE = request("GET /api/live", UPGRADE)
PING = b"\x89\x80\0\0\0\0"
CHUNKED = "Transfer-Encoding: chunked\r\n"
MALFORMED = (
    b"\x16\x03\x01\x02\x00\r\n\r\n",
    b"GET / HTTP/9.9\r\n\r\n",
    b"GET / HTTP/1.1\r\n\r\n",
    request("GET http://[/"),
    request("GET http://localhost:99999/"),
    request("CONNECT localhost:x"),
    request("GET /\xff\xfe"),
    request("GET /" + "a" * 9000),
    request("GET /", "No colon\r\n"),
    request("GET /", "Expect: \xff\r\n"),
    request("GET /", f"Long: {'a' * 9000}\r\n"),
    request("GET /", "Many: a\r\n" * 200),
    request("GET /api/gm/state", "Authorization: Bearer \xff\r\nCookie: \xff=\xfe;;\r\n"),
    request("GET /api/live", UPGRADE.replace("AA==", "\xffA==")),
    request("GET /api/live", UPGRADE.replace("13", "\xff")),
    request("POST /api/pairing", "Content-Length: -1\r\n"),
    request("POST /api/pairing", CHUNKED) + b"zz\r\n",
    request("POST /api/commands", CHUNKED) + b"4000\r\n" + b"a" * 0x4000 + b"\r\nzz\r\n",
)


def run(folder: Path, *, full: bool, seed: int) -> list[str]:
    return asyncio.run(_run(folder, full, random.Random(seed)))


async def _run(folder: Path, full: bool, rng: random.Random) -> list[str]:
    stalls, crowds = await asyncio.gather(
        _stalls(folder / "stalls", full), _crowds(folder / "crowds", full, rng)
    )
    return [stalls, *crowds]


async def _stalls(folder: Path, full: bool) -> str:
    """A box of its own, so that only a deadline can be what hangs up."""
    hurried = (
        {} if full else dict.fromkeys(("REQUEST_SECONDS", "IDLE_SECONDS", "PING_SECONDS"), 3.0)
    )
    async with target(folder, **hurried) as box:
        headers, body, idle, _silent = [await box.call() for _ in range(4)]
        headers.writer.write(b"GET / HTTP/1.1\r\nSlow: ")
        body.writer.write(request("POST /api/pairing", "Content-Length: 9000\r\n"))
        dripping = [
            asyncio.create_task(it.send_without_reading(b" ", 400, 0.2)) for it in (headers, body)
        ]
        require(await idle.ask(STATE) == 200, "An ordinary request was refused.")
        deaf = await box.call(window=1024)
        deaf.writer.transport.pause_reading()  # type: ignore[attr-defined]
        deaf.writer.write(request("GET /api/openapi.json") * 20)
        require(await (await box.call()).ask(LIVE) == 101, "An ordinary socket was refused.")
        require(await body.ask() == 408, "A slow body did not get 408.")
        await until(lambda: not box.connections(), "A stalled caller was kept.", 70)
        for task in dripping:
            task.cancel()
    return "Silent, slow, idle and deaf callers, and a mute socket, were all cut off."


async def _crowds(folder: Path, full: bool, rng: random.Random) -> list[str]:
    async with target(folder) as box:
        ash = {"type": "add_character", "character": "ash", "name": "Ash"}
        await box.as_gm("POST /api/commands", ash)
        lines, descriptors = [], box.process.num_fds()
        checks: tuple[Callable[[], Awaitable[str]], ...] = (
            lambda: _bad_requests(box, rng, 3000 if full else 60),
            lambda: _pairing_and_seat_requests(box),
            lambda: _ordinary_use(box, 400 if full else 40),
            lambda: _too_many(box),
            lambda: _flood(box, full),
        )
        for check in checks:
            lines.append(await check())
            await box.clear()
        await until(lambda: box.process.num_fds() <= descriptors, "A descriptor leaked.")
    return [*lines, "No descriptor leaked, and the log has no traceback."]


async def _bad_requests(box: Target, rng: random.Random, damaged: int) -> str:
    for data in MALFORMED:
        status, _ = await box.once(data)
        require(status == 0 or 400 <= status < 500, f"{data[:60]!r} got {status}.")
    status, _ = await box.once(request("GET /", f"Wide: {'a' * 4000}\r\n" * 9))
    require(status in (0, 431), f"36 KB of headers got {status}.")
    for _ in range(damaged):
        sent = bytearray(rng.choice((STATE, LIVE + PING, request("POST /api/seat", "", b"{}"))))
        for _ in range(rng.randint(1, 3)):
            sent[rng.randrange(len(sent))] = rng.randrange(256)
        caller = await box.call()
        caller.writer.write(sent)
        caller.writer.write_eof()
        require(await caller.ask() < 500, f"{sent!r} broke the box.")
        caller.leave()

    _, phone = await box.once(request("POST /api/seat", "", b'{"character": "ash"}'), "127.0.0.99")
    seat = "Cookie: " + re.findall(r"Set-Cookie: ([^;]+)", phone.head.decode())[0] + "\r\n"
    claims = (await box.as_gm("GET /api/gm/state"))["claims"]
    await box.as_gm("POST /api/gm/seats", {"id": claims[0]["id"]})
    lines = [
        f"{method.upper()} {re.sub(r'{.*}', 'x', path)}"
        for path, methods in (await box.as_gm("GET /api/openapi.json"))["paths"].items()
        for method, operation in methods.items()
        if "application/json" in operation.get("requestBody", {}).get("content", ())
    ]
    require(lines, "No route takes JSON.")
    deep = b"[" * 7000 + b"]" * 7000
    for line in lines:
        for body in (deep, b'{"a":' * 2500, b'{"x":' + deep + b',"type":"ask_break"}'):
            status, _ = await box.once(request(line, box.gm + seat, body))
            require(status == 400, f"A nested body got {status} from {line}.")
        status, _ = await box.once(request(line, f"{box.gm}{seat}Content-Length: {2**30}\r\n"))
        require(status == 413, f"A gigabyte got {status} from {line}.")
    endless = request("POST /api/pairing", CHUNKED) + (b"1000\r\n" + b" " * 4096 + b"\r\n") * 17
    require((await box.once(endless))[0] == 413, "A body of no stated length had no limit.")
    return (
        f"{len(MALFORMED)} malformed and {damaged} damaged requests did no harm; "
        f"{len(lines)} JSON routes refused nested and oversized bodies."
    )


async def _pairing_and_seat_requests(box: Target) -> str:
    pairings: Counter[str] = Counter()
    seats: Counter[str] = Counter()
    pair = request("POST /api/pairing", "", b'{"name": "Phone"}')
    sit = request("POST /api/seat", "", b'{"character": "ash"}')
    for source in (f"127.0.0.{number}" for number in range(1, 9)):
        caller = await box.call(source)
        for data, granted in ((pair, pairings), (sit, seats)) * 15:
            status = await caller.ask(data)
            require(status in (200, 409) or b"Retry-After" in caller.head, f"Asking got {status}.")
            granted[source] += status == 200
    require(max(pairings.values()) == ASKS_EACH, f"Pairing requests by address: {pairings}")
    require(pairings.total() == ASKS_IN_ALL, f"Pairing requests in all: {pairings}")
    require(max(seats.values()) == CLAIMS_EACH, f"Claims by address: {seats}")
    return f"Of 120 requests each, {pairings.total()} to pair and {seats.total()} to sit got in."


async def _gm_plays(box: Target, pages: list[Caller], dice: int) -> None:
    console = await box.call()
    status = await console.ask(request("GET /api/gm/live", box.gm + UPGRADE))
    require(status == 101, f"The GM's socket got {status}.")
    await box.as_gm("POST /api/commands", {"type": "set_dice", "count": dice})
    for page in (console, *pages):
        await page.wait_for(b'"dice":%d,' % dice)
    console.leave()


async def _ordinary_use(box: Target, commands: int) -> str:
    async def load(data: bytes) -> tuple[int, Caller]:
        caller = await box.call()
        return await caller.ask(data), caller

    wanted = (LIVE, request("GET /api/seat/live", UPGRADE), request("GET /"), STATE)
    loaded = await asyncio.gather(*map(load, wanted * PAGES))
    require([it for it, _ in loaded] == [101, 101, 200, 200] * PAGES, "An honest page was refused.")
    pages = [caller for _, caller in loaded[::4]]
    await _gm_plays(box, pages, 3)
    for page in pages[1:]:
        page.writer.transport.pause_reading()  # type: ignore[attr-defined]
    script = await box.call()
    for number in range(commands):
        body = b'{"type": "set_dice", "count": %d}' % (number % 2)
        status = await script.ask(request("POST /api/commands", box.gm, body))
        require(status == 200, f"A script's command got {status}.")
        pages[0].writer.write(PING * (number % 50 == 0))
        await pages[0].wait_for(b'"dice":%d,' % (number % 2))
    return f"{PAGES} pages loaded from one address; all but one went deaf for {commands} commands."


async def _too_many(box: Target) -> str:
    async def sockets(source: str, count: int) -> list[Caller]:
        callers = [await box.call(source) for _ in range(count)]
        statuses = await asyncio.gather(*(it.ask(LIVE) for it in callers))
        require(set(statuses) <= {101, 429}, f"Sockets got {set(statuses)}.")
        return [it for it, status in zip(callers, statuses, strict=True) if status == 101]

    first = await sockets(HERE, limits.SOCKETS_EACH + 5)
    require(len(first) == limits.SOCKETS_EACH, f"One address had {len(first)} sockets.")
    second = await sockets("127.0.0.2", limits.SOCKETS_EACH)
    require(len(second) == limits.SOCKETS_IN_ALL // 2, f"A second had {len(second)} sockets.")
    phone = await sockets("127.0.0.3", 1)
    require(phone, "A new phone found no room.")
    await _gm_plays(box, phone, 4)
    await box.clear()

    bystander = await box.call("127.0.0.3")
    await bystander.ask(STATE)
    for source, count, most in (
        (HERE, limits.CONNECTIONS_EACH + 40, limits.CONNECTIONS_EACH + 1),
        ("127.0.0.2", 120, limits.CONNECTIONS_IN_ALL),
    ):
        for _ in range(count):
            await box.call(source)
        await _gm_plays(box, [], 2)
        require(await bystander.ask(STATE) == 200, "A bystander was cut off.")
        await box.once(STATE, source)
        require(box.connections() <= most + 2, f"The box held {box.connections()} connections.")
    return "Sockets and connections stopped at their limits, and the GM and a new phone got in."


async def _flood(box: Target, full: bool) -> str:
    counts: Counter[str] = Counter()
    over = asyncio.Event()

    async def flood(kind: str) -> None:
        for _ in range(5000):
            caller = await box.call()
            if kind == "socket floods" and await caller.ask(LIVE) == 101:
                require(
                    await caller.send_without_reading(PING * 500, 500, 0.05),
                    "A flooding socket was kept.",
                )
            elif kind == "requests":
                caller.writer.write(STATE * 50)
                for _ in range(50):
                    status = await caller.ask()
                    counts[kind] += status == 200
            elif kind == "unread pipelines":
                await caller.send_without_reading(STATE * 500, 5, 0.02)
            counts[kind] += kind != "requests"
            caller.leave()
            if over.is_set():
                return

    async def presses() -> str:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
            return await asyncio.wrap_future(apart.submit(time_presses, box.port, box.gm, 50))

    calm = await presses() if full else ""
    kinds = ("requests", "unread pipelines", "socket floods") * (10 if full else 3)
    floods = asyncio.gather(*map(flood, kinds))
    try:
        slowest = 0.0
        for turn in range(10 if full else 5):
            began = time.perf_counter()
            await _gm_plays(box, [], turn % 5)
            slowest = max(slowest, time.perf_counter() - began)
        timing = f" Connecting and commanding took at most {slowest:.2f} s." if full else ""
        timing += f" A press over HTTP: {await presses()}; when calm, {calm}." if full else ""
    finally:
        over.set()
        await floods
    done = ", ".join(f"{count:,} {kind}" for kind, count in sorted(counts.items()))
    return f"The GM played through {done}.{timing}"
