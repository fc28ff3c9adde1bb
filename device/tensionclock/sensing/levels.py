"""How noisy the weight sensor is, and whether its readings have come to rest."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

QUIETEST_G = 0.1  # A finer sensor than this still picks up draughts and drips.
COARSEST_STEP_G = 1.01  # Kitchen scales round to a gram.


class Point(NamedTuple):
    """A weight at a moment."""

    seconds: float
    grams: float


class NoiseEstimator:
    """The rms noise of one reading, from second differences, which a steady pour leaves alone."""

    def __init__(self) -> None:
        self.grams = QUIETEST_G
        self._last: deque[float] = deque(maxlen=3)
        self._differences: deque[float] = deque(maxlen=100)
        self._step = math.inf
        self._count = 0

    def add(self, grams: float, moving: bool) -> None:
        self._last.append(grams)
        self._count += 1
        if len(self._last) < 3:
            return
        first, second, third = self._last
        if third != second:
            self._step = min(self._step, abs(third - second))
        # Learn slowly in motion: a swirl is not noise, but a rattle that never stops is.
        if moving and self._count % 5:
            return
        self._differences.append(abs(first - 2 * second + third))
        rounding = 0.4 * self._step if self._step <= COARSEST_STEP_G else 0.0
        # The median second difference of white noise is 0.6745 × √6 of its rms.
        self.grams = max(QUIETEST_G, rounding, median_low(self._differences) / 1.652)


def level(points: Sequence[Point]) -> float:
    """The mean under a Hann window, which cancels slosh far better than a plain mean."""
    weights = [math.sin(math.pi * (i + 0.5) / len(points)) ** 2 for i in range(len(points))]
    return sum(w * p.grams for w, p in zip(weights, points, strict=True)) / sum(weights)


def latest(points: Sequence[Point], span_s: float) -> list[Point]:
    """The last `span_s` of readings, if there are so many. A gap counts for little."""
    found = [points[-1]]
    for point in reversed(list(points)[:-1]):
        span_s -= min(found[-1].seconds - point.seconds, 0.7)
        found.append(point)
        if span_s <= 1e-6:
            return found[::-1]
    return []


def lead_in(early: Sequence[Point], later: Sequence[Point], noise: float) -> list[Point]:
    """The last of the `early` readings that run smoothly into the steady change of `later`."""
    step = median_low(b.grams - a.grams for a, b in pairwise(later))
    slack = max(0.5, 5 * noise)
    if abs(step) < noise / 2:
        return []
    found = [later[0]]
    for point in reversed(early):
        gain = math.copysign(1, step) * (found[-1].grams - point.grams)
        if not -slack <= gain <= 3 * abs(step) + slack:
            break
        found.append(point)
    return found[:0:-1]


def is_plateau(points: Sequence[Point], noise: float) -> bool:
    """Water may still rock a little, so long as the level that it rocks about stays put."""
    middle = level(points)
    if any(abs(point.grams - middle) > max(1.5, 5 * noise) for point in points):
        return False
    half = len(points) // 2
    parts = [level(points[start : start + half]) for start in (0, half // 2, len(points) - half)]
    return max(parts) - min(parts) <= max(0.25, 5 * noise / math.sqrt(half))
