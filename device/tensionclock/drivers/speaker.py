"""One audio stream, which mixes the cues and stops when there is nothing to play."""

from array import array
from collections import deque
from itertools import zip_longest
from time import monotonic

from tensionclock.config import Config
from tensionclock.drivers.buses import SAMPLE_RATE, Buses, Stream
from tensionclock.drivers.cues import wav
from tensionclock.drivers.sound_card import open_card
from tensionclock.signals import DICE_CUES, Cue

REST_AFTER_S = 3.0
MAX_VOICES = 6
LOUDEST = 32767


def _decode(file: bytes) -> "array[int]":
    import miniaudio

    samples: array[int] = miniaudio.decode(file, nchannels=1, sample_rate=SAMPLE_RATE).samples
    return samples


class Mixer:
    """Mixes cues into one stream. They are added on one thread, and read on the audio device's."""

    def __init__(self) -> None:
        self._arriving: deque[tuple[memoryview, float]] = deque(maxlen=MAX_VOICES)

    def add(self, samples: "array[int]", gain: float) -> None:
        self._arriving.append((memoryview(samples), gain))

    def stream(self) -> Stream:
        voices: list[tuple[memoryview, float]] = []
        frames = yield b""
        while True:
            while self._arriving:
                voices.append(self._arriving.popleft())
            voices = voices[-MAX_VOICES:]
            parts = [[sample * gain for sample in rest[:frames]] for rest, gain in voices]
            voices = [(rest[frames:], gain) for rest, gain in voices if len(rest) > frames]
            levels = (int(sum(column)) for column in zip_longest(*parts, fillvalue=0.0))
            clipped = [max(-LOUDEST, min(LOUDEST, level)) for level in levels]
            frames = yield array("h", clipped).tobytes()


class Speaker:
    """Plays cues through a sound card, and stops its stream after a few silent seconds."""

    def __init__(self, config: Config, buses: Buses) -> None:
        self._device = open_card(config.sound, buses)
        self._config = config
        self._mixer = Mixer()
        self._rest_at: float | None = None
        self._decoded: dict[Cue, array[int]] = {}
        try:
            for cue in {*DICE_CUES, *config.sound.files}:
                self._samples(cue)
        except Exception:
            self._device.close()
            raise

    def _samples(self, cue: Cue) -> "array[int]":
        if cue not in self._decoded:
            self._decoded[cue] = _decode(wav(cue, self._config))
        return self._decoded[cue]

    def warm(self) -> None:
        if not self._device.running:
            self._mixer = Mixer()
            stream = self._mixer.stream()
            next(stream)
            self._device.start(stream)
        self._stay_awake(0)

    def play(self, cue: Cue, volume: int) -> None:
        samples = self._samples(cue)
        # Squared, so that each step of the volume sounds about as large as the last.
        self._mixer.add(samples, (volume / 100) ** 2)
        self._stay_awake(len(samples) / SAMPLE_RATE)

    def _stay_awake(self, seconds: float) -> None:
        self._rest_at = max(self._rest_at or 0, monotonic() + seconds + REST_AFTER_S)

    def tend(self) -> float | None:
        if self._rest_at is not None and monotonic() >= self._rest_at:
            self._rest_at = None
            self._device.stop()
        return self._rest_at

    def close(self) -> None:
        self._device.close()
