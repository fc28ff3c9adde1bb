"""The virtual vessel: two bowls, water and stones, on a weight sensor above a tray."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct

from tensionclock.errors import UserError
from tensionclock.planner.bowls import SOLID, BoatState, Bowl, BowlPair, Equilibrium

VESSEL, BOAT = Bowl(200, 90, "round"), Bowl(92, 40, "round")
VESSEL_G, BOAT_G = 420, 42
WATER_G = 1295
"""The Boat takes 150 g and the Vessel 700 g, which is what a new game's gauges count against."""
MAX_STONES = 60
MAX_WAITING_G = 2000
FLOAT_UNDER_RIM_MM = 4
MENISCUS_G = 25
"""Water stands a little over the rim before it breaks, and then runs off down to the rim."""
RUN_OFF_S = 0.3
RUN_DOWN_S = 0.8
"""Water that has crossed the rim is weighed until it has run down the Vessel and dripped off."""
SPLASH_G_PER_S = 30
LONGEST_POUR_S = 3
WET_G = 1
STEP_S = 0.02
OSCILLATION_S = 2.0


class PodInputs(NamedTuple):
    """What the pod's load cell, float switch and tray probe feel."""

    grams: float
    float_up: bool
    tray_wet: bool


class Stone(Struct, frozen=True):
    """A stone that has been dropped, into the Boat or beside it."""

    number: int
    grams: float
    in_boat: bool


class VesselState(Struct, frozen=True):
    """What the simulator's page draws of the virtual vessel."""

    level_mm: float
    boat_bottom_mm: float
    boat: BoatState
    stones: tuple[Stone, ...]
    water_g: float
    tray_g: float
    float_up: bool
    pouring: bool
    spilling: bool
    bumps: int


class KeptVessel(Struct, frozen=True):
    """What is in the bowls and the tray, as it is kept over a restart."""

    water_g: float = WATER_G
    tray_g: float = 0
    sunk_by_g: float = 0
    stones: tuple[Stone, ...] = ()


class Oscillation(NamedTuple):
    """The fading wobble that a knock adds to the weight."""

    start: float
    grams: float
    hertz: float
    fades_in: float

    def at(self, now: float) -> float:
        age = now - self.start
        return self.grams * math.exp(-age / self.fades_in) * math.sin(math.tau * self.hertz * age)


class VirtualVessel:
    """Overflow's bowls, simulated. Each call catches up with the clock, so it needs no timer."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._pair = BowlPair(VESSEL, BOAT, BOAT_G)
        self._clock = clock
        self._lock = threading.Lock()
        self._dropped = self._bumps = 0
        self.reset()

    def reset(self) -> None:
        """Fresh water, an empty Boat and a dry tray."""
        self.restore(KeptVessel())

    def kept(self) -> KeptVessel:
        with self._up_to_date():
            water_g = self._water_g + self._waiting_g
            return KeptVessel(water_g, self._tray_g, self._sunk_by_g, tuple(self._stones))

    def restore(self, kept: KeptVessel) -> None:
        with self._lock:
            self._now = self._clock()
            self._water_g, self._tray_g = float(kept.water_g), float(kept.tray_g)
            self._sunk_by_g = kept.sunk_by_g
            self._waiting_g = self._rate = 0.0
            self._spilling = False
            self._stones = list(kept.stones)
            self._dropped = max([self._dropped, *(stone.number for stone in kept.stones)])
            self._oscillations: list[Oscillation] = []
            self._running_down: list[tuple[float, float]] = []
            """When each lot of spilled water drips off, and its grams."""
            over = self._settle()
            if self._spilling:  # It ran off while the simulator was stopped.
                self._water_g, self._tray_g = self._water_g - over, self._tray_g + over
                self._spilling = False

    def drop(self, grams: float, *, in_boat: bool = True) -> None:
        """A stone that misses the Boat lands in the water, and weighs just the same."""
        with self._up_to_date():
            if len(self._stones) >= MAX_STONES:
                raise UserError(f"The bowls hold {MAX_STONES} stones. Fish one out, or reset them.")
            self._dropped += 1
            self._stones.append(Stone(self._dropped, grams, in_boat))
            self._shake(grams * 0.8, 3.3, 0.18)
            self._settle()

    def remove_stone(self) -> None:
        """Take the top stone out of the Boat. A sunken Boat stays down."""
        with self._up_to_date():
            aboard = [stone for stone in self._stones if stone.in_boat]
            if not aboard:
                raise UserError("There is no stone in the Boat. Drop one in first.")
            self._stones.remove(aboard[-1])
            self._shake(6, 2.4, 0.2)

    def pour(self, grams: float) -> None:
        with self._up_to_date():
            if self._waiting_g + grams > MAX_WAITING_G:
                raise UserError("That much water is still being poured. Wait for it to finish.")
            self._waiting_g += grams
            self._rate = max(SPLASH_G_PER_S, self._waiting_g / LONGEST_POUR_S)

    def bump(self) -> None:
        with self._up_to_date():
            self._bumps += 1
            self._shake(45, 2.1, 0.28)

    def load(self) -> PodInputs:
        with self._up_to_date():
            grams = VESSEL_G + BOAT_G + self._water_g + sum(it.grams for it in self._stones)
            grams += sum(it.at(self._now) for it in self._oscillations)
            grams += sum(water for _, water in self._running_down)
            return PodInputs(grams, _lifts_float(self._floating()), self._tray_g >= WET_G)

    def state(self) -> VesselState:
        with self._up_to_date():
            floating = self._floating()
            return VesselState(
                level_mm=round(floating.level_mm, 2),
                boat_bottom_mm=round(floating.boat_bottom_mm, 2),
                boat=floating.state,
                stones=tuple(self._stones),
                water_g=round(self._water_g, 1),
                tray_g=round(self._tray_g, 1),
                float_up=_lifts_float(floating),
                pouring=self._waiting_g > 0,
                spilling=self._spilling,
                bumps=self._bumps,
            )

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        with self._lock:
            self._catch_up()
            yield

    def _shake(self, grams: float, hertz: float, fades_in: float) -> None:
        self._oscillations.append(Oscillation(self._now, grams, hertz, fades_in))

    def _cargo_g(self) -> float:
        return sum(stone.grams for stone in self._stones if stone.in_boat)

    def _floating(self) -> Equilibrium:
        missed_ml = sum(it.grams for it in self._stones if not it.in_boat) / SOLID
        return self._pair.float_at(self._water_g + missed_ml, max(self._cargo_g(), self._sunk_by_g))

    def _settle(self) -> float:
        """Returns the water that stands over the rim."""
        floating = self._floating()
        if floating.state == "swamped" and not self._sunk_by_g:
            self._sunk_by_g = self._cargo_g()
        self._spilling |= floating.spilled_g > MENISCUS_G
        return floating.spilled_g

    def _catch_up(self) -> None:
        now = self._clock()
        while self._now < now and (self._waiting_g or self._spilling):
            step = min(STEP_S, now - self._now)
            self._now = min(self._now + STEP_S, now)
            poured = min(self._waiting_g, self._rate * step)
            self._waiting_g -= poured
            self._water_g += poured
            over = self._settle()
            if self._spilling:
                lost = over * -math.expm1(-step / RUN_OFF_S)
                self._water_g -= lost
                self._tray_g += lost
                self._running_down.append((self._now + RUN_DOWN_S, lost))
                self._spilling = over > 0.2
        self._now = now
        self._running_down = [it for it in self._running_down if it[0] > now]
        self._oscillations = [it for it in self._oscillations if now - it.start < OSCILLATION_S]


def _lifts_float(floating: Equilibrium) -> bool:
    return floating.level_mm >= VESSEL.height - FLOAT_UNDER_RIM_MM


def outline(bowl: Bowl, steps: int = 24) -> list[tuple[float, float]]:
    """(radius, height) from the foot to the rim, closest together where the side curves most."""
    heights = (bowl.height * (step / steps) ** 2 for step in range(steps + 1))
    return [(round(bowl.radius_at(height), 2), round(height, 2)) for height in heights]
