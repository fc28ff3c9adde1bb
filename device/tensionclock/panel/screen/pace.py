"""When a scene turns its page or scrolls. Every scene comes to rest at step 0."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from unicodedata import east_asian_width

PASSES = 3
LETTERS_A_SECOND = 18
GLANCE = 1.2
SCROLL_PIXELS = 2
SCROLL_SECONDS = 1 / 16


def seconds_to_read(*lines: str) -> float:
    # A Japanese or Korean character is a syllable or a word.
    letters = sum(3 if east_asian_width(it) == "W" else 1 for line in lines for it in line)
    return GLANCE + letters / LETTERS_A_SECOND


class Pace:
    """How long each page or scroll step of a scene stays."""

    def __init__(self, seconds: Sequence[float]) -> None:
        """How long each step stays."""
        self.once = sum(seconds)
        self._steps = len(seconds)
        self._ends = list(accumulate([*seconds] * PASSES)) if self._steps > 1 else []

    def at(self, elapsed: float) -> tuple[int, float | None]:
        index = bisect_right(self._ends, elapsed)
        if index == len(self._ends):
            return 0, None
        return index % self._steps, self._ends[index]


def scrolling(surplus: int, *lines: str) -> Pace:
    """For a line that is so many pixels too wide. It waits at both ends."""
    if surplus <= 0:
        return Pace([seconds_to_read(*lines)])
    return Pace([GLANCE, *[SCROLL_SECONDS] * ((surplus - 1) // SCROLL_PIXELS), GLANCE])
