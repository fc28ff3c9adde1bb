"""NeoPixels on an SPI bus, through Adafruit's library."""

import sys
from functools import cache
from types import ModuleType
from typing import Any

from tensionclock.config import sections
from tensionclock.drivers.buses import Pixels, SpiBus

RESET_S = 300e-6
"""Newer WS2812Bs latch only after 280 µs; the library's default is 80."""


@cache
def import_library() -> Any:
    """Import the library without Blinka's board detection, which it loads for type hints alone.

    A later version might need more of Blinka than hints, so the library's version is bounded.
    """
    hints = {"busio": "SPI", "digitalio": "DigitalInOut"}
    absent = [name for name in hints if name not in sys.modules]
    for name in absent:
        sys.modules[name] = ModuleType(name)
        setattr(sys.modules[name], hints[name], object)
    try:
        import neopixel_spi
    finally:
        for name in absent:
            sys.modules.pop(name, None)
    return neopixel_spi


def spi_pixels(bus: SpiBus, ring: sections.Ring) -> Pixels:
    pixels: Pixels = import_library().NeoPixel_SPI(
        bus,
        ring.pixels,
        auto_write=False,
        pixel_order=ring.order,
        reset_time=RESET_S,
        bit0=ring.bit0,
        bit1=ring.bit1,
    )
    return pixels
