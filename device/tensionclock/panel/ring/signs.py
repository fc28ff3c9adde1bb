"""The ring's signs for points and bars.

The pool counts clockwise from the top, and a Complication is red or violet. So these are
symmetrical, stand on a dark ring, and use neither colour.
"""

from collections.abc import Callable

from tensionclock.panel.ring.animations import Animation, depth
from tensionclock.panel.ring.colours import mix
from tensionclock.signals import Colour

DARK: Colour = (0, 0, 0)
TEAL: Colour = (0, 235, 200)
AZURE: Colour = (30, 130, 255)
GOLD: Colour = (255, 215, 40)
SILVER: Colour = (215, 225, 235)
LEAF: Colour = (60, 255, 50)
MOSS: Colour = (8, 44, 8)


def _sign(colour_at: Callable[[int, float], Colour]) -> Animation:
    """The clock gives way to the sign, and then returns."""

    def animation(before: Colour, after: Colour, place: int, t: float) -> Colour:
        return mix(mix(before, colour_at(place, t), t * 8), after, (t - 0.85) / 0.15)

    return animation


def _wheel(colour: Colour, start: float, steps: float) -> Animation:
    """Two opposite lights turn by so many segments."""

    def colour_at(place: int, t: float) -> Colour:
        away = (place - start - steps * t) % 3
        return mix(colour, DARK, min(away, 3 - away))

    return _sign(colour_at)


gain = _wheel(TEAL, 0, 2)
pay = _wheel(AZURE, 0, -2)
fortune = _wheel(SILVER, 1, 4)
spend = _sign(lambda place, t: mix(GOLD, DARK, abs(depth(place) - (t - 0.2) * 4)))
offer = _sign(lambda place, t: DARK if depth(place) == 1 else TEAL)
complete = _sign(lambda place, t: mix(LEAF, SILVER, 1 - abs(depth(place) - 2 + t * 4.4)))
hidden_bar = _sign(lambda place, t: LEAF if depth(place) == 1 else DARK)
"""The same for every hidden bar, whatever its size and its marks."""


def bar(share: float) -> Animation:
    """Green climbs both sides from the bottom."""
    return _sign(lambda place, t: mix(MOSS, LEAF, 3 * share * min(1, t * 3) - 2 + depth(place)))
