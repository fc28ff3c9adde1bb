"""The simulator's I2C bus and sound card."""

import errno
from array import array
from collections.abc import Callable, Sequence

from tensionclock.drivers.buses import Stream


class SimI2c:
    """An I2C bus with one device on it."""

    def __init__(
        self, address: int, write: Callable[[int, bytes], None], read: Callable[[], int]
    ) -> None:
        self._address, self._write, self._read = address, write, read

    def _check_address(self, address: int) -> None:
        if address != self._address:
            raise OSError(errno.EIO, "nothing answers")

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int]) -> None:
        self._check_address(address)
        self._write(register, bytes(data))

    def read_byte_data(self, address: int, register: int) -> int:
        self._check_address(address)
        return self._read()

    def close(self) -> None:
        """It holds nothing."""


class SimAudio:
    """A sound card with no clock: samples are drawn only when someone listens."""

    def __init__(self, check: Callable[[], None]) -> None:
        self.running = False
        self._check = check
        self._stream: Stream | None = None

    def start(self, stream: Stream) -> None:
        self._check()
        self._stream, self.running = stream, True

    def stop(self) -> None:
        self._stream, self.running = None, False

    def close(self) -> None:
        self.stop()

    def listen(self, frames: int) -> list[int]:
        """The next samples that a speaker would play."""
        samples = array("h", self._stream.send(frames) if self._stream else b"").tolist()
        return samples + [0] * (frames - len(samples))
