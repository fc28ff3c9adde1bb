"""Parses the serial lines of the pod, and of hobby scales, into readings."""

import re
from binascii import crc32
from typing import Literal, NamedTuple

CellStatus = Literal["ok", "saturated", "silent"]

LONGEST_LINE = 200
TICKS = 1 << 30
SEQUENCES = 1 << 16
RAILS = (-0x800000, 0x7FFFFF)
PERIOD_S = 0.1
_LEEWAY_S = 2.0
# A port may open in mid-line, and the tail of "11.23,lbs" would pass for a weight.
_PARTIAL_MARK = b"?"

_POD = re.compile(rb"\$(TC1,(\d{1,5}),(\d{1,10}),(-?\d{1,7})?,([01]),([01]))\*([0-9A-F]{8})")
_GRAMS = {"g": 1.0, "gram": 1.0, "kg": 1000.0, "oz": 28.349523125, "lb": 453.59237}
_NUMBER = r"(?P<number>[-+]?\d{1,10}(?:\.\d{1,10})?)"
_UNIT = rf"(?P<unit>{'|'.join(_GRAMS)})s?"
_COUNTS = re.compile(r"hx711 reading:\s*([-+]?\d{1,8})")
_WEIGHTS = [
    re.compile(rf"(?:\d+,)?{_NUMBER},{_UNIT}(?:,[-\d.,]*)?"),  # OpenScale
    re.compile(rf"reading:\s*{_NUMBER}\s*{_UNIT}(?:\s+calibration_factor:.*)?"),
    re.compile(rf"load_cell output val:\s*{_NUMBER}\s*(?:{_UNIT})?"),
]


class SensorReading(NamedTuple):
    """One sample from the weight sensor and its two switches."""

    seconds: float
    """The pod's own clock, unwrapped and never going back; the host's for a hobby scale."""
    value: float
    raw: bool
    """True for HX711 counts, False for grams."""
    float_up: bool = False
    tray_wet: bool = False
    cell: CellStatus = "ok"
    """Unless this is "ok", the value is no weight."""


def pod_line(
    sequence: int, milliseconds: int, counts: int | None, float_up: bool, tray_wet: bool
) -> bytes:
    """A line as the firmware writes it."""
    weight = "" if counts is None else min(max(counts, RAILS[0]), RAILS[1])
    body = f"TC1,{sequence % SEQUENCES},{milliseconds % TICKS},{weight},{float_up:d},{tray_wet:d}"
    return f"${body}*{crc32(body.encode()):08X}\r\n".encode()


class LineParser:
    """Turns serial bytes into readings, in constant memory. Keep one across reconnections."""

    def __init__(self) -> None:
        self._partial = _PARTIAL_MARK
        self._seconds: float | None = None
        self._last_heard = 0.0
        self._last: tuple[int, int] | None = None
        self.is_pod = False

    def interrupt(self) -> None:
        """The port was closed: what comes next continues no line, and may be another device."""
        self._partial, self.is_pod = _PARTIAL_MARK, False

    def feed(self, data: bytes, now: float) -> list[SensorReading]:
        """The readings that `data` completes. `now` is the host's clock, in seconds."""
        *whole, partial = re.split(rb"[\r\n]", self._partial + data)
        self._partial = partial[-LONGEST_LINE - 1 :]
        return [reading for line in whole if (reading := self._parse(line, now))]

    def _parse(self, line: bytes, now: float) -> SensorReading | None:
        # Half a line, or noise, may run straight into a good one.
        found = _POD.match(line, max(line.rfind(b"$"), 0))
        if found and crc32(found[1]) == int(found[7], 16):
            return self._from_pod(found, now)
        if self.is_pod or len(line) > LONGEST_LINE:
            return None
        return self._from_hobby_scale(line.decode("latin-1").strip().lower(), now)

    def _from_pod(self, found: re.Match[bytes], now: float) -> SensorReading | None:
        last, stamp = self._last, (int(found[2]), int(found[3]))
        if stamp == last:
            return None
        self._last, self.is_pod = stamp, True
        step = max(now - self._last_heard, PERIOD_S)
        if last is not None:
            lines, ticked = (stamp[0] - last[0]) % SEQUENCES, (stamp[1] - last[1]) % TICKS / 1000
            # After a reset the ticks seem to leap by days, and only the host knows the gap.
            if 0 < ticked <= max(step, min(lines * PERIOD_S, 60)) + _LEEWAY_S:
                step = ticked
        seconds = self._advance(step, now)
        counts = int(found[4] or 0)
        cell = _cell_status(counts) if found[4] else "silent"
        return SensorReading(seconds, counts, True, found[5] == b"1", found[6] == b"1", cell)

    def _from_hobby_scale(self, text: str, now: float) -> SensorReading | None:
        step = max(now - self._last_heard, 0.001)
        text = re.sub(r"^\?(?=[a-z])", "", text)  # A line that starts with its label is whole.
        if found := _COUNTS.fullmatch(text):
            counts = int(found[1])
            return SensorReading(self._advance(step, now), counts, True, cell=_cell_status(counts))
        for pattern in _WEIGHTS:
            if found := pattern.fullmatch(text):
                grams = float(found["number"]) * _GRAMS[found["unit"] or "g"]
                return SensorReading(self._advance(step, now), grams, False)
        return None

    def _advance(self, step: float, now: float) -> float:
        self._seconds = 0.0 if self._seconds is None else self._seconds + step
        self._last_heard = now
        return self._seconds


def _cell_status(counts: int) -> CellStatus:
    return "ok" if RAILS[0] < counts < RAILS[1] else "saturated"
