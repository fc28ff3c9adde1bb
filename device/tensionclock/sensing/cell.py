"""The load cell's health, judged from its latest readings."""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from tensionclock.sensing.lines import Reading

Ailment = Literal["saturated", "silent", "constant", "noisy", "reversed"]
REMEDIES: dict[Ailment, str] = {
    "saturated": "The cell is saturated. Lighten it, or check its four wires.",
    "silent": "The cell is disconnected. Check the wires to the HX711.",
    "constant": "The cell seems disconnected: it never varies. Check its four wires.",
    "noisy": "The cell is very noisy. Steady the table, and check for a loose wire.",
    "reversed": "The Vessel is off, or the cell is reversed. Put it back, or calibrate.",
}
NOISY_G = 2.0
NOISY_COUNTS = 430
"""Ten times a sound HX711's noise, for a cell that is not calibrated yet."""
_LASTING_S = 1.0
_CONSTANT_READINGS = 30
_FEWEST, _MOST = 20, 100
_BELOW_EMPTY_G = -200


def noise(values: Sequence[float]) -> float:
    """The rms noise. The median of second differences ignores steps, pours and drift."""
    triples = zip(values, values[1:], values[2:], strict=False)
    bends = sorted(abs(a - 2 * b + c) for a, b, c in triples)
    return bends[len(bends) // 2] / (0.6745 * 6**0.5)


class CellMonitor:
    def __init__(self) -> None:
        self.noise: float | None = None
        """In the readings' own unit."""
        self.ailment: Ailment | None = None
        self._values: deque[float] = deque(maxlen=_MOST)
        self._repeats = 0
        self._noisy = False
        self._sign: Ailment | None = None
        self._since = 0.0

    @property
    def dead(self) -> bool:
        return self.ailment in ("saturated", "silent", "constant")

    def feed(self, reading: Reading, per_gram: float | None, load_g: float | None) -> None:
        """An ailment must last, since a hard knock can saturate a sound cell."""
        sign = self._examine(reading, per_gram, load_g) if reading.cell == "ok" else reading.cell
        if sign != self._sign:
            self._sign, self._since = sign, reading.seconds
        if sign is None or reading.seconds - self._since >= _LASTING_S:
            self.ailment = sign

    def _examine(
        self, reading: Reading, per_gram: float | None, load_g: float | None
    ) -> Ailment | None:
        values = self._values
        self._repeats = self._repeats + 1 if values and values[-1] == reading.value else 0
        values.append(reading.value)
        # A scale that reports grams rounds them, and may well stand still.
        if reading.raw and self._repeats >= _CONSTANT_READINGS:
            return "constant"
        if len(values) >= _FEWEST:
            self.noise = noise(list(values))
        if self.noise is not None and len(values) == _MOST:
            limit = NOISY_G * abs(per_gram) if per_gram else NOISY_COUNTS
            self._noisy = self.noise > limit * (0.7 if self._noisy else 1)
        if self._noisy:
            return "noisy"
        return "reversed" if load_g is not None and load_g < _BELOW_EMPTY_G else None
