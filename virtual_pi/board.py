"""The far side of image/board.c: pressing the buttons, and decoding what crossed the buses."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

from tensionclock.config import Config
from tensionclock.drivers.light import segment_pixels
from tensionclock.signals import SCREEN_SIZE, Button
from tensionclock.sim.neopixels import PixelChain
from tensionclock.sim.oled import Oled
from virtual_pi.host import run
from virtual_pi.machine import Machine

WIRING = Config()
LIT = 30
"""A segment that shows a die is brighter than this, of 255."""
NO_CODE = 4
"""zbarimg's status for a picture without one."""


def press(button: Button, ms: int = 80) -> str:
    """A script for the guest."""
    return f"echo {WIRING.buttons.pin(button)} {ms} >/proc/board; sleep 0.3"


class Board:
    """What a person at the table can do and see."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._read = 0
        self._transfers: list[list[str]] = []

    def slap(self, *buttons: Button) -> None:
        for button in buttons:
            self._machine.run(press(button))

    def hold(self, button: Button) -> None:
        self._machine.run(press(button, 1300))

    def _sent(self, bus: str) -> Iterator[tuple[float, bytes]]:
        new = self._machine.run(f"tail -c +{self._read + 1} /proc/board")
        self._read += len(new) + bool(new)
        self._transfers += [line.split() for line in new.splitlines()]
        for nanoseconds, name, digits in self._transfers:
            if name == bus:
                yield int(nanoseconds) / 1e9, bytes.fromhex(digits)

    def ring_frames(self) -> Iterator[tuple[float, list[int]]]:
        """The time since the kernel started, and each segment's brightness."""
        chain = PixelChain(WIRING.ring)
        for when, pulses in self._sent("spi"):
            chain.take_pulses(pulses)
            yield when, [max(chain.colours()[it[0]]) for it in segment_pixels(WIRING.ring)]

    def dice(self) -> int:
        *_, (_, levels) = self.ring_frames()
        return sum(level > LIT for level in levels)

    def screen(self) -> Image.Image:
        oled = Oled(WIRING.screen.driver)
        for _, sent in self._sent("i2c"):
            (oled.data if sent[0] else oled.command)(sent[1:])
        return Image.frombytes("1", SCREEN_SIZE, oled.bits(upside_down=False))

    def scan(self) -> str:
        """What a phone's camera would read from the screen, if anything."""
        with tempfile.TemporaryDirectory() as folder:
            photo = Path(folder, "screen.png")
            ImageOps.scale(self.screen().convert("L"), 6, Image.Resampling.NEAREST).save(photo)
            return run("zbarimg", "--quiet", "--raw", photo, allowed=(0, NO_CODE)).strip()
