"""Classifies a change of weight by the shape of the curve between its two plateaus."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from tensionclock.sensing.events import Addition, EventKind
from tensionclock.sensing.levels import Point, latest

MIN_CHANGE_G = 1.4  # Between a drip and the lightest stone, of 2 g.
STONE_S = 0.35  # A dropped stone's weight arrives within this time.
SURE_POUR_S = 1.2  # Anything quicker may be a splash, or a stone set down gently.
DRAIN_S = 0.9  # Water takes at least this long to run off; a hand lifts faster.
HELD_S = 0.35  # Longer than the swing of a knock or of a stone's impact.


def min_change(noise: float) -> float:
    return max(MIN_CHANGE_G, 3 * noise)


def classify(
    curve: Sequence[Point],
    before: float,
    after: float,
    noise: float,
    expecting: Addition | None,
    just_poured: bool,
) -> EventKind:
    smooth = _without_spikes(curve)
    top = max(smooth, key=lambda point: point.grams)
    swing = top.grams - min(point.grams for point in smooth)
    change = after - before
    # A bowl that is handled never sits back exactly as it was.
    if abs(change) < max(min_change(noise), min(0.04 * swing, 5.0)):
        return "bump"
    fall = smooth[smooth.index(top) :]
    if _drains(fall, after, noise):
        return "overflow"
    if change < 0:
        return "removed"
    rise_s = _crossing_s(curve, before, after)
    if rise_s >= SURE_POUR_S:
        return "pour"
    began = next((p.seconds for p in curve if p.grams > before + change / 4), curve[0].seconds)
    impact = [p.grams for p in curve if 0 <= p.seconds - began < STONE_S]
    if max(impact) > after + max(change / 2, 5 * noise) and not just_poured:
        return "stone"
    if expecting:
        return expecting
    if just_poured and (rise_s > 0 or change < 3 * min_change(noise)):
        return "pour"  # The last of the glass.
    rang = any(a - b > max(change / 4, 5 * noise) for a, b in pairwise(impact))
    soon = [p.grams for p in curve if STONE_S < p.seconds - began < 1]
    still_coming = bool(soon) and max(soon) < after - 2 * noise
    return "pour" if still_coming or (rise_s >= STONE_S and not rang) else "stone"


def highest_held(curve: Sequence[Point]) -> float:
    """The highest weight that lasted for `HELD_S`."""
    spans = (latest(curve[max(0, end - 8) : end], HELD_S) for end in range(1, len(curve) + 1))
    return max((min(p.grams for p in span) for span in spans if span), default=curve[-1].grams)


def rose_at_once(curve: Sequence[Point], before: float, held: float) -> bool:
    return held > MIN_CHANGE_G and _crossing_s(curve, before, before + held) < STONE_S


def _without_spikes(curve: Sequence[Point]) -> list[Point]:
    """A running median over half a second."""
    smooth = []
    for i, (seconds, _) in enumerate(curve):
        near = [p.grams for p in curve[max(0, i - 2) : i + 3] if abs(p.seconds - seconds) < 0.3]
        smooth.append(Point(seconds, median(near)))
    return smooth


def _drains(fall: Sequence[Point], after: float, noise: float) -> bool:
    """Whether the weight sinks from its peak slowly and one way only, as running water does."""
    lost = fall[0].grams - after
    lowest, rebound = fall[0].grams, 0.0
    for point in fall:
        lowest = min(lowest, point.grams)
        rebound = max(rebound, point.grams - lowest)
    return (
        lost >= 2 * min_change(noise)
        and rebound <= max(4 * noise, 0.1 * lost)
        and _crossing_s(fall, fall[0].grams, after) >= DRAIN_S
        # The push of a stream ends at once, and is no loss.
        and all(a.grams - b.grams < 0.6 * lost for a, b in pairwise(fall))
    )


def _crossing_s(curve: Sequence[Point], start: float, end: float) -> float:
    """The longest time taken to get from 15% of the way to 85%. A jump takes none."""
    longest = 0.0
    left: float | None = None
    between = 0
    for seconds, grams in curve:
        share = (grams - start) / (end - start)
        if share <= 0.15:
            left, between = seconds, 0
        elif share < 0.85:
            between += 1
        elif left is not None:
            longest = max(longest, (seconds - left) * between / (between + 1))
            left = None
    return longest
