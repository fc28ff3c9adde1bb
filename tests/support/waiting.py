"""Waiting for a condition in real time. Only a failing test waits as long as the limit."""

import asyncio
import time

LIMIT = 60
"""Seconds: long enough for a computer that is busy with other things."""
_POLL = 0.005


def eventually(look, expected):
    deadline = time.monotonic() + LIMIT
    while (seen := look()) != expected:
        assert time.monotonic() < deadline, f"Expected {expected!r}, and still see {seen!r}"
        time.sleep(_POLL)


def until(holds):
    eventually(lambda: bool(holds()), True)


async def loop_until(holds):
    """Like `until`, with the event loop running meanwhile."""
    deadline = time.monotonic() + LIMIT
    while not holds():
        assert time.monotonic() < deadline, "It never happened."
        await asyncio.sleep(_POLL)
