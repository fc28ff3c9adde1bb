"""Debouncing for the float switch and the tray probe, which bob with the water."""

from collections.abc import Callable

from tensionclock.box.clock import Clock, Timer

STEADY_S = 0.75


class DebouncedSwitch:
    """Changes state only once its input has held for `STEADY_S`."""

    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self.on = False
        self._clock = clock
        self._changed = changed
        self._timer: Timer | None = None

    def feed(self, on: bool) -> None:
        if on == self.on:
            self.force(on)
        elif self._timer is None:
            self._timer = self._clock.call_at(self._clock.time() + STEADY_S, self._flip)

    def force(self, on: bool) -> None:
        """Take this state at once, without the callback."""
        if self._timer:
            self._timer.cancel()
        self.on, self._timer = on, None

    def _flip(self) -> None:
        self.force(not self.on)
        self._changed()
