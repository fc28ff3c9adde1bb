"""Readings to grams, and grams to events. The last minute of both is kept for the plot."""

from collections import deque

from tensionclock.rules.overflow.state import Move
from tensionclock.sensing.calibration import Calibration
from tensionclock.sensing.cell import CellMonitor
from tensionclock.sensing.detector import Detector
from tensionclock.sensing.events import Addition, WeightEvent
from tensionclock.sensing.lines import SensorReading

_GAP_S = 3.0
"""A change of weight across a gap this long in the readings is not reported."""
_PLOT_POINTS = 600
_PLOT_STEP_S = 0.08
_PLOT_MARKS = 30
_EXPECTED: dict[Move | None, Addition] = {"stamina": "pour", "resolve": "stone", "resist": "stone"}


class WeightStream:
    """The sensor's readings as grams and as events, with the load cell's health."""

    def __init__(self) -> None:
        self.cell = CellMonitor()
        self.seconds = 0.0
        self.raw = True
        self.grams: float | None = None
        """Since the tare. None if the latest reading could not be weighed."""
        self.load_g: float | None = None
        """Since the calibration's zero."""
        self.points: deque[tuple[float, float]] = deque(maxlen=_PLOT_POINTS)
        self.marks: dict[float, WeightEvent] = {}
        self._detector = Detector()
        self._tare: float | None = None
        self._last_fed_s: float | None = None

    @property
    def moving(self) -> bool:
        return self._last_fed_s is not None and self._detector.moving

    def expect(self, move: Move | None) -> None:
        self._detector.expecting = _EXPECTED.get(move)

    def interrupt(self) -> None:
        """The readings have stopped: the next is not to be compared with the last."""
        self.cell = CellMonitor()
        self.grams = self.load_g = None
        self._forget_level()

    def retare(self) -> None:
        self._tare = None
        self.points.clear()
        self.marks.clear()
        self._forget_level()

    def feed(self, reading: SensorReading, calibration: Calibration | None) -> list[WeightEvent]:
        if reading.raw != self.raw:
            self.interrupt()
            self.retare()
        self.seconds, self.raw = reading.seconds, reading.raw
        calibration = calibration if reading.raw else Calibration(1)
        self.grams = self.load_g = None
        if calibration and calibration.zero is not None and reading.cell == "ok":
            self.load_g = (reading.value - calibration.zero) / calibration.counts_per_gram
        self.cell.feed(reading, calibration.counts_per_gram if calibration else None, self.load_g)
        if self.cell.dead or (
            self._last_fed_s is not None and reading.seconds - self._last_fed_s > _GAP_S
        ):
            self._forget_level()
        if calibration is None or reading.cell != "ok" or self.cell.dead:
            return []
        if self._tare is None:
            self._tare = reading.value
        self.grams = (reading.value - self._tare) / calibration.counts_per_gram
        if not self.points or reading.seconds - self.points[-1][0] >= _PLOT_STEP_S:
            self.points.append((round(reading.seconds, 3), round(self.grams, 2)))
        self._last_fed_s = reading.seconds
        events = self._detector.feed(reading.seconds, self.grams)
        self.marks.update((event.start_s, event) for event in events)
        while len(self.marks) > _PLOT_MARKS:
            del self.marks[next(iter(self.marks))]
        return events

    def _forget_level(self) -> None:
        if self._last_fed_s is not None:
            self._detector.reset()
            self._last_fed_s = None
