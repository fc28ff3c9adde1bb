"""Turns a stream of weights into stones, pours, removals, overflows and bumps.

Every change is measured from one plateau to the next, so drift never adds up. A result comes
as soon as the new plateau is `SETTLE_S` old, which is too soon to know that a pour is over.
So **an event may be superseded**: a later event with the same `start_s` replaces it. A pour
that goes on comes again with its new total, and a weight that is taken straight back (a hand
that leant) comes again as a bump. `final_events` keeps only the latest of each.
"""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tensionclock.sensing.events import Addition, WeightEvent
from tensionclock.sensing.levels import NoiseEstimator, Point, is_plateau, latest, lead_in, level
from tensionclock.sensing.shapes import (
    MIN_CHANGE_G,
    classify,
    highest_held,
    min_change,
    rose_at_once,
)

WARM_UP_S = 1.0  # A converter's first readings may be wrong, so they begin no event by themselves.
TICK_S = 0.075  # Faster readings are averaged, which bounds the memory and the work.
SETTLE_S = 2.0
HOLD_S = 2.7  # No result sooner after the start: most hands have let go by then.
PAUSE_S = 5.0  # A pour that resumes within this time is the same pour.
TAKEN_BACK_S = 4.0
TRICKLE_G_PER_S = 0.1
LONG_GAP_S = 30.0
MAX_DRIFT_G = 5.0  # Across a long gap.
MAX_POINTS = 512


class _Change(NamedTuple):
    event: WeightEvent
    before: float
    after: float


def final_events(events: Iterable[WeightEvent]) -> list[WeightEvent]:
    """The events that were not superseded, in order."""
    return list({event.start_s: event for event in events}.values())


def missed_start(readings: Sequence[tuple[float, float]], events: Sequence[WeightEvent]) -> bool:
    """Whether the weight changed during the warm-up, and no event saw that change begin."""
    began = readings[0][0]
    early = [grams for seconds, grams in readings if seconds - began < WARM_UP_S]
    seen = any(began < event.start_s < began + WARM_UP_S for event in events)
    return abs(early[-1] - early[0]) > 2 * MIN_CHANGE_G and not seen


class Detector:
    """Finds weight events in a stream of readings.

    `moving` turns true as soon as a change begins. Set `expecting` from the declared Test, to
    break ties between a stone and a pour.
    """

    def __init__(self) -> None:
        self.expecting: Addition | None = None
        self.reset()

    def reset(self) -> None:
        """Forget all readings, as after a new calibration. The declaration stands."""
        self.moving = False
        self._noise = NoiseEstimator()
        self._recent: deque[Point] = deque(maxlen=50)
        self._early: list[Point] = []
        """The readings of the warm-up that `_recent` has dropped."""
        self._curve: list[Point] = []
        self._last: _Change | None = None
        self._before = 0.0
        self._first_s: float | None = None
        self._tick_s = -math.inf
        self._sum, self._count = 0.0, 0
        self._stride, self._skipped = 1, 0

    def feed(self, seconds: float, grams: float) -> list[WeightEvent]:
        if not (math.isfinite(seconds) and math.isfinite(grams)):
            return []
        if seconds < self._tick_s - 1:  # The sensor's clock started again.
            self.reset()
        if self._first_s is None:
            self._first_s = seconds
        self._sum += grams
        self._count += 1
        if seconds - self._tick_s < TICK_S:
            return []
        point = Point(seconds, self._sum / self._count)
        self._tick_s, self._sum, self._count = seconds, 0.0, 0
        self._noise.add(point.grams, self.moving)
        if seconds - self._first_s < WARM_UP_S:
            self._recent.append(point)
            if len(self._recent) > 3:
                self._early.append(self._recent.popleft())
            return []
        if self.moving:
            return self._detect_end(point)
        self._detect_start(point)
        return []

    def finish(self) -> list[WeightEvent]:
        """The readings have ended: judge what was under way by the last of them."""
        if not self.moving:
            return []
        last = [point for point in self._recent if point.seconds > self._tick_s - 0.3]
        return self._classify(last)

    def _detect_start(self, point: Point) -> None:
        if point.seconds - self._recent[-1].seconds > LONG_GAP_S:
            self._absorb_drift(point.grams - self._recent[-1].grams)
        self._recent.append(point)
        points = list(self._recent)
        # The newest readings stay out of the baseline, or a slow pour would drag it along.
        old = points[: max(len(points) // 2, len(points) - 5)]
        baseline = fmean(p.grams for p in old)
        noise = self._noise.grams
        sudden = point.grams - baseline
        steady = fmean(p.grams for p in points[-3:]) - baseline
        if abs(sudden) < max(1.0, 5 * noise) and abs(steady) < max(0.6, 2.8 * noise):
            return
        side = math.copysign(1, sudden)
        just_warm = self._early and point.seconds - self._early[-1].seconds < WARM_UP_S
        if just_warm and (lead := lead_in(self._early, points, noise)):
            # A pour that began during the warm-up is in the baseline already.
            points = [*lead, *points]
            baseline = fmean(p.grams for p in points if abs(p.grams - lead[0].grams) < 3 * noise)
        start = len(points) - 2
        while start > 0 and side * (points[start].grams - baseline) > noise / 2:
            start -= 1
        rest = points[: start + 1]
        self._before = level(latest(rest, SETTLE_S) or rest)
        # A change that shows after a gap is dated by when it was seen.
        start_s = max(points[start].seconds, points[start + 1].seconds - 1)
        self._curve = [Point(start_s, self._before), *points[start + 1 :]]
        self._stride, self._skipped = 1, 0
        self._recent.clear()
        self._recent.append(point)
        self.moving = True

    def _absorb_drift(self, jump: float) -> None:
        if abs(jump) < MAX_DRIFT_G:
            moved = (Point(seconds, grams + jump) for seconds, grams in self._recent)
            self._recent = deque(moved, self._recent.maxlen)

    def _detect_end(self, point: Point) -> list[WeightEvent]:
        self._recent.append(point)
        self._skipped += 1
        if self._skipped >= self._stride:
            self._skipped = 0
            self._curve.append(point)
        if len(self._curve) > MAX_POINTS:
            self._curve = self._curve[::2]
            self._stride *= 2
        if point.seconds - self._curve[0].seconds < HOLD_S:
            return []
        window = latest(self._recent, SETTLE_S)
        if window and is_plateau(window, self._noise.grams):
            return self._classify(window)
        return []

    def _classify(self, plateau: list[Point]) -> list[WeightEvent]:
        curve, before, after = [*self._curve, plateau[-1]], self._before, level(plateau)
        self.moving = False
        self._curve = []
        self._recent = deque(plateau, self._recent.maxlen)
        noise = self._noise.grams
        last, start_s = self._last.event if self._last else None, curve[0].seconds
        just_poured = last is not None and last.kind == "pour" and start_s - last.end_s <= PAUSE_S
        kind = classify(curve, before, after, noise, self.expecting, just_poured)
        held = highest_held(curve) - before
        sudden = rose_at_once(curve, before, held)
        event = WeightEvent(kind, start_s, plateau[0].seconds, after - before, held, sudden)
        noticeable = max(abs(point.grams - before) for point in curve) > 2 * min_change(noise)
        change = _Change(event, before, after)
        if revised := self._revise(change, noticeable):
            self._last = None if revised.event.kind == "bump" else revised
            return [revised.event]
        if kind != "bump":
            self._last = change
        return [event] if kind != "bump" or noticeable else []

    def _revise(self, new: _Change, noticeable: bool) -> _Change | None:
        """The last change, revised, if the new one only continues it or undoes it."""
        old = self._last
        if old is None:
            return None
        pause = new.event.start_s - old.event.end_s
        total = new.after - old.before
        crept = new.before - old.after
        trickled = pause < LONG_GAP_S and crept > TRICKLE_G_PER_S * pause
        drip = new.event.kind == "bump" and not noticeable and new.event.grams > 0.5
        more = new.event.kind == "pour" or drip
        poured_on = old.event.kind == "pour" and more and (pause <= PAUSE_S or trickled)
        spilled_on = old.event.is_overflow and new.event.is_overflow and pause <= PAUSE_S
        undone = abs(total) < min_change(self._noise.grams) and not new.event.is_overflow
        if not (poured_on or spilled_on or (undone and pause <= TAKEN_BACK_S)):
            return None
        event = WeightEvent("bump", old.event.start_s, new.event.end_s, total)
        if poured_on or spilled_on:
            held = max(old.event.held_g, new.before - old.before + new.event.held_g)
            event = event._replace(kind=old.event.kind, held_g=held, sudden=old.event.sudden)
        return _Change(event, old.before, new.after)
