"""The load cell's health, judged from its latest readings."""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from tensionclock.sensing.lines import SensorReading

CellFault = Literal["saturated", "silent", "constant", "noisy", "reversed"]
REMEDIES: dict[CellFault, str] = {
    "saturated": "The cell is saturated. Lighten it, or check its four wires.",
    "silent": "The cell is disconnected. Check the wires to the HX711.",
    "constant": "The cell seems disconnected: it never varies. Check its four wires.",
    "noisy": "The cell is very noisy. Steady the table, and check for a loose wire.",
    "reversed": "The Vessel is off, or the cell is reversed. Put it back, or calibrate.",
}
NOISY_G = 2.0
NOISY_COUNTS = 430
"""Ten times a healthy HX711's noise, for a cell that is not calibrated yet."""
_FAULT_AFTER_S = 1.0
_CONSTANT_READINGS = 30
_MIN_READINGS, _MAX_READINGS = 20, 100
_BELOW_EMPTY_G = -200


def rms_noise(values: Sequence[float]) -> float:
    """Uses the median of second differences, which ignores steps, pours and drift."""
    triples = zip(values, values[1:], values[2:], strict=False)
    differences = sorted(abs(a - 2 * b + c) for a, b, c in triples)
    return differences[len(differences) // 2] / (0.6745 * 6**0.5)


class CellMonitor:
    """Tracks the load cell's noise, and names its fault if it has one."""

    def __init__(self) -> None:
        self.noise: float | None = None
        """In the readings' own unit."""
        self.fault: CellFault | None = None
        self._values: deque[float] = deque(maxlen=_MAX_READINGS)
        self._repeats = 0
        self._noisy = False
        self._symptom: CellFault | None = None
        self._since = 0.0

    @property
    def dead(self) -> bool:
        return self.fault in ("saturated", "silent", "constant")

    def feed(self, reading: SensorReading, per_gram: float | None, load_g: float | None) -> None:
        """A symptom must last to count, since a hard knock can saturate a healthy cell."""
        symptom = (
            self._diagnose(reading, per_gram, load_g) if reading.cell == "ok" else reading.cell
        )
        if symptom != self._symptom:
            self._symptom, self._since = symptom, reading.seconds
        if symptom is None or reading.seconds - self._since >= _FAULT_AFTER_S:
            self.fault = symptom

    def _diagnose(
        self, reading: SensorReading, per_gram: float | None, load_g: float | None
    ) -> CellFault | None:
        values = self._values
        self._repeats = self._repeats + 1 if values and values[-1] == reading.value else 0
        values.append(reading.value)
        # A hobby scale that reports grams rounds them, and may well stand still.
        if reading.raw and self._repeats >= _CONSTANT_READINGS:
            return "constant"
        if len(values) >= _MIN_READINGS:
            self.noise = rms_noise(list(values))
        if self.noise is not None and len(values) == _MAX_READINGS:
            limit = NOISY_G * abs(per_gram) if per_gram else NOISY_COUNTS
            self._noisy = self.noise > limit * (0.7 if self._noisy else 1)
        if self._noisy:
            return "noisy"
        return "reversed" if load_g is not None and load_g < _BELOW_EMPTY_G else None
