"""The ring of NeoPixels, through either of Adafruit's libraries."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import lru_cache

from tensionclock.config import Config, sections
from tensionclock.drivers.buses import Buses, Pixels
from tensionclock.drivers.light import BLACK, LedPower, segment_pixels
from tensionclock.drivers.output import Fault, Frame, Output
from tensionclock.drivers.spi_pixels import import_library, spi_pixels
from tensionclock.rules.dice import FULL
from tensionclock.signals import Colour, Segments

Job = tuple[Segments, int] | dict[int, Colour]


class RingDriver(Output[Job]):
    """Writes the six colours to the pixels, with gamma, brightness and the current limit."""

    part = "ring"
    _pixels: Pixels

    def __init__(self, config: Config, buses: Buses, on_fault: Callable[[Fault], None]) -> None:
        super().__init__(config, buses, on_fault)
        self._light = LedPower(config.ring)
        self._segments = segment_pixels(config.ring)
        self._powers = lru_cache(maxsize=4)(self._work_out)
        self._held = ExitStack()
        self._shown: dict[int, Colour] | None = None
        self._latest: Job | None = None
        if config.ring.driver == "spi":
            import_library()
        self.start()

    def present(self, frame: Frame) -> None:
        if isinstance(frame.ring, tuple):
            self.show(frame.ring, frame.device.brightness)
        else:
            self._submit(dict(frame.ring))
        if frame.ring_if_pressed:  # It will be wanted in a hurry, so do the sums now.
            self._powers(frame.ring_if_pressed, frame.device.brightness)

    def show(self, segments: Segments, brightness: int) -> None:
        """Light this frame next, in place of any that is still waiting."""
        self._submit((segments, brightness))

    def resend(self) -> None:
        """Write the latest frame again, though it has not changed."""
        with self._changed:  # So that it cannot take the place of a press's newer frame.
            if self._latest is not None:
                self._shown = None
                self._submit(self._latest)

    def _submit(self, job: Job) -> None:
        with self._changed:
            self._latest = job
            super()._submit(job)

    def _work_out(self, segments: Segments, brightness: int) -> dict[int, Colour]:
        powers = zip(self._segments, self._light.power(segments, brightness), strict=True)
        return {pixel: power for pixels, power in powers for pixel in pixels}

    def _open(self) -> None:
        ring = self._config.ring
        self._shown = None
        if ring.driver == "plain":
            self._pixels = self._buses.plain_pixels(ring.pin, ring.pixels, ring.order)
            self._held.callback(self._pixels.deinit)
            return
        bus = self._buses.spi(sections.SPI_BUS_OF_PIN[ring.pin])
        self._held.callback(bus.close)
        self._pixels = spi_pixels(bus, ring)

    def _write(self, job: Job) -> None:
        powers = self._light.test_power(job) if isinstance(job, dict) else self._powers(*job)
        if powers == self._shown:
            return
        for pixels in self._segments:
            for pixel in pixels:
                self._pixels[pixel] = powers.get(pixel, BLACK)
        self._pixels.show()
        self._shown = powers

    def _darken(self) -> None:
        self._write(((BLACK,) * FULL, 100))

    def _release(self) -> None:
        self._held.close()

    def _explain(self, error: Exception) -> str:
        if self._config.ring.driver == "plain":
            remedy = (
                "Before the Pi 5, the plain NeoPixel library needs root. "
                'Run as root, or wire the ring to GPIO 10 and set ring.driver = "spi".'
            )
        elif isinstance(error, PermissionError):
            remedy = "Add this user to the spi group, and log in again."
        elif self._config.ring.pin == 20:
            remedy = "Add dtoverlay=spi1-1cs to /boot/firmware/config.txt, and restart."
        else:
            remedy = "Check that SPI is on, with: sudo tensionclock doctor"
        return f"The ring cannot be lit ({error}). {remedy}"
