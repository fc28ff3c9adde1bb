"""The least that a box could be: it lights the ring faintly, and one segment at a slap."""

import os
import signal
import time

import board
import neopixel_spi
from gpiozero import Button

for device in "/dev/spidev0.0", "/dev/gpiochip0":
    while not os.access(device, os.W_OK):  # Until udev has seen to it.
        time.sleep(0.02)
ring = neopixel_spi.NeoPixel_SPI(board.SPI(), 12)
ring.fill((2, 2, 2))
button = Button(17)
button.when_pressed = lambda: ring.fill((255, 255, 255))
signal.pause()
