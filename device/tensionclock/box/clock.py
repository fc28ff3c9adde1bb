"""Time, as the box needs it."""

import asyncio
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    """A call that is waiting for its time."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    """Monotonic time. The event loop is one; tests bring another."""

    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], None], /) -> Timer: ...


async def wait(clock: Clock, seconds: float | None, woken: asyncio.Event | None = None) -> None:
    """Until the time has passed, or the event is set."""
    woken = woken or asyncio.Event()
    timer = None if seconds is None else clock.call_at(clock.time() + seconds, woken.set)
    try:
        await woken.wait()
    finally:
        if timer:
            timer.cancel()
