"""The least that a box could be: it lights the ring faintly, and then brightly at a slap."""

import os
import signal
import time
from pathlib import Path
from types import SimpleNamespace

import neopixel_spi
from gpiozero import Button

for device in "/dev/spidev0.0", "/dev/gpiochip0":
    while not os.access(device, os.W_OK):  # Until udev has seen to it.
        time.sleep(0.02)
bus = SimpleNamespace(
    write=Path("/dev/spidev0.0").write_bytes,
    try_lock=lambda: True,
    unlock=lambda: None,
    configure=lambda **_: None,
)
ring = neopixel_spi.NeoPixel_SPI(bus, 12)
ring.fill((2, 2, 2))
button = Button(17)
button.when_pressed = lambda: ring.fill((255, 255, 255))
signal.pause()
