"""From six colours as the eye sees them to the power of each LED."""

from collections.abc import Mapping

from tensionclock.config.sections import Ring
from tensionclock.rules.dice import FULL
from tensionclock.signals import Colour, Segments

BLACK: Colour = (0, 0, 0)
MA_PER_STEP = 20 / 255
"""Each of a pixel's three LEDs draws about 20 mA at full power."""

# The faintest glow is one step, so a lit colour needs five to be over four times as bright.
LIT, LEAST_LIT = 128, 5
TEST_GAIN = 0.25


def segment_pixels(ring: Ring) -> list[list[int]]:
    """The pixels of each segment. Where six does not divide them, sizes differ by one."""
    layout = ring.layout()
    segments: list[list[int]] = [[] for _ in range(FULL)]
    for index, pixel in enumerate(layout):
        segments[index * FULL // len(layout)].append(pixel)
    return segments


class LedPower:
    """Works out LED powers for one ring, within its current limit."""

    def __init__(self, ring: Ring) -> None:
        self._curve = [255 * (level / 255) ** ring.gamma for level in range(256)]
        self._sizes = [len(pixels) for pixels in segment_pixels(ring)]
        self._budget = ring.current_limit_ma / MA_PER_STEP

    def power(self, segments: Segments, brightness: int) -> Segments:
        """Apply gamma, brightness and the current limit."""
        gain = brightness / 100
        while True:
            powers = tuple(self._power(colour, gain) for colour in segments)
            draw = sum(size * sum(power) for size, power in zip(self._sizes, powers, strict=True))
            if draw <= self._budget or gain < 0.001:
                return powers
            gain *= min(self._budget / draw, 0.99)

    def test_power(self, lights: Mapping[int, Colour]) -> dict[int, Colour]:
        """Single pixels, gentle enough to stare at, and within the current limit."""
        gain = min(TEST_GAIN, self._budget / max(sum(map(sum, lights.values())), 1))
        return {pixel: self._power(colour, gain) for pixel, colour in lights.items()}

    def _power(self, colour: Colour, gain: float) -> Colour:
        peak = max(colour)
        if peak <= 0:
            return BLACK
        curve = self._curve
        gain = max(gain, (LEAST_LIT if peak >= LIT else 1) / curve[peak])
        # Rounding down keeps a glow faint; the tiny addition keeps 0.999… from becoming black.
        red, green, blue = (int(curve[level] * gain + 1e-6) for level in colour)
        return red, green, blue
