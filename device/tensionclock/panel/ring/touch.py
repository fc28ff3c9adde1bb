"""What a hand on the buttons adds to the ring: a glow for a press, a charge for a hold."""

from functools import lru_cache

from tensionclock.panel.gestures import ARMED_AT, TAP_UNDER
from tensionclock.panel.ring.colours import is_lit, mix
from tensionclock.rules.dice import FULL
from tensionclock.signals import Colour, Segments

# Each is for an unlit segment, then a lit one: the dice can be counted through a hold.
CHARGING: tuple[Colour, Colour] = ((40, 120, 150), (150, 235, 255))
ARMED: tuple[Colour, Colour] = ((125, 125, 125), (255, 255, 255))


def charged(segments: Segments, held: float, calm: bool) -> Segments:
    if held >= ARMED_AT:
        return tuple([ARMED[is_lit(colour)] for colour in segments])
    filled = FULL * (held - TAP_UNDER) / (ARMED_AT - TAP_UNDER)
    return tuple(
        [
            mix(colour, CHARGING[is_lit(colour)], 0.6 if calm else filled - place)
            for place, colour in enumerate(segments)
        ]
    )


@lru_cache(maxsize=64)
def glowing(colour: Colour, second: bool) -> Colour:
    """The glow is mostly blue, which is plain to see yet too little luminance to be a flash.

    A press that comes while the ring glows already takes the second tint, so that it shows too.
    """
    red, green, blue = colour
    dark = min(1, max(0, (110 - max(colour)) / 60))
    if second:
        return (red + int(44 * dark), green + int(8 * dark), blue)
    blue = min(255, blue + 70) if blue < 216 else blue - 40
    return (red + int(10 * dark), green + int(22 * dark), blue)
