"""Learning how many counts make a gram, from a measured amount of water."""

from collections import deque
from math import sqrt
from typing import Literal

from msgspec import Struct

from tensionclock.sensing.cell import NOISY_COUNTS, rms_noise

CalibrationStep = Literal["empty", "weighing_empty", "loaded", "weighing_loaded", "done", "failed"]
TIMEOUT_S = 20
_STEADY_S = 2.0
_MIN_READINGS, _MAX_READINGS = 8, 400
_MIN_SIGNAL_TO_NOISE = 50
_MIN_COUNTS_PER_GRAM = 5


class Calibration(Struct, frozen=True):
    """How to convert the load cell's counts to grams."""

    counts_per_gram: float
    """Negative for a reversed cell."""
    zero: float | None = None
    """The counts under the empty Vessel. Taring never changes it."""


class Calibrator:
    """The steps of one calibration: weigh the empty Vessel, then a known amount of water."""

    def __init__(self, grams: float) -> None:
        self.grams = grams
        self.result: Calibration | None = None
        self._window: deque[tuple[float, float]] = deque(maxlen=_MAX_READINGS)
        self._began: float | None = None
        self._zero = self._zero_spread = 0.0
        self._start()

    @property
    def weighing(self) -> bool:
        return self.step in ("weighing_empty", "weighing_loaded")

    def next(self) -> None:
        if self.step == "failed":
            self._start()
        elif self.step in ("empty", "loaded"):
            self._window.clear()
            self._began = None
            step: CalibrationStep = "weighing_empty" if self.step == "empty" else "weighing_loaded"
            self._set_step(step, "Weighing. Hands off the table.")

    def fail(self, message: str) -> None:
        self._set_step("failed", message)

    def skip(self) -> None:
        self._set_step("done", "This scale reports grams, and needs no calibration.")

    def feed(self, seconds: float, counts: float) -> None:
        if not self.weighing:
            return
        if self._began is None:
            self._began = seconds
        window = self._window
        window.append((seconds, counts))
        while len(window) > _MIN_READINGS and seconds - window[1][0] >= _STEADY_S:
            window.popleft()
        full = len(window) >= _MIN_READINGS and seconds - window[0][0] >= _STEADY_S
        if full and (steady := _steady_level([value for _, value in window])):
            self._record(*steady)
        elif seconds - self._began > TIMEOUT_S:
            self.fail("The weight never settled. Steady the table, and try again.")

    def _start(self) -> None:
        self._set_step("empty", "Stand the empty Vessel on the scale.")

    def _set_step(self, step: CalibrationStep, text: str) -> None:
        self.step: CalibrationStep = step
        self.text = text

    def _record(self, counts: float, spread: float) -> None:
        if self.step == "weighing_empty":
            self._zero, self._zero_spread = counts, spread
            self._set_step("loaded", f"Pour in exactly {self.grams:g} ml of water.")
            return
        span = counts - self._zero
        least = _MIN_SIGNAL_TO_NOISE * max(spread, self._zero_spread)
        if abs(span) < max(least, _MIN_COUNTS_PER_GRAM * self.grams):
            self.fail("The weight hardly changed. Free the Vessel, or use more water.")
            return
        self.result = Calibration(span / self.grams, self._zero)
        note = "The cell is reversed; the box allows for it." if span < 0 else "The scale is ready."
        self._set_step("done", f"Calibrated. {note}")


def _steady_level(values: list[float]) -> tuple[float, float] | None:
    """The mean and spread, unless the weight is swinging, creeping or stuck."""
    half, mean = len(values) // 2, sum(values) / len(values)
    spread = sqrt(sum((value - mean) ** 2 for value in values) / len(values))
    creep = abs(sum(values[:half]) - sum(values[-half:])) / half
    jitter = max(rms_noise(values), 1.0)
    steady = 0 < spread <= min(2 * jitter, NOISY_COUNTS) and creep <= jitter
    return (mean, spread) if steady else None
