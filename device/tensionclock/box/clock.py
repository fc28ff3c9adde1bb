"""Time, as the box needs it."""

from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    """A call that is waiting for its time."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    """Monotonic time. The event loop is one; tests bring another."""

    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], None], /) -> Timer: ...
