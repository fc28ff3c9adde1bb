"""What the stress tests share."""

from collections.abc import Callable
from dataclasses import dataclass


class Failure(Exception):
    """A stress test found a fault in the box."""


def require(holds: object, message: str) -> None:
    if not holds:
        raise Failure(message)


@dataclass(eq=False)
class Timer:
    """A callback that waits on a `VirtualClock`."""

    when: float
    callback: Callable[[], None]
    timers: "list[Timer]"

    def cancel(self) -> None:
        if self in self.timers:
            self.timers.remove(self)


class VirtualClock:
    """A clock that moves only when it is told to."""

    def __init__(self) -> None:
        self.now = 1000.0
        self.timers: list[Timer] = []

    def time(self) -> float:
        return self.now

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        self.timers.append(Timer(when, callback, self.timers))
        return self.timers[-1]

    def take_due(self, by: float) -> Callable[[], None] | None:
        """The next callback that is due by then, with the time moved on to it."""
        timer = min(self.timers, key=lambda it: it.when, default=None)
        if timer is None or timer.when > by:
            return None
        timer.cancel()
        self.now = max(self.now, timer.when)
        return timer.callback
