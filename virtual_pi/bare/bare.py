"""The least that a box could be: it lights the ring faintly, and one segment at a slap."""

import signal

import board
import neopixel_spi
from gpiozero import Button

ring = neopixel_spi.NeoPixel_SPI(board.SPI(), 12)
ring.fill((2, 2, 2))
button = Button(17)
button.when_pressed = lambda: ring.fill((255, 255, 255))
signal.pause()
