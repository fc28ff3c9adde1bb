"""One bowl afloat in another, by Archimedes' principle. Lengths are mm, volumes ml, masses g."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import pi, sqrt
from typing import Literal, NamedTuple

Shape = Literal["tapered", "straight", "round"]

BoatState = Literal["floats", "grounded", "swamped"]

INCH = 25.4
BRINE = 1.2
"""Grams in a millilitre of water that holds all the salt it can."""
SOLID = 2.5
"""Grams in a millilitre of stone, glass or china."""

_FOOT: dict[Shape, float] = {"tapered": 0.75, "straight": 1.0, "round": 0.4}
"""The width of the flat base, as a share of the rim's."""


def _bisect(rising: Callable[[float], float], wanted: float, top: float) -> float:
    """The least depth, up to `top`, at which a rising function gets to `wanted`."""
    if rising(0) >= wanted:
        return 0.0
    low, high = 0.0, top
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < wanted else (low, middle)
    return high


@dataclass(frozen=True)
class Bowl:
    """A bowl whose walls have no thickness."""

    diameter: float
    height: float
    shape: Shape = "tapered"

    def _share(self, depth: float) -> float:
        return min(max(depth / self.height, 0.0), 1.0)

    def radius_at(self, depth: float) -> float:
        up, foot = self._share(depth), _FOOT[self.shape]
        if self.shape == "round":
            return self.diameter / 2 * sqrt(foot**2 + (1 - foot**2) * up * (2 - up))
        return self.diameter / 2 * (foot + (1 - foot) * up)

    def volume_to(self, depth: float) -> float:
        up, foot = self._share(depth), _FOOT[self.shape]
        if self.shape == "round":
            share = foot**2 * up + (1 - foot**2) * (up**2 - up**3 / 3)
        else:
            top = foot + (1 - foot) * up
            share = up * (foot**2 + foot * top + top**2) / 3
        return pi * (self.diameter / 2) ** 2 * self.height * share / 1000

    @cached_property
    def volume(self) -> float:
        return self.volume_to(self.height)

    def depth_of(self, volume: float) -> float:
        return _bisect(self.volume_to, volume, self.height)


class Equilibrium(NamedTuple):
    """Where the water and the Boat come to rest, and how much has spilled."""

    level_mm: float
    boat_bottom_mm: float
    state: BoatState
    spilled_g: float


@dataclass(frozen=True)
class BowlPair:
    """A Boat in a Vessel, in fresh water or brine."""

    vessel: Bowl
    boat: Bowl
    boat_g: float
    salt: bool = False

    @property
    def density(self) -> float:
        return BRINE if self.salt else 1.0

    @property
    def fill_mm(self) -> float:
        """The published ceiling on the water's depth, before the Boat goes in."""
        return max(0.0, min(self.boat.height / 2, self.vessel.height - INCH))

    @cached_property
    def seat_mm(self) -> float:
        """How far off the bottom the Boat comes to rest. A wide one is caught by the sides."""
        heights = (self.boat.height * step / 16 for step in range(17))
        return max(
            _bisect(self.vessel.radius_at, self.boat.radius_at(up), self.vessel.height) - up
            for up in heights
        )

    @property
    def swamps_at_g(self) -> float:
        """The stones that pull the Boat's rim under. Negative if its own weight does."""
        return self.boat.volume * self.density - self.boat_g

    def water_g(self, depth: float) -> float:
        """The water that fills the Vessel to `depth` with no Boat in it."""
        return self.vessel.volume_to(depth) * self.density

    def _around(self, draught: float) -> float:
        """The water that stands this far up the side of the resting Boat."""
        gap = self.vessel.volume_to(self.seat_mm + draught) - self.boat.volume_to(draught)
        return gap * self.density

    def water_to_float(self, stones_g: float) -> float:
        """The least water that lifts the Boat, or that reaches its rim if none can."""
        return self._around(self.boat.depth_of((self.boat_g + stones_g) / self.density))

    def holds_g(self, water_g: float) -> float:
        """The stones that ground or swamp the Boat, whichever comes first."""
        draught = _bisect(self._around, water_g, self.boat.height)
        return self.boat.volume_to(draught) * self.density - self.boat_g

    def float_at(self, water_g: float, stones_g: float) -> Equilibrium:
        """Where things settle. `water_g` includes whatever then spills."""
        if water_g < self.water_to_float(stones_g):
            seat = self.seat_mm
            if water_g < self.water_g(seat):
                return Equilibrium(
                    self.vessel.depth_of(water_g / self.density), seat, "grounded", 0
                )
            level = seat + _bisect(self._around, water_g, self.boat.height)
            return Equilibrium(level, seat, "grounded", 0)
        swamped = stones_g >= self.swamps_at_g
        displaced = (self.boat_g + stones_g) / (SOLID if swamped else self.density)
        volume = water_g / self.density + displaced
        level = self.vessel.depth_of(volume)
        spilled = min(water_g, max(0.0, volume - self.vessel.volume) * self.density)
        if swamped:
            return Equilibrium(level, self.seat_mm, "swamped", spilled)
        return Equilibrium(level, level - self.boat.depth_of(displaced), "floats", spilled)
