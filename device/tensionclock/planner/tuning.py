"""The fill, stones and pours that give a wanted length of game, with either ending in reach."""

from dataclasses import replace
from math import ceil, inf

from tensionclock.planner.bowls import INCH
from tensionclock.planner.odds import Scenario, odds


def _paced(scenario: Scenario, tests: float) -> Scenario:
    """A scenario whose Boat and Vessel both give way after about this many Tests."""
    pair = scenario.pair
    resolve = min(max(scenario.resolve, 0.05), 0.95)
    pours = tests * (1 - resolve)
    # What the Vessel holds around a Boat that is about to go under.
    room = pair.vessel.volume - pair.boat.volume
    shallowest = pair.vessel.depth_of(pair.water_to_float(pair.swamps_at_g) / pair.density)
    deepest = min(pair.vessel.height - INCH, pair.vessel.depth_of(room) - 2)
    # The players' own pour is kept if the fill can make up the difference.
    wanted = min(pair.vessel.depth_of(room - pours * scenario.pour_ml), deepest)
    fill = max(wanted, min(ceil(shallowest + 0.3), (shallowest + pair.vessel.depth_of(room)) / 2))
    return replace(
        scenario,
        fill_mm=max(fill, 1),
        # Stones raise the water too, but sinking lowers it: half a stone more evens the race.
        stone_g=max(pair.swamps_at_g / (tests * resolve + 0.5), 0.1),
        pour_ml=max((room - pair.vessel.volume_to(fill)) / pours, 0.1),
        stones_each=inf,
        glass_ml=inf,
    )


def tuned(scenario: Scenario, tests: float) -> Scenario:
    """The scenario, adjusted to last about this many Tests. Its Boat must be able to float."""
    low, high = 1.0, tests * 1.5
    for _ in range(9):
        middle = (low + high) / 2
        found = odds(_paced(scenario, middle))
        low, high = (middle, high) if found and found.tests < tests else (low, middle)
    return _paced(scenario, high)
