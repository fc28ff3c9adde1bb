"""A faint glow on the ring, well before the rest of the program has been imported."""

import os
from contextlib import closing, suppress
from pathlib import Path

from tensionclock.config import load
from tensionclock.config.sections import SPI_BUS_OF_PIN
from tensionclock.drivers.pi import PiBuses
from tensionclock.drivers.spi_pixels import spi_pixels

GLOW = (2, 2, 2)
"""White, whatever the colour order, and too faint to be taken for dice."""


def show_sign_of_life(config_file: Path | None) -> None:
    # Started by hand, this may be a second copy, and the ring another's.
    if "NOTIFY_SOCKET" not in os.environ:
        return
    with suppress(Exception):  # The real start comes next, and says what is wrong.
        ring = load(config_file).ring
        if ring.driver == "spi":
            with closing(PiBuses().spi(SPI_BUS_OF_PIN[ring.pin])) as bus:
                pixels = spi_pixels(bus, ring)
                for pixel in ring.layout():
                    pixels[pixel] = GLOW
                pixels.show()
