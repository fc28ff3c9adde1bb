"""The ring's animations. Each leads from one pose to the next as `t` goes from 0 to 1."""

from collections.abc import Callable
from math import pi, sin

from tensionclock.panel.ring.colours import is_lit, mix
from tensionclock.rules.dice import FULL
from tensionclock.signals import Colour

Animation = Callable[[Colour, Colour, int, float], Colour]
"""A segment's colour, from its colours before and after, its place on the ring, and `t`."""

SPARK: Colour = (255, 250, 235)
BLOOD: Colour = (255, 12, 20)
OMEN: Colour = (190, 30, 255)
REWIND: Colour = (70, 255, 170)
ICE: Colour = (200, 235, 255)
SUNRISE: Colour = (135, 92, 62)
FOAM: Colour = (150, 225, 255)
AMBER: Colour = (255, 150, 30)
DEEP: Colour = (0, 4, 22)
BARRED: tuple[Colour, Colour] = ((230, 40, 0), (30, 4, 0))


def _swell(t: float) -> float:
    return sin(pi * t) if 0 < t < 1 else 0.0


def _turn(place: int, t: float, overlap: float) -> float:
    """A segment's own `t`, when the six take turns and `overlap` of them move at once."""
    return (t * (FULL - 1 + overlap) - place) / overlap


def fade(before: Colour, after: Colour, place: int, t: float) -> Colour:
    return mix(before, after, t * (2 - t))


def drop(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """A new die lands white-hot, at once, and cools to its colour."""
    if is_lit(after) and not is_lit(before):
        return mix(SPARK, after, t * 1.4)
    return mix(before, after, t * 2.5)


def rattle(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """A spark runs once round the ring, with a tail."""
    own = _turn(place, t, 3)
    glow = own * 5 if own < 0.2 else (1 - own) * 1.25
    return mix(mix(before, after, t * 4), SPARK, glow if is_lit(after) else glow * 0.6)


def drain(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """The dice go out, last first."""
    return mix(before, after, _turn(FULL - 1 - place, t, 2.5))


def wipe(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """The new colours pour down both sides from the top."""
    own = _turn(min(place, FULL - place), t * 0.7, 4)
    return mix(mix(before, after, own), SPARK, _swell(own) * 0.3)


def bell(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """Light swells along the horizon."""
    colour = mix(before, after, t * 4)
    return mix(colour, SPARK if is_lit(after) else SUNRISE, _swell(t) * 0.45)


def strike(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """The whole ring turns red, and stays so for a breath."""
    return mix(before, BLOOD, t * 10) if t < 0.6 else mix(BLOOD, after, (t - 0.6) / 0.4)


def loom(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """Violet rises from the bottom, ripens to red, and ebbs."""
    omen = mix(OMEN, BLOOD, (t - 0.35) * 3)
    if t < 0.7:
        return mix(before, omen, t * 7 - abs(place - 3) * 0.5)
    return mix(omen, after, (t - 0.7) / 0.3)


def shake(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """Every other segment is barred."""
    barred = BARRED[place % 2]
    return barred if t < 0.55 else mix(barred, after, (t - 0.55) / 0.45)


def freeze(before: Colour, after: Colour, place: int, t: float) -> Colour:
    return mix(mix(before, after, t * 2), ICE, _swell(t) * (0.25 if place % 2 else 0.6))


def thaw(before: Colour, after: Colour, place: int, t: float) -> Colour:
    own = _turn(place, t, 5)
    return mix(mix(before, after, own), SUNRISE, 0 if is_lit(after) else _swell(own))


def forward(before: Colour, after: Colour, place: int, t: float) -> Colour:
    own = _turn(place, t, 3)
    return mix(mix(before, after, own * 2), REWIND, _swell(own) * 0.85)


def backward(before: Colour, after: Colour, place: int, t: float) -> Colour:
    return forward(before, after, FULL - 1 - place, t)


def depth(place: int) -> int:
    """From 0 for the two top segments to 2 for the two at the bottom."""
    return min(place, FULL - 1 - place)


def ripple(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """A ripple climbs both sides."""
    return mix(mix(before, after, t * 2), FOAM, _swell(t * 2 - (2 - depth(place)) / 2) * 0.6)


def toll(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """Two slow swells of amber."""
    return mix(mix(before, after, t * 4), AMBER, _swell(t * 2 % 1))


def founder(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """The Boat's light fills the ring, then goes under from the top down."""
    colour = mix(mix(before, AMBER, t * 8), DEEP, (t - 0.2) * 6 - depth(place))
    return mix(colour, after, (t - 0.85) / 0.15)


def flood(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """Water rises from the dark until it covers the ring."""
    colour = mix(mix(before, DEEP, t * 10), FOAM, (t - 0.1) * 6 - (2 - depth(place)))
    return mix(colour, after, (t - 0.8) / 0.2)


def wreck(before: Colour, after: Colour, place: int, t: float) -> Colour:
    """The water rises, turns red, and goes under."""
    colour = mix(flood(before, after, place, min(t * 2, 0.7)), BLOOD, (t - 0.3) * 8)
    return mix(mix(colour, DEEP, (t - 0.5) * 9 - depth(place)), after, (t - 0.88) / 0.12)
