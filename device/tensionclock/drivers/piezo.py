"""A tune for each cue, on a passive buzzer."""

from collections import deque
from time import monotonic

from tensionclock.drivers.buses import Buses
from tensionclock.signals import Cue

REST = 0
LONGEST_QUEUE_MS = 1200

TUNES: dict[Cue, tuple[tuple[int, int], ...]] = {
    Cue.DROP: ((3100, 25), (REST, 55), (2600, 18), (REST, 35), (2900, 12)),
    Cue.RATTLE: tuple(
        note
        for hertz in (2400, 3100, 2700, 3400, 2200, 2900, 2500)
        for note in ((hertz, 14), (REST, 42))
    ),
    Cue.CLEAR: ((3136, 60), (2637, 60), (2093, 60), (1568, 110)),
    Cue.BELL: ((2093, 110), (REST, 20), (3136, 260)),
    Cue.HIT: ((1175, 140), (REST, 25), (831, 380)),
    Cue.REVEAL: ((1319, 90), (1568, 90), (1976, 90), (2489, 260)),
    Cue.REFUSAL: ((440, 80), (REST, 45), (370, 130)),
    Cue.KINDLE: ((3520, 12), (REST, 40), (1568, 40), (2093, 40), (2794, 40), (3520, 120)),
    Cue.GUTTER: ((1760, 25), (REST, 85), (1760, 25), (REST, 85), (1568, 70)),
    Cue.ENDED: ((2349, 130), (REST, 30), (1760, 130), (REST, 30), (1175, 220)),
    Cue.SPLASH: ((1760, 30), (2349, 30), (REST, 25), (2093, 30), (2794, 30), (3322, 45)),
    Cue.STONE: ((3322, 20), (REST, 70), (1397, 45), (1865, 70)),
    Cue.FAILURE: ((1568, 110), (1245, 110), (932, 280)),
    Cue.ENDING_SANK: ((2349, 150), (1976, 150), (1568, 150), (1175, 150), (784, 450)),
    Cue.ENDING_OVERFLOWED: ((1175, 150), (1568, 150), (1865, 150), (2349, 150), (3136, 450)),
    Cue.ENDING_BOTH: ((2217, 150), (1568, 150), (2217, 150), (1109, 150), (554, 500)),
    Cue.GAIN: ((1760, 90), (REST, 20), (2637, 150)),
    Cue.PAY: ((2637, 90), (REST, 20), (1760, 150)),
    Cue.MARK: ((1760, 35), (REST, 65), (1760, 70)),
    Cue.COMPLETE: ((1568, 100), (2093, 100), (2637, 100), (3136, 100), (4186, 300)),
    Cue.FORTUNE: ((1175, 45), (1760, 45), (1480, 45), (1976, 45), (1760, 90)),
    Cue.SPEND: ((1568, 35), (REST, 25), (1976, 35), (REST, 25), (2637, 60)),
    Cue.OFFER: ((2093, 120), (REST, 20), (2794, 180)),
}
"""Hertz and milliseconds. Most notes are high, where a piezo is loudest."""


class Piezo:
    """Plays cues on a buzzer, in turn. When too many are waiting, the newest replaces them."""

    def __init__(self, pin: int, buses: Buses) -> None:
        from gpiozero import PWMOutputDevice

        self._buzzer = PWMOutputDevice(pin, frequency=None, pin_factory=buses.pin_factory())
        self._notes: deque[tuple[int, int, float]] = deque()
        self._note_ends: float | None = None

    def warm(self) -> None:
        """A pin is always ready."""

    def play(self, cue: Cue, volume: int) -> None:
        if sum(ms for _, ms, _ in self._notes) > LONGEST_QUEUE_MS:
            self._notes.clear()
        # A square wave is the loudest. lgpio counts the duty in whole percent.
        duty = max(0.5 * (volume / 100) ** 2, 0.01)
        self._notes.extend((hertz, ms, duty) for hertz, ms in (*TUNES[cue], (REST, 30)))
        self.tend()

    def tend(self) -> float | None:
        if self._note_ends is not None and monotonic() < self._note_ends:
            return self._note_ends
        self._note_ends = None
        if self._notes:
            hertz, ms, duty = self._notes.popleft()
            if hertz != REST:
                self._buzzer.frequency = hertz
            self._buzzer.value = 0 if hertz == REST else duty
            self._note_ends = monotonic() + ms / 1000
        elif self._buzzer.frequency:
            # lgpio's thread wakes for every cycle, even a silent one.
            self._buzzer.frequency = None
            self._buzzer.off()
        return self._note_ends

    def close(self) -> None:
        self._buzzer.close()
