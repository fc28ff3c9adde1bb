"""A switch that stands in water, and so is believed only once it has stopped bobbing."""

from collections.abc import Callable

from tensionclock.box.box import Clock, Timer

STEADY_S = 0.75


class SteadySwitch:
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
        """Take this state at once, and tell nobody."""
        if self._timer:
            self._timer.cancel()
        self.on, self._timer = on, None

    def _flip(self) -> None:
        self.force(not self.on)
        self._changed()
