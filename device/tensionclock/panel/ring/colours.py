"""The ring at rest: a palette for each clock, and how colours mix."""

from typing import NamedTuple

from tensionclock.engine.views.player import PlayerView
from tensionclock.rules.dice import FULL
from tensionclock.signals import Colour, Segments


class Palette(NamedTuple):
    """The colours of the ring at rest."""

    first: Colour
    last: Colour
    """The lit segments shade from the first colour to the last."""
    unlit: Colour


# Daily's unlit segments are always blue and Delve's always ember, so an empty clock has a name.
SKIES = (
    Palette((255, 140, 130), (255, 200, 120), (34, 24, 50)),  # Dawn
    Palette((255, 226, 130), (255, 245, 200), (16, 36, 50)),  # Morning
    Palette((90, 200, 255), (200, 240, 255), (10, 34, 50)),  # Afternoon
    Palette((255, 120, 90), (205, 60, 235), (32, 16, 50)),  # Evening
    Palette((50, 90, 255), (120, 150, 255), (10, 16, 50)),  # Night
    Palette((105, 70, 245), (215, 140, 240), (22, 12, 50)),  # Small Hours
)
HEAT = (
    Palette((255, 225, 150), (255, 225, 150), (44, 40, 34)),
    Palette((255, 225, 150), (255, 225, 150), (46, 38, 28)),
    Palette((255, 205, 90), (255, 185, 60), (48, 34, 20)),
    Palette((255, 175, 50), (255, 135, 25), (50, 28, 14)),
    Palette((255, 135, 30), (255, 80, 20), (50, 20, 12)),
    Palette((255, 90, 25), (255, 25, 35), (50, 10, 12)),
)
PALETTES: dict[str, Palette] = {
    "delve": Palette((255, 178, 50), (255, 92, 10), (50, 28, 4)),
    "minutes": Palette((40, 235, 215), (120, 245, 255), (6, 46, 44)),
    "hours": Palette((90, 235, 70), (205, 245, 70), (22, 48, 8)),
    "days": Palette((240, 90, 225), (255, 150, 190), (50, 12, 40)),
}
WATER = Palette((30, 130, 235), (170, 235, 255), (6, 24, 50))
BOAT = Palette((235, 140, 25), (255, 225, 170), (50, 26, 4))
"""Each half of Overflow's ring: its colour as it fills, once it is full, and empty."""
FROST: Colour = (178, 196, 200)
FROST_UNLIT: tuple[Colour, Colour] = ((58, 64, 66), (27, 30, 32))
"""A paused ring is dashed, which shows even when it holds no dice."""


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """Part of the way from one colour to another; shares beyond 0 and 1 stop there."""
    if share <= 0:
        return start
    if share >= 1:
        return end
    red, green, blue = start
    return (
        int(red + (end[0] - red) * share),
        int(green + (end[1] - green) * share),
        int(blue + (end[2] - blue) * share),
    )


def palette(view: PlayerView) -> Palette:
    if view.scale == "daily":
        return SKIES[view.dice]
    return PALETTES.get(view.scale or view.mode) or HEAT[view.dice]


def _half(gauge: float, colours: Palette) -> Segments:
    """Three segments, lowest first. The least amount shows, and only the disaster is pale."""
    filling, full, unlit = colours
    if gauge >= 1:
        return (full,) * 3
    shares = (gauge * 3 - height for height in range(3))
    return tuple(mix(unlit, filling, 0.2 + 0.8 * share) if share > 0 else unlit for share in shares)


def resting(view: PlayerView, dice: int) -> Segments:
    """This many dice, in the view's colours."""
    if view.mode == "overflow":
        boat, water = (view.overflow.boat, view.overflow.water) if view.overflow else (0, 0)
        return _half(boat, BOAT)[::-1] + _half(water, WATER)
    if view.paused:
        return tuple(FROST if i < dice else FROST_UNLIT[i % 2] for i in range(FULL))
    first, last, unlit = palette(view)
    return tuple(mix(first, last, i / max(dice - 1, 2)) if i < dice else unlit for i in range(FULL))


def is_lit(colour: Colour) -> bool:
    return max(colour) > 128
