"""Keeps the ring to three flashes a second, however fast the commands come."""

from collections import deque
from math import inf

from tensionclock.signals import Colour

SWINGS_A_SECOND = 6
"""A flash is two swings: up and down."""

SWING = 0.03
"""A flash is a tenth of full luminance. The rest of that tenth is left for the touch glow."""

_LINEAR = tuple(float((level / 255) ** 2.2) for level in range(256))


def _luminance(colour: Colour) -> float:
    return 0.2126 * _LINEAR[colour[0]] + 0.7152 * _LINEAR[colour[1]] + 0.0722 * _LINEAR[colour[2]]


class FlashLimiter:
    """One segment. When it has swung too often, it keeps its colour until it may swing again."""

    def __init__(self, colour: Colour) -> None:
        self.colour = colour
        self.waiting = False
        self._low = self._high = _luminance(colour)
        self._rising: bool | None = None
        self._swings = deque([-inf] * SWINGS_A_SECOND, SWINGS_A_SECOND)

    @property
    def free_at(self) -> float:
        return self._swings[0] + 1.02

    def nudge(self, now: float) -> None:
        """The touch glow changed, which may carry the last swing over the threshold."""
        self._swings[-1] = now

    def follow(self, colour: Colour, now: float) -> Colour:
        self.waiting = False
        if colour == self.colour:
            return colour
        level = _luminance(colour)
        up = self._rising is not True and level - self._low >= SWING
        down = self._rising is not False and self._high - level >= SWING
        if up or down:
            if now < self.free_at:
                self.waiting = True
                return self.colour
            self._swings.append(now)
            self._rising = up
            self._low = self._high = level
        else:
            # A swing is dated by its end, since that may be when it grows large enough to count.
            further = level > self._high if self._rising else level < self._low
            if further and self._rising is not None:
                self._swings[-1] = now
                self._low = self._high = level
            self._low, self._high = min(self._low, level), max(self._high, level)
        self.colour = colour
        return colour
