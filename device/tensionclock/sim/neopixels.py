"""A chain of NeoPixels, and the two ways in which bytes reach it."""

from collections.abc import Callable

from adafruit_pixelbuf import PixelBuf  # type: ignore[import-untyped]

from tensionclock.config.sections import Ring
from tensionclock.drivers.buses import SpiBus
from tensionclock.signals import Colour


class PixelChain:
    """Decodes what is written to a chain of NeoPixels, and holds their colours."""

    def __init__(self, ring: Ring) -> None:
        self._order = ring.order
        self._latched = bytes(ring.pixels * len(ring.order))
        # A pixel tells a 1 from a 0 by how long the line stays high.
        longest_zero = (ring.bit0.bit_count() + ring.bit1.bit_count() - 1) // 2
        self._bits = bytes(b"01"[byte.bit_count() > longest_zero] for byte in range(256))

    def take_pulses(self, data: bytes) -> None:
        """Each SPI byte is one pulse; the zeros at either end are the reset."""
        bits = data.strip(b"\0").translate(self._bits)
        self.take_bytes(int(bits, 2).to_bytes(len(bits) // 8))

    def take_bytes(self, data: bytes) -> None:
        self._latched = data[: len(self._latched)] + self._latched[len(data) :]

    def colours(self) -> list[Colour]:
        """What each pixel gives off. A white LED adds to all three colours."""
        latched, size = self._latched, len(self._order)
        colours = []
        for start in range(0, len(latched), size):
            led = dict(zip(self._order, latched[start : start + size], strict=True))
            red, green, blue = (min(led[name] + led.get("W", 0), 255) for name in "RGB")
            colours.append((red, green, blue))
        return colours


class SimSpi(SpiBus):
    """An SPI bus that checks its settings and passes each write on."""

    def __init__(self, write: Callable[[bytes], None]) -> None:
        self._write = write

    def configure(self, *, baudrate: int, polarity: int, phase: int) -> None:
        if (baudrate, polarity, phase) != (6_400_000, 0, 0):
            raise ValueError("a NeoPixel's bit takes one byte at 6.4 MHz, in SPI mode 0")

    def write(self, data: bytes) -> None:
        self._write(bytes(data))

    def close(self) -> None:
        """It holds nothing."""


class SimPlainPixels(PixelBuf):  # type: ignore[misc]
    """Stands in for the plain NeoPixel library, which is this PixelBuf over a Pi-only writer."""

    def __init__(self, count: int, order: str, write: Callable[[bytes], None]) -> None:
        super().__init__(count, byteorder=order, auto_write=False)
        self._write = write

    def _transmit(self, buffer: bytearray) -> None:
        self._write(bytes(buffer))

    def deinit(self) -> None:
        self.fill(0)
        self.show()
